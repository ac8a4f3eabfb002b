/* utf16.h: UTF-8 from text that may have been saved as UTF-16, a byte at a time.
 *
 * The first two bytes settle the encoding: a byte-order mark, or else a NUL beside a letter. All
 * other input passes through unchecked, so that a comment in Latin-1 does no harm. */
#ifndef PENTAD_FORMATS_TEXT_UTF16_H
#define PENTAD_FORMATS_TEXT_UTF16_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* All zero at the start of the input. */
typedef struct {
    Encoding encoding;
    bool has_held;
    uint8_t held;       /* the first byte of a pair */
    uint32_t surrogate; /* the first unit of a pair, or 0 */
} Utf16Decoder;

enum { DECODED_MAX = 6 }; /* a replacement for a lone surrogate, and the character after it */

/* Both return the number of bytes written to `out`. */
size_t utf16_feed(Utf16Decoder *decoder, uint8_t byte, char out[DECODED_MAX]);
size_t utf16_finish(Utf16Decoder *decoder, char out[DECODED_MAX]);

#endif
