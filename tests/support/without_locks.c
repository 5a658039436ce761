/* Preloaded, this refuses every lock, as NFS does without its lock service. */
#include <errno.h>

int flock(int file, int operation) {
    errno = ENOLCK;
    return -1;
}
