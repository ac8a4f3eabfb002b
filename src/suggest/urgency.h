/* urgency.h: how likely a move is to be the best one, judged from its point alone. */
#ifndef PENTAD_SUGGEST_URGENCY_H
#define PENTAD_SUGGEST_URGENCY_H

#include "board/board.h"

enum { URGENCY_PER_LOGIT = 64 }; /* each such step makes a move e times as likely */

/* Indexed by the side to move. */
typedef struct {
    int16_t of_level[PLAYER_COUNT][PLAYER_COUNT][LEVEL_COUNT];
    int16_t of_pattern[PLAYER_COUNT][MAX_PATTERNS];
} Urgencies;

void urgency_prepare(Urgencies *urgencies, VariantId variant);

static inline int32_t urgency_of(const Urgencies *urgencies, const Board *board, Point point) {
    const Player mover = board->turn.to_move;
    int32_t urgency = 0;
#pragma GCC unroll 4
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
        urgency += urgencies->of_pattern[mover][board_pattern(board, point, direction)];
    return urgency + urgencies->of_level[mover][PLAYER_1][board_level(board, PLAYER_1, point)] +
           urgencies->of_level[mover][PLAYER_2][board_level(board, PLAYER_2, point)];
}

#endif
