#include "front/serve/wire.h"

static Status add_object(Buffer *lines, const json_t *object, Error *error) {
    const size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(12);
    const size_t length = object != NULL ? json_dumpb(object, NULL, 0, flags) : 0;
    if (length == 0 || buffer_reserve(lines, length + 1, error) != STATUS_OK ||
        json_dumpb(object, lines->bytes + lines->used, length, flags) != length)
        return error_no_memory(error);
    lines->used += length;
    lines->bytes[lines->used++] = '\n';
    return STATUS_OK;
}

Status wire_add(Buffer *lines, json_t *object, Error *error) {
    object = json_with_field(object, "version", json_integer(JSON_FORMAT_VERSION));
    const Status status = add_object(lines, object, error);
    json_decref(object);
    return status;
}
