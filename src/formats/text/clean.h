/* clean.h: a line as it would be without word processors, web pages and input methods. */
#ifndef PENTAD_FORMATS_TEXT_CLEAN_H
#define PENTAD_FORMATS_TEXT_CLEAN_H

#include <stdbool.h>

#include "base/text.h"

/* Whether the line opens or closes a block of code in Markdown. */
static inline bool clean_is_fence(const char *line) {
    return line[0] == '`' && line[1] == '`' && line[2] == '`';
}

/* Turns fancy spaces, quotes and dashes and full-width letters into ASCII, and drops invisible
 * marks and colour codes. The text never grows. */
void clean_simplify(char *text);

/* Simplifies, cuts a `#` comment and trims. Doing so twice gives the same text. */
char *clean_line(char *line);

#endif
