/* http.h: the HTTP server, which gives each connection a thread. */
#ifndef PENTAD_COMMANDS_SERVE_HTTP_H
#define PENTAD_COMMANDS_SERVE_HTTP_H

#include "service/service.h"

typedef struct MHD_Daemon Http;

/* Takes over the listening socket. Returns NULL on failure. */
Http *http_start(Service *service, int socket_fd, Error *error);

/* Cancels every search, and returns once all threads have ended. */
void http_stop(Http *http);

#endif
