#include "service/wire.h"

/* Leaves room for the end of the line. */
Status wire_add_value(Buffer *lines, json_t *value, Error *error) {
    const size_t flags = JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(12);
    const size_t length = value != NULL ? json_dumpb(value, NULL, 0, flags) : 0;
    const bool is_added = length > 0 && buffer_reserve(lines, length + 1, error) == STATUS_OK &&
                          json_dumpb(value, lines->bytes + lines->used, length, flags) == length;
    json_decref(value);
    if (!is_added) return error_no_memory(error);
    lines->used += length;
    return STATUS_OK;
}

Status wire_add(Buffer *lines, json_t *object, Error *error) {
    object = json_with_field(object, "version", json_integer(JSON_FORMAT_VERSION));
    if (wire_add_value(lines, object, error) != STATUS_OK) return STATUS_MEMORY;
    lines->bytes[lines->used++] = '\n';
    return STATUS_OK;
}
