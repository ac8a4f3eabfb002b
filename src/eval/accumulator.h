/* accumulator.h: the network's features, summed over one Board, after each change in its journal.
 *
 * It follows the board lazily: moves that are unmade before any evaluation cost nothing. */
#ifndef PENTAD_EVAL_ACCUMULATOR_H
#define PENTAD_EVAL_ACCUMULATOR_H

#include "eval/network.h"

typedef struct {
    int32_t known; /* the changes that it has sums for */
    Features sums[MAX_STONE_CHANGES + 1];
} Accumulator;

/* Forgets the moves that the board has unmade. It must precede the board's next move. */
static inline void accumulator_rewind(Accumulator *accumulator, const Board *board) {
    accumulator->known = min32(accumulator->known, board->state.stone_changes);
}

#endif
