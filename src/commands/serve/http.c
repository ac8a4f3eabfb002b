#include "commands/serve/http.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "commands/serve/origin.h"
#include "commands/serve/reply.h"
#include "service/limits.h"
#include "service/routes.h"

/* A request that has been let in, while its body arrives. It is for a route or for an asset. */
typedef struct {
    const Route *route;
    const Asset *asset;
    Buffer body;
} Upload;

static const char *header(Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static const char *parameter(Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
}

/* ---- Before the body ---- */

static bool is_within(const char *stated_length, size_t most) {
    int64_t length = 0;
    return stated_length == NULL ||
           (text_to_integer(stated_length, &length) && (uint64_t)length <= most);
}

static HttpResult admit(Connection *connection, const char *path, const char *method,
                        void **state) {
    Error error;
    if (origin_check(header(connection, "Host"), header(connection, "Origin"), &error) != STATUS_OK)
        return reply_refusal(connection, HTTP_FORBIDDEN, error.message);
    const Upload wanted = {.route = route_find(path), .asset = asset_find(path)};
    if (wanted.route == NULL && wanted.asset == NULL)
        return reply_refusal(connection, HTTP_NOT_FOUND, "there is nothing at this path");

    const bool has_body = wanted.route != NULL && wanted.route->body != BODY_NONE;
    const bool is_read = strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
    if (has_body ? strcmp(method, "POST") != 0 : !is_read)
        return reply_wrong_method(connection, has_body ? "POST" : "GET, HEAD");
    if (header(connection, "Transfer-Encoding") != NULL)
        return reply_refusal(connection, HTTP_LENGTH_REQUIRED, "a body needs a Content-Length");
    const size_t most = has_body ? wanted.route->most_bytes : 0;
    if (!is_within(header(connection, "Content-Length"), most)) {
        error_format(&error, STATUS_LIMIT, "the body may have at most %zu bytes", most);
        return reply_refusal(connection, HTTP_TOO_LARGE, error.message);
    }
    Upload *upload = *state = malloc(sizeof *upload);
    if (upload == NULL) return MHD_NO;
    *upload = wanted;
    return MHD_YES;
}

/* ---- After it ---- */

static HttpResult refuse_failure(Connection *connection, const Error *error) {
    const bool is_ours = error->cause == STATUS_MEMORY || error->cause == STATUS_IO;
    return reply_refusal(connection, is_ours ? HTTP_SERVER_ERROR : HTTP_BAD_REQUEST,
                         error->message);
}

static HttpResult answer_call(Service *service, Connection *connection, const Upload *upload) {
    Error error;
    sem_t *place = NULL;
    if (route_enter(upload->route, service, &place, &error) != STATUS_OK)
        return reply_refusal(connection, HTTP_TOO_MANY, error.message);
    Call call = {.service = service,
                 .body = &upload->body,
                 .name = parameter(connection, "name"),
                 .rules = parameter(connection, "rules"),
                 .size = parameter(connection, "size"),
                 .encoding = parameter(connection, "encoding")};
    Answer answer = {0};
    const Status status = route_call(upload->route, &call, &answer, &error);
    if (status == STATUS_OK && answer.task != NULL) {
        const int fd =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        Stream *stream = stream_open(answer.task, place, fd, &error);
        if (stream != NULL) return reply_stream(connection, stream);
    }
    if (answer.task != NULL) answer.task->release(answer.task);
    if (place != NULL) (void)sem_post(place);
    if (status == STATUS_OK && answer.task == NULL) return reply_lines(connection, &answer.lines);
    buffer_free(&answer.lines);
    return refuse_failure(connection, &error);
}

/* Called once for the headers, once for each piece of the body, and once more at its end. */
static HttpResult on_request(void *service, Connection *connection, const char *path,
                             const char *method, const char *version, const char *piece,
                             size_t *piece_size, void **state) {
    (void)version;
    Upload *upload = *state;
    if (upload == NULL) return admit(connection, path, method, state);
    if (*piece_size > 0) {
        Error error;
        const bool is_kept = upload->route != NULL &&
                             upload->body.used + *piece_size <= upload->route->most_bytes &&
                             buffer_add(&upload->body, piece, *piece_size, &error) == STATUS_OK;
        *piece_size = 0;
        return is_kept ? MHD_YES : MHD_NO;
    }
    return upload->route != NULL ? answer_call(service, connection, upload)
                                 : reply_asset(connection, upload->asset);
}

static void on_request_end(void *unused, Connection *connection, void **state,
                           enum MHD_RequestTerminationCode why) {
    (void)unused, (void)connection, (void)why;
    Upload *upload = *state;
    if (upload != NULL) buffer_free(&upload->body);
    free(upload);
    *state = NULL;
}

Http *http_start(Service *service, int socket_fd, Error *error) {
    json_object_seed(0); /* before threads can race to do it */
    Http *http = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, service, MHD_OPTION_LISTEN_SOCKET, socket_fd, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)MOST_IDLE_SECONDS,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)8 << 20, MHD_OPTION_NOTIFY_COMPLETED, on_request_end,
        NULL, MHD_OPTION_END);
    if (http == NULL) error_format(error, STATUS_IO, "cannot start the HTTP server");
    return http;
}

void http_stop(Http *http) {
    MHD_stop_daemon(http);
}
