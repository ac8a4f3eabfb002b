/* builder.h: gathers games, and writes them as a book. */
#ifndef PENTAD_BOOK_BUILDER_H
#define PENTAD_BOOK_BUILDER_H

#include <stdio.h>

#include "base/key_map.h"
#include "book/explore.h"
#include "formats/record.h"

enum { BUILDER_MAX_STEPS = 100000000 }; /* positions, counted in each game that has them */

/* Set the first two members, and leave the rest zero. */
typedef struct {
    GameFilter filter;
    int32_t plies; /* of each game that are kept */

    int64_t kept, repeated, filtered; /* games */
    int64_t trimmed;                  /* played games whose variations were left out */
    int64_t positions;                /* distinct ones, once the book is written */
    KeyMap seen;
    Buffer games, steps;
} Builder;

/* A game repeats another with the same rules, moves, players and result, unless both have a date
 * and the dates differ. Each variation is a game too, unless a result and a name show that the
 * game was played. After a failure, the builder can only be freed. */
Status builder_add(Builder *builder, const Record *record, Error *error);

/* The engine's scores are carried over from `former`, which may be empty. */
Status builder_write(Builder *builder, const Book *former, FILE *out, Error *error);

void builder_free(Builder *builder);

#endif
