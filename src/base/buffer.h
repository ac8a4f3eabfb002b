/* buffer.h: bytes that grow at the end. */
#ifndef PENTAD_BASE_BUFFER_H
#define PENTAD_BASE_BUFFER_H

#include <stddef.h>

#include "base/error.h"

/* All zero when new. Setting `used` to 0 empties it and keeps its memory. */
typedef struct {
    char *bytes;
    size_t used, capacity;
} Buffer;

void buffer_free(Buffer *buffer);

/* Makes room for `count` more bytes. */
Status buffer_reserve(Buffer *buffer, size_t count, Error *error);

Status buffer_add(Buffer *buffer, const void *bytes, size_t count, Error *error);

#endif
