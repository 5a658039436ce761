/* Preloaded, this holds each new file as a virus scanner does on Windows: the first few tries to
 * rename or remove it fail. Tries are counted and not timed, so that a slow machine sees the same. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define REFUSALS 6

static int is_held(const char *path) {
    static __thread char held[4096];
    static __thread int tries;
    if (strcmp(held, path)) {
        snprintf(held, sizeof held, "%s", path);
        tries = 0;
    }
    errno = tries % 2 ? EACCES : EBUSY;
    return tries++ < REFUSALS;
}

int rename(const char *old, const char *new) { return is_held(old) ? -1 : REAL(rename)(old, new); }
int unlink(const char *path) { return is_held(path) ? -1 : REAL(unlink)(path); }
