/* text.h: names and numbers as people type them, whatever the locale. */
#ifndef PENTAD_BASE_TEXT_H
#define PENTAD_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool text_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char text_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Equal but for letter case, spaces, hyphens and underscores: "Boat Pente" is "boat-pente". */
bool text_same_name(const char *a, const char *b);

/* Reads the whole of `text` as a decimal integer with an optional sign. */
bool text_to_integer(const char *text, int64_t *value);

/* Replaces control characters and malformed UTF-8 with '?', so a terminal shows only text. */
void text_make_printable(char *text);

/* Adds `item` to a comma-separated list, cutting it short at `capacity` bytes. */
void text_add_to_list(char *list, size_t capacity, const char *item);

#endif
