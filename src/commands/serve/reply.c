#include "commands/serve/reply.h"

#include "base/numbers.h"
#include "commands/serve/serve.h"
#include "service/wire.h"

#define LINES_TYPE "application/x-ndjson"

typedef struct MHD_Response Response;

typedef struct {
    const char *name, *value;
} HttpHeader;

/* The policy lets the page load nothing from elsewhere, and turn no string into markup. */
static const HttpHeader common_headers[] = {
    {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; "
                                "frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cache-Control", "no-store"},
};

static Response *with_header(Response *response, HttpHeader header) {
    if (response == NULL || MHD_add_response_header(response, header.name, header.value) == MHD_YES)
        return response;
    MHD_destroy_response(response);
    return NULL;
}

static HttpResult queue(Connection *connection, unsigned status, const char *type,
                        Response *response) {
    response = with_header(response, (HttpHeader){"Content-Type", type});
    for (size_t i = 0; i < COUNT_OF(common_headers); i++)
        response = with_header(response, common_headers[i]);
    if (response == NULL) return MHD_NO;
    const HttpResult outcome = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return outcome;
}

HttpResult reply_asset(Connection *connection, const Asset *asset) {
    const struct MHD_IoVec content = {asset->bytes, asset->size};
    return queue(connection, HTTP_OK, asset_media_type(asset),
                 MHD_create_response_from_iovec(&content, 1, NULL, NULL));
}

static Response *respond_with(Buffer *lines) {
    Response *response =
        MHD_create_response_from_buffer(lines->used, lines->bytes, MHD_RESPMEM_MUST_FREE);
    if (response == NULL) buffer_free(lines);
    *lines = (Buffer){0};
    return response;
}

HttpResult reply_lines(Connection *connection, Buffer *lines) {
    return queue(connection, HTTP_OK, LINES_TYPE, respond_with(lines));
}

static ssize_t read_stream(void *stream, uint64_t offset, char *bytes, size_t capacity) {
    (void)offset;
    const ssize_t count = stream_read(stream, bytes, capacity, MOST_SILENT_MS);
    if (count > 0) return count;
    return count == 0 ? MHD_CONTENT_READER_END_OF_STREAM : MHD_CONTENT_READER_END_WITH_ERROR;
}

static void close_stream(void *stream) {
    stream_close(stream);
}

HttpResult reply_stream(Connection *connection, Stream *stream) {
    enum { BLOCK_SIZE = 16 << 10 };
    Response *response = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE,
                                                           read_stream, stream, close_stream);
    if (response == NULL) stream_close(stream);
    return queue(connection, HTTP_OK, LINES_TYPE, response);
}

static Response *refusal(const char *message) {
    Buffer line = {0};
    Error error;
    if (wire_add(&line, json_pack("{ss}", "error", message), &error) == STATUS_OK)
        return respond_with(&line);
    buffer_free(&line);
    return NULL;
}

HttpResult reply_refusal(Connection *connection, HttpStatus status, const char *message) {
    return queue(connection, status, LINES_TYPE, refusal(message));
}

HttpResult reply_wrong_method(Connection *connection, const char *allowed) {
    Error error;
    error_format(&error, STATUS_VALUE, "this path takes only %s", allowed);
    return queue(connection, MHD_HTTP_METHOD_NOT_ALLOWED, LINES_TYPE,
                 with_header(refusal(error.message), (HttpHeader){"Allow", allowed}));
}
