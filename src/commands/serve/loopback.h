/* loopback.h: a listening socket that only this machine can reach. */
#ifndef PENTAD_COMMANDS_SERVE_LOOPBACK_H
#define PENTAD_COMMANDS_SERVE_LOOPBACK_H

#include "base/error.h"

typedef struct {
    int fd;
    int32_t port;
} Loopback;

/* Port 0 lets the system choose. */
Status loopback_listen(Loopback *loopback, int32_t port, Error *error);

#endif
