/* text.h: the text of proofs and checkpoints: lines of words, ending in their checksum.
 *
 * Letter case, spacing, line ends, blank lines and # comments make no difference, to the checksum
 * either. */
#ifndef PENTAD_PROOF_TEXT_H
#define PENTAD_PROOF_TEXT_H

#include <stdio.h>

#include "rules/rules.h"

enum { SHEET_WORD_SIZE = 32 };

typedef struct {
    FILE *file;
    uint64_t checksum;
    bool is_in_line; /* a word of the current line has been read or written */
    int32_t line;    /* that reading has reached */
    Error *error;
    bool has_failed; /* then reading yields nothing more, and `error` keeps the first cause */
} Sheet;

typedef struct {
    char text[SHEET_WORD_SIZE];
} Word;

Sheet sheet_start(FILE *file, Error *error);

__attribute__((format(printf, 2, 3))) void sheet_put(Sheet *sheet, const char *format, ...);
void sheet_put_line_end(Sheet *sheet);
void sheet_put_checksum(Sheet *sheet);

__attribute__((format(printf, 2, 3))) void sheet_fail(Sheet *sheet, const char *format, ...);

/* The next word of this line, in lower case; empty at its end. */
Word sheet_word(Sheet *sheet);

/* Ends a line, which must have no more words, and returns the first word of the next. */
Word sheet_next_line(Sheet *sheet);

/* Likewise, and requires that word to be `key`. */
void sheet_expect(Sheet *sheet, const char *key);

/* These yield `min`, and POINT_NONE, after a failure. "-" is POINT_NONE too. */
int64_t sheet_number(Sheet *sheet, const char *text, int64_t min, int64_t max);
Point sheet_point(Sheet *sheet, Rules rules, const char *text);

static inline int64_t sheet_next_number(Sheet *sheet, int64_t min, int64_t max) {
    const Word word = sheet_word(sheet);
    return sheet_number(sheet, word.text, min, max);
}

/* Reads the last line, and returns whether its checksum is that of the words before it. */
bool sheet_finish(Sheet *sheet);

#endif
