/* stones.h: the only writers of a Board's strips, patterns and levels. Private to this folder. */
#ifndef PENTAD_BOARD_STONES_H
#define PENTAD_BOARD_STONES_H

#include "board/board.h"

/* Both write the journals, which board_unmake reads back. */
void stones_put(Board *board, Point point, Player player);
void stones_take(Board *board, Point point, Player player);

static inline uint64_t stones_captured_key(const int32_t captured[PLAYER_COUNT]) {
    return rng_mix(((uint64_t)captured[PLAYER_1] << 40) + ((uint64_t)captured[PLAYER_2] << 16));
}

/* Whether the player has five or more in a row anywhere. */
bool stones_hold_five(const Board *board, Player player);

#endif
