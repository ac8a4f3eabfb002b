/* sink.h: where text is written: to a file, or else to memory. */
#ifndef PENTAD_BASE_SINK_H
#define PENTAD_BASE_SINK_H

#include <stdbool.h>
#include <stdio.h>

#include "base/buffer.h"

/* Start with just `file` set, and check that for failure; or all zero, and free `text`. */
typedef struct {
    FILE *file;
    Buffer text;
    bool lacks_memory; /* then `text` is not whole */
} Sink;

void sink_bytes(Sink *sink, const char *bytes, size_t count);
void sink_text(Sink *sink, const char *text);
void sink_char(Sink *sink, char c);

/* For text of under 256 bytes. */
PRINTF_LIKE(2, 3) void sink_format(Sink *sink, const char *format, ...);

/* Puts a NUL after the text in memory, which `used` does not count. Fails if any write did. */
Status sink_finish(Sink *sink, Error *error);

#endif
