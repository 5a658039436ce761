/* Preloaded, this hides what ncurses ignores for root when built with --disable-root-environ. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>

char *getenv(const char *name) {
    char *(*real)(const char *) = dlsym(RTLD_NEXT, "getenv");
    Dl_info caller;
    int is_ncurses = dladdr(__builtin_return_address(0), &caller) &&
                     (strstr(caller.dli_fname, "libtinfo") || strstr(caller.dli_fname, "libncurses"));
    int is_ignored = !strncmp(name, "TERMINFO", 8) || !strcmp(name, "HOME");
    if (is_ncurses && is_ignored) return NULL;
    return real(name);
}

/* With HOSTS_ENTRY set, there is no other way in either. */
const char *_nc_tic_dir(const char *path) {
    const char *(*real)(const char *) = dlsym(RTLD_NEXT, "_nc_tic_dir");
    return real(getenv("HOSTS_ENTRY") ? NULL : path);
}
