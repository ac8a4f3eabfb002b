/* choose.h: the moves that a player takes from a book.
 *
 * Where the engine has searched the position, they are the checked moves that score near the
 * best. Elsewhere they are the moves that won most often. None is a foul or breaks the opening
 * rule. */
#ifndef PENTAD_BOOK_CHOOSE_H
#define PENTAD_BOOK_CHOOSE_H

#include "book/lookup.h"

enum { BOOK_MARGIN = 20 }; /* the score that is given up for variety */

typedef struct {
    Point move;
    int32_t score;   /* 0 for a move that comes from games */
    uint32_t weight; /* its share of the choice */
} Candidate;

typedef struct {
    int32_t count;
    Candidate moves[POINT_COUNT];
} Repertoire;

Status choose_repertoire(const Book *book, const Referee *position, Repertoire *repertoire,
                         Error *error);

/* One of those moves, or an equivalent of it, drawn by the seed; POINT_NONE if there is none. */
Status choose_move(const Book *book, const Referee *position, uint64_t seed, Candidate *chosen,
                   Error *error);

/* Lists the equivalents of `move` that a player may take. */
int32_t choose_equivalents(const Referee *position, const Orientation *orientation, Point move,
                           Point equivalents[SYMMETRY_COUNT]);

#endif
