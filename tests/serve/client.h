/* client.h: a server of the test's own, on a port that the system chose, and requests to it.
 *
 * Only starting and stopping make assertions, so any thread may use the rest. */
#ifndef PENTAD_TESTS_SERVE_CLIENT_H
#define PENTAD_TESTS_SERVE_CLIENT_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "support/program.h"

typedef struct {
    Program program;
    int32_t port;
} Server;

/* The options end with NULL. */
Server server_start(const char *const *options);

/* The server must end well, and must have said nothing on stderr. */
void server_stop(Server *server);

typedef struct {
    int32_t status; /* 0 if no response came */
    char *text;     /* all that came, headers too */
    const char *body;
    json_t *lines; /* those of the body that are JSON */
    json_t *last;
} Reply;

void reply_free(Reply *reply);

/* In steps. The first returns the socket, or -1. The last reads to the end, and closes it. */
int client_send(const Server *server, const void *bytes, size_t count);
bool client_await(int fd, const char *text);
Reply client_receive(int fd);

/* For HTTP/1.0, under which a stream has no chunks. A NULL body makes a GET. The caller frees it.
 */
char *client_request(const char *path, const char *body);

/* In one step. */
Reply client_raw(const Server *server, const char *request);
Reply client_call(const Server *server, const char *path, const char *body);

/* JSON with ' for ", which reads better in C. The caller frees it. */
char *quoted(const char *text);

#endif
