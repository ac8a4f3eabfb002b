/* decoder.h: the characters of an older character set as UTF-8, by the system's own tables. */
#ifndef PENTAD_BASE_DECODER_H
#define PENTAD_BASE_DECODER_H

#include <stddef.h>

#include "base/error.h"

typedef struct {
    intptr_t id; /* what the system knows the set by */
} Decoder;

/* Names are those of iconv, such as CP1252 and GBK. One that is unknown is STATUS_NAME. */
Status decoder_open(Decoder *decoder, const char *name);
void decoder_close(Decoder decoder);

enum { DECODER_MOST_BYTES = 4, DECODER_ROOM = 8 }; /* of one character: before, and after */
enum { DECODER_INCOMPLETE = 0, DECODER_INVALID = -1 };

/* Takes `count` bytes, which hold at most one character. Returns the bytes that it has stored, or
 * one of the two above. */
int32_t decoder_character(Decoder decoder, const uint8_t *bytes, size_t count,
                          char utf8[DECODER_ROOM]);

#endif
