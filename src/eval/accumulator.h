/* accumulator.h: the network's features, summed over one Board, after each change in its journal.
 *
 * It follows the board lazily: moves that are unmade before any evaluation cost nothing. */
#ifndef PENTAD_EVAL_ACCUMULATOR_H
#define PENTAD_EVAL_ACCUMULATOR_H

#include "eval/network.h"

typedef struct {
    int32_t known; /* the changes that it has sums for */
    Features sums[MAX_STONE_CHANGES + 1];
} Pool;

/* Forgets the moves that the board has unmade. It must precede the board's next move. */
static inline void pool_rewind(Pool *pool, const Board *board) {
    pool->known = min32(pool->known, board->turn.stone_changes);
}

#endif
