/* perft.h: counts sequences of moves, to check the board against other programs. */
#ifndef PENTAD_COMMANDS_BENCH_PERFT_H
#define PENTAD_COMMANDS_BENCH_PERFT_H

#include "board/board.h"

enum { MAX_PERFT_DEPTH = 7 }; /* beyond it, the count on a large board overflows */

/* The sequences of exactly `depth` moves. A finished game has no moves. The opening rule applies,
 * and a Renju foul is a move that ends the game. */
uint64_t perft_count(Board *board, int32_t depth);

#endif
