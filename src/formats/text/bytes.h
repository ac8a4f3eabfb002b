/* bytes.h: an input taken a byte at a time, for the formats that are not made of lines. */
#ifndef PENTAD_FORMATS_TEXT_BYTES_H
#define PENTAD_FORMATS_TEXT_BYTES_H

#include <errno.h>
#include <string.h>

#include "formats/text/lines.h"

enum { BYTE_END = -1 };

/* All zero at the start of the input. */
typedef struct {
    uint8_t chunk[PREVIEW_SIZE];
    size_t next, count;
    bool has_ended;
    int failure; /* the errno that ended it, or 0 */
} ByteReader;

static inline int32_t bytes_next(ByteReader *reader, LineReader *input) {
    if (reader->next == reader->count && !reader->has_ended) {
        const ssize_t count = lines_read_bytes(input, reader->chunk, sizeof reader->chunk);
        reader->next = 0;
        reader->count = count > 0 ? (size_t)count : 0;
        reader->has_ended = count <= 0;
        reader->failure = count < 0 ? errno : 0;
    }
    return reader->has_ended ? BYTE_END : reader->chunk[reader->next++];
}

/* Makes chunk[next, count) long, if the input is, and keeps the two bytes before it. A failure is
 * left for the next read to meet again. */
static inline void bytes_look_ahead(ByteReader *reader, LineReader *input) {
    enum { KEPT = 2 };
    if (reader->count - reader->next >= sizeof reader->chunk / 2) return;
    const size_t dropped = reader->next > KEPT ? reader->next - KEPT : 0;
    memmove(reader->chunk, reader->chunk + dropped, reader->count - dropped);
    reader->next -= dropped;
    reader->count -= dropped;
    for (ssize_t count = 0; reader->count < sizeof reader->chunk &&
                            (count = lines_read_bytes(input, reader->chunk + reader->count,
                                                      sizeof reader->chunk - reader->count)) > 0;)
        reader->count += (size_t)count;
}

#endif
