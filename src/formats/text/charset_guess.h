/* charset_guess.h: which older character set a text is most likely to be in.
 *
 * Each set prices the text in bits, by how rare its reading of each character is in names and
 * comments. ASCII is free, and the cheapest set wins. */
#ifndef PENTAD_FORMATS_TEXT_CHARSET_GUESS_H
#define PENTAD_FORMATS_TEXT_CHARSET_GUESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    GUESS_NONE,
    GUESS_WESTERN,
    GUESS_CYRILLIC,
    GUESS_GBK,
    GUESS_BIG5,
    GUESS_SHIFT_JIS,
} Guess;

/* A text to be read, and after it as much of its file as is at hand. Both start at a character. */
typedef struct {
    const uint8_t *text, *after;
    size_t length, after_length;
} Excerpt;

/* As users and charset.h name it. */
const char *guess_name(Guess guess);

/* The bytes in the longest character if the text is UTF-8; else 0. */
int32_t guess_utf8_width(const uint8_t *text, size_t length);

/* The length of the accented letter or the sign in UTF-8 that starts the text; or 0. Western text
 * that has been pasted together has these among its own. */
size_t guess_pasted_length(const uint8_t *text, size_t length);

/* The `earlier` guess for the same file stands unless another is clearly better. GUESS_NONE if the
 * excerpt is all UTF-8. */
Guess guess_charset(Excerpt excerpt, Guess earlier, bool *lacks_memory);

/* Whether the guess needs no warning: it is the formats' own default, Windows-1252, and fits well.
 */
bool guess_is_safe(Guess guess, Excerpt excerpt);

/* Whether the text reads as everyday characters of the set. */
bool guess_is_plausible(Guess guess, const uint8_t *text, size_t length);

#endif
