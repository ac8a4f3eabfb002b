/* lookup.h: the rows that a book holds for one position.
 *
 * Their moves come back as empty points of that position, however it is turned. */
#ifndef PENTAD_BOOK_LOOKUP_H
#define PENTAD_BOOK_LOOKUP_H

#include "book/book.h"
#include "book/key.h"

typedef struct {
    int32_t count;
    Branch rows[POINT_COUNT];
} Branches;

typedef struct {
    int32_t count;
    Verdict rows[POINT_COUNT];
} Verdicts;

Status lookup_branches(const Book *book, const Referee *position, Branches *found, Error *error);

/* There are none in a finished game. */
Status lookup_verdicts(const Book *book, const Referee *position, Verdicts *found, Error *error);

#endif
