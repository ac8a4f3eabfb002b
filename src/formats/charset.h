/* charset.h: UTF-8 from names and comments that were saved in an older character set. */
#ifndef PENTAD_FORMATS_CHARSET_H
#define PENTAD_FORMATS_CHARSET_H

#include <stdbool.h>

#include "formats/buffer.h"

/* Whether the byte starts a pair in the named set, whose second byte may look like ASCII. */
bool charset_starts_pair(const char *charset, uint8_t byte);

/* Makes `out` hold the text as UTF-8, with its NUL. `charset` is what the file declares, or empty.
 * Editors change the encoding and leave the declaration, so text that does not fit it is taken for
 * UTF-8 or else Windows-1252. */
Status charset_convert(const char *charset, const char *text, Buffer *out, Error *error);

#endif
