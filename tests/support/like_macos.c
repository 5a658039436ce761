/* Preloaded, this gives Linux the habits of macOS that have broken the game. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

/* Its ncurses takes no inline entry. */
char *getenv(const char *name) {
    char *value = REAL(getenv)(name);
    return value && !strncmp(value, "hex:", 4) ? NULL : value;
}

/* An SMB share cannot be synced. */
int fsync(int fd) {
    errno = ENOTSUP;
    return -1;
}

/* /dev/tty cannot be polled, so a try ends the game. Its ncurses knows that, so ours may. */
int poll(struct pollfd *fds, nfds_t count, int ms) {
    Dl_info caller;
    int is_ncurses = dladdr(__builtin_return_address(0), &caller) &&
                     (strstr(caller.dli_fname, "libtinfo") || strstr(caller.dli_fname, "libncurses"));
    if (is_ncurses || count == 0 || !fds[0].events || !isatty(fds[0].fd))
        return REAL(poll)(fds, count, ms);
    abort();
}

/* Once the file named by STALLED exists, output is taken but stays in the queue. */
static int is_stalled(int fd) { return !access(getenv("STALLED"), F_OK) && isatty(fd); }

int ioctl(int fd, unsigned long request, ...) {
    __builtin_va_list arguments;
    __builtin_va_start(arguments, request);
    int *argument = __builtin_va_arg(arguments, int *);
    __builtin_va_end(arguments);
    /* TCSETSW2 and TCSETSF2, which are `tcsetattr` as rustix makes it. */
    while (((request & 0xffff) == 0x542c || (request & 0xffff) == 0x542d) && is_stalled(fd)) pause();
    int result = REAL(ioctl)(fd, request, argument);
    if (request == TIOCOUTQ && is_stalled(fd)) *argument = 100;
    return result;
}

int tcsetattr(int fd, int when, const struct termios *modes) {
    while (when != TCSANOW && is_stalled(fd)) pause();
    return REAL(tcsetattr)(fd, when, modes);
}
