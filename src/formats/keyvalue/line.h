/* line.h: what kind of thing one line of the key:value protocol says. */
#ifndef PENTAD_FORMATS_KEYVALUE_LINE_H
#define PENTAD_FORMATS_KEYVALUE_LINE_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    KEYVALUE_BLANK,
    KEYVALUE_KEY,   /* `key`, then `:` or `=`, then `text` */
    KEYVALUE_MOVES, /* `text` is a list of moves, good or bad */
    KEYVALUE_ROW,   /* `text` is a row of a diagram */
    KEYVALUE_WORDS, /* anything else: `key` is the first word and `text` the rest */
    KEYVALUE_GO,
    KEYVALUE_SWAP,
    KEYVALUE_STOP,
    KEYVALUE_UNDO,
    KEYVALUE_NEW,
    KEYVALUE_QUIT,
} KeyValueKind;

enum { WORD_SIZE = 64 };      /* a key, or a value that is a name or a number, and its NUL */
enum { SETTING_SIZE = 1024 }; /* the value of an engine's setting, which may be a path */

typedef struct {
    KeyValueKind kind;
    size_t indent;
    const char *whole; /* the line without its comment */
    char key[WORD_SIZE];
    const char *text;
} KeyValueLine;

/* The parsed line points into `line`, which is cleaned in place and may be parsed again. */
KeyValueLine keyvalue_line_parse(char *line);

/* The command that `word` is, or KEYVALUE_WORDS. */
KeyValueKind keyvalue_line_command(const char *word);

/* Copies `text` without quotes or closing punctuation. Returns false if it does not fit. */
bool keyvalue_line_value(const KeyValueLine *parsed, char *value, size_t size);

#endif
