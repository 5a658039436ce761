/* Preloaded, this makes one of the game's operations on files under DATA go wrong.
 *
 * It counts them from when the file named by ARMED exists. At number FAULT_AT it creates the file
 * named by STRUCK and, as FAULT says, kills the game, fails `once`, or fails `always` from then on.
 * Paths that contain UNCOUNTED get no number. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int is_due(const char *path) {
    static _Atomic int count;
    const char *data = getenv("DATA");
    if (!path || strncmp(path, data, strlen(data)) || access(getenv("ARMED"), F_OK)) return 0;
    int at = atoi(getenv("FAULT_AT"));
    int is_lasting = !strcmp(getenv("FAULT"), "always");
    if (strstr(path, getenv("UNCOUNTED"))) return is_lasting && count > at;
    int number = count++;
    return number == at || (is_lasting && number > at);
}

static int is_due_for(int fd) {
    char link[32], path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    return readlink(link, path, sizeof path - 1) > 0 && is_due(path);
}

static int strike(void) {
    close(creat(getenv("STRUCK"), 0600));
    if (!strcmp(getenv("FAULT"), "kill")) raise(SIGKILL);
    errno = atoi(getenv("FAULT_ERRNO"));
    return -1;
}

int open64(const char *path, int flags, ...) {
    va_list arguments;
    va_start(arguments, flags);
    int mode = va_arg(arguments, int);
    va_end(arguments);
    return is_due(path) ? strike() : REAL(open64)(path, flags, mode);
}

/* Half of it reaches the file. */
ssize_t write(int fd, const void *bytes, size_t count) {
    if (!is_due_for(fd)) return REAL(write)(fd, bytes, count);
    REAL(write)(fd, bytes, count / 2);
    return strike();
}

ssize_t read(int fd, void *bytes, size_t count) {
    return is_due_for(fd) ? strike() : REAL(read)(fd, bytes, count);
}

int statx(int fd, const char *path, int flags, unsigned mask, struct statx *out) {
    const char *volatile maybe_null = path;
    int fails = maybe_null && (*path ? is_due(path) : is_due_for(fd));
    return fails ? strike() : REAL(statx)(fd, path, flags, mask, out);
}

DIR *opendir(const char *path) { return is_due(path) && strike() ? NULL : REAL(opendir)(path); }
int fsync(int fd) { return is_due_for(fd) ? strike() : REAL(fsync)(fd); }
int flock(int fd, int how) { return is_due_for(fd) ? strike() : REAL(flock)(fd, how); }
int rename(const char *old, const char *new) { return is_due(old) ? strike() : REAL(rename)(old, new); }
int unlink(const char *path) { return is_due(path) ? strike() : REAL(unlink)(path); }
int mkdir(const char *path, mode_t mode) { return is_due(path) ? strike() : REAL(mkdir)(path, mode); }
