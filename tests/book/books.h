/* books.h: a scratch folder for books, and the commands that make and read them. */
#ifndef PENTAD_TESTS_BOOK_BOOKS_H
#define PENTAD_TESTS_BOOK_BOOKS_H

#include <jansson.h>
#include <stdint.h>

#include "support/program.h"

#define VERSION_1_BOOK SOURCE_DIR "/tests/fuzz/corpus/book/version1.book"

/* A fixture: each test works in an empty folder of its own. */
void books_enter(void);
void books_leave(void);

/* Runs a shell script, in which `pentad` and `pbrain-pentad` are the built programs. */
Program books_script(const char *script, const char *input);

/* The same, but it must succeed in silence. Returns stdout, which lasts until the next call. */
const char *books_output(const char *script, const char *input);

/* Builds the book "b" from the text of a game file. */
void books_build(const char *games);

/* What `book show` says of the book "b", as "GAMES: MOVE GAMES WINS_1-DRAWS-WINS_2, ...". */
const char *books_show(const char *moves, const char *options);

/* The whole of a file. Free it. */
uint8_t *books_read(const char *path, size_t *size);
void books_write(const char *path, const uint8_t *bytes, size_t size);

#endif
