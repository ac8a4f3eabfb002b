/* books.h: the commands that make and read books. */
#ifndef PENTAD_TESTS_BOOK_BOOKS_H
#define PENTAD_TESTS_BOOK_BOOKS_H

#include <jansson.h>
#include <stdint.h>

#include "support/program.h"
#include "support/scratch.h"

#define VERSION_1_BOOK SOURCE_DIR "/tests/fuzz/corpus/book/version1.book"

/* Runs a script, which must succeed in silence. Returns stdout, which lasts until the next call. */
const char *books_output(const char *script, const char *input);

/* Builds the book "b" from the text of a game file. */
void books_build(const char *games);

/* What `book show` says of the book "b", as "GAMES: MOVE GAMES WINS_1-DRAWS-WINS_2, ...". */
const char *books_show(const char *moves, const char *options);

#endif
