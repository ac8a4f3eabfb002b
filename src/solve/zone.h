/* zone.h: the points where more defending stones could upset a strategy, found on the strips.
 *
 * The checker has its own working of the same rules, which docs/proofs.md states. */
#ifndef PENTAD_SOLVE_ZONE_H
#define PENTAD_SOLVE_ZONE_H

#include "board/board.h"

/* From this order up, every point counts. */
enum { ZONE_ORDERS = 4 };

/* A point of order k can matter as the last of k defending stones; order 0 is for the replies that
 * must be tried. A point may be in several sets, and then the lowest counts. */
typedef struct {
    PointSet of_order[ZONE_ORDERS];
} Zone;

/* Adds `more`, with its orders lowered by `less`, which is 0 or 1. */
void zone_add(Zone *zone, const Zone *more, int32_t less);

void zone_add_all(Zone *zone, int32_t order);

/* What could change the effect of the move that the side to move is about to make. */
void zone_add_move(Zone *zone, const Board *board, Point move);

/* What could change the effect of the move just made, if it ended the game. */
void zone_add_ending(Zone *zone, const Board *board);

/* What could let the side to move do more than add a stone. */
void zone_add_replies(Zone *zone, const Board *board, int32_t wanted);

#endif
