/* Preloaded, this gives a terminal the font map of a Linux console. It has the half block only if
 * HAS_BLOCKS is set. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <linux/kd.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/ioctl.h>

int ioctl(int fd, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    struct unimapdesc *map = va_arg(arguments, struct unimapdesc *);
    va_end(arguments);
    if (request != GIO_UNIMAP)
        return ((__typeof__(&ioctl))dlsym(RTLD_NEXT, "ioctl"))(fd, request, map);
    map->entries[0] = (struct unipair){'A', 65};
    map->entries[1] = (struct unipair){getenv("HAS_BLOCKS") ? 0x2584 : 0x2588, 220};
    map->entry_ct = 2;
    return 0;
}
