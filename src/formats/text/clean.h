/* clean.h: a line as it would be without word processors, web pages and input methods. */
#ifndef PENTAD_FORMATS_TEXT_CLEAN_H
#define PENTAD_FORMATS_TEXT_CLEAN_H

#include <stdbool.h>

static inline bool text_is_space(char c) {
    return c == ' ' || c == '\t';
}

static inline bool text_is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool text_is_one_of(char c, const char *set) {
    while (*set != '\0' && *set != c)
        set++;
    return *set != '\0';
}

static inline const char *text_skip_spaces(const char *text) {
    while (text_is_space(*text))
        text++;
    return text;
}

/* Whether the line opens or closes a block of code in Markdown. */
static inline bool clean_is_fence(const char *line) {
    return line[0] == '`' && line[1] == '`' && line[2] == '`';
}

/* Turns fancy spaces, quotes and dashes and full-width letters into ASCII, and drops invisible
 * marks and colour codes. The text never grows. */
void clean_simplify(char *text);

/* Cuts the spaces from both ends, and returns where the text now starts. */
char *text_trim(char *text);

/* Simplifies, cuts a `#` comment and trims. Doing so twice gives the same text. */
char *clean_line(char *line);

#endif
