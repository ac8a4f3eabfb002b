#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_CAPACITY = 256 };

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

Status buffer_reserve(Buffer *buffer, size_t count, Error *error) {
    if (buffer->bytes != NULL && count <= buffer->capacity - buffer->used) return STATUS_OK;
    size_t capacity = buffer->capacity > 0 ? 2 * buffer->capacity : LEAST_CAPACITY;
    if (capacity < buffer->used + count) capacity = buffer->used + count;
    char *bytes = realloc(buffer->bytes, capacity);
    if (bytes == NULL) return error_no_memory(error);
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return STATUS_OK;
}

Status buffer_add(Buffer *buffer, const void *bytes, size_t count, Error *error) {
    if (count == 0) return STATUS_OK;
    if (buffer_reserve(buffer, count, error) != STATUS_OK) return STATUS_MEMORY;
    memcpy(buffer->bytes + buffer->used, bytes, count);
    buffer->used += count;
    return STATUS_OK;
}
