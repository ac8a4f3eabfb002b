/* http.c: from HTTP requests to calls of the service. */
#include "commands/serve/serve.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "commands/serve/reply.h"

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
    const Upload wanted = {.route = service_find_route(path), .asset = asset_find(path)};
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

/* Takes a place, which the caller gives back with sem_post; NULL if the work needs none. Waits a
 * moment, since a search that was just cancelled is about to leave one. */
static Status take_place(Http *http, Work work, sem_t **place, Error *error) {
    const bool is_search = work == WORK_SEARCH;
    *place = is_search ? &http->searches : work == WORK_TRANSFER ? &http->transfers : NULL;
    struct timespec deadline = {0};
    (void)clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    if (*place == NULL || sem_timedwait(*place, &deadline) == 0) return STATUS_OK;
    return error_set(error, STATUS_LIMIT, "the server is at its limit of %s at a time (%d)",
                     is_search ? "searches" : "imports and exports",
                     is_search ? http->service->most_searches : MOST_TRANSFERS);
}

static HttpResult answer_search(const Http *http, Connection *connection,
                                const ServiceRequest *request, sem_t *place) {
    Error error;
    const int fd =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Stream *stream = stream_open(http->service, request, place, fd, &error);
    if (stream != NULL) return reply_stream(connection, stream);
    (void)sem_post(place);
    return refuse_failure(connection, &error);
}

/* Only a search sends its lines in several parts. */
static void keep_lines(Buffer *lines, void *kept) {
    *(Buffer *)kept = *lines;
    *lines = (Buffer){0};
}

static HttpResult answer_call(Http *http, Connection *connection, const Upload *upload) {
    const ServiceRequest request = {upload->route,
                                    &upload->body,
                                    parameter(connection, "name"),
                                    parameter(connection, "rules"),
                                    parameter(connection, "size"),
                                    parameter(connection, "encoding")};
    const Work work = upload->route->work;
    Error error;
    sem_t *place = NULL;
    if (take_place(http, work, &place, &error) != STATUS_OK)
        return reply_refusal(connection, HTTP_TOO_MANY, error.message);
    if (work == WORK_SEARCH) return answer_search(http, connection, &request, place);

    Buffer lines = {0};
    if (work == WORK_BOOK) pthread_mutex_lock(&http->book_lock);
    const Status status =
        service_call(http->service, &request, &(Client){keep_lines, .context = &lines}, &error);
    if (work == WORK_BOOK) pthread_mutex_unlock(&http->book_lock);
    if (place != NULL) (void)sem_post(place);
    return status == STATUS_OK ? reply_lines(connection, &lines)
                               : refuse_failure(connection, &error);
}

/* Called once for the headers, once for each piece of the body, and once more at its end. */
static HttpResult on_request(void *http, Connection *connection, const char *path,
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
    return upload->route != NULL ? answer_call(http, connection, upload)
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

Status http_start(Http *http, const Service *service, int socket_fd, Error *error) {
    *http = (Http){service, .book_lock = PTHREAD_MUTEX_INITIALIZER};
    (void)sem_init(&http->searches, 0, (unsigned)service->most_searches);
    (void)sem_init(&http->transfers, 0, MOST_TRANSFERS);
    json_object_seed(0); /* before threads can race to do it */
    http->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, http, MHD_OPTION_LISTEN_SOCKET, socket_fd, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)MOST_IDLE_SECONDS,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)8 << 20, MHD_OPTION_NOTIFY_COMPLETED, on_request_end,
        NULL, MHD_OPTION_END);
    return http->daemon != NULL ? STATUS_OK
                                : error_set(error, STATUS_IO, "cannot start the HTTP server");
}

void http_stop(Http *http) {
    MHD_stop_daemon(http->daemon);
    (void)pthread_mutex_destroy(&http->book_lock);
    (void)sem_destroy(&http->searches);
    (void)sem_destroy(&http->transfers);
}
