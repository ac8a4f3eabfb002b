/* reply.h: HTTP responses, each with the headers that keep the page to itself. */
#ifndef PENTAD_COMMANDS_SERVE_REPLY_H
#define PENTAD_COMMANDS_SERVE_REPLY_H

#include <microhttpd.h>

#include "base/buffer.h"
#include "commands/serve/assets.h"
#include "commands/serve/stream.h"

typedef struct MHD_Connection Connection;
typedef enum MHD_Result HttpResult; /* MHD_NO drops the connection */

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_LENGTH_REQUIRED = 411,
    HTTP_TOO_LARGE = 413,
    HTTP_TOO_MANY = 429,
    HTTP_SERVER_ERROR = 500,
} HttpStatus;

HttpResult reply_asset(Connection *connection, const Asset *asset);

/* These two take over the lines or the stream, whatever the outcome. */
HttpResult reply_lines(Connection *connection, Buffer *lines);
HttpResult reply_stream(Connection *connection, Stream *stream);

HttpResult reply_refusal(Connection *connection, HttpStatus status, const char *message);
HttpResult reply_wrong_method(Connection *connection, const char *allowed);

#endif
