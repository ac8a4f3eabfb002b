/* line.h: what kind of thing one line of the key:value protocol says. */
#ifndef PENTAD_FORMATS_KEYVALUE_LINE_H
#define PENTAD_FORMATS_KEYVALUE_LINE_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    STATEMENT_BLANK,
    STATEMENT_KEY,   /* `key`, then `:` or `=`, then `text` */
    STATEMENT_MOVES, /* `text` is a list of moves, good or bad */
    STATEMENT_ROW,   /* `text` is a row of a diagram */
    STATEMENT_WORDS, /* anything else: `key` is the first word and `text` the rest */
    STATEMENT_GO,
    STATEMENT_SWAP,
    STATEMENT_STOP,
    STATEMENT_UNDO,
    STATEMENT_NEW,
    STATEMENT_QUIT,
} StatementKind;

enum { WORD_SIZE = 64 };      /* a key, or a value that is a name or a number, and its NUL */
enum { SETTING_SIZE = 1024 }; /* the value of an engine's setting, which may be a path */

typedef struct {
    StatementKind kind;
    size_t indent;
    const char *whole; /* the line without its comment */
    char key[WORD_SIZE];
    const char *text;
} Statement;

/* The statement points into `line`, which is cleaned in place and may be parsed again. */
Statement statement_parse(char *line);

/* The command that `word` is, or STATEMENT_WORDS. */
StatementKind statement_command(const char *word);

/* Copies `text` without quotes or closing punctuation. Returns false if it does not fit. */
bool statement_value(const Statement *statement, char *value, size_t size);

#endif
