/* policy.h: how likely a move is to be the best one, judged from its point alone. */
#ifndef PENTAD_SUGGEST_POLICY_H
#define PENTAD_SUGGEST_POLICY_H

#include "board/board.h"

enum { URGENCY_PER_LOGIT = 64 }; /* each such step makes a move e times as likely */

/* Whether the opponent can make an open four or a five. */
typedef enum { PRESSURE_NONE, PRESSURE_THREAT, PRESSURE_COUNT } Pressure;

static inline Pressure policy_pressure(const Board *board) {
    const Player enemy = player_other(board->state.to_move);
    return (Pressure)(board_has_level(board, enemy, LEVEL_OPEN_FOUR) ||
                      board_has_level(board, enemy, LEVEL_FIVE));
}

/* What each feature of a point adds to its urgency, under any rules. */
typedef struct {
    int16_t shapes[PRESSURE_COUNT][ROLE_COUNT][SHAPE_KINDS];
    int16_t levels[PRESSURE_COUNT][LEVEL_COUNT][LEVEL_COUNT]; /* the mover's, then the opponent's */
    /* By the greater and then the lesser of its distances across and up from a recent move. */
    int16_t beside[RECENT_MOVES][REACH + 1][REACH + 1];
} Policy;

/* The plainer policy that goes with the evaluations which have no network. */
void policy_plain(Policy *policy, bool has_captures);

/* A Policy laid out for one variant. It starts zeroed. */
typedef struct {
    int16_t of_levels[PRESSURE_COUNT][LEVEL_SLOTS][LEVEL_SLOTS];
    int16_t of_pattern[PRESSURE_COUNT][PLAYER_COUNT][MAX_PATTERNS]; /* by the side to move */
    int16_t beside[RECENT_MOVES][3 * POINT_COUNT];                  /* see policy_beside */
} PolicyTable;

void policy_prepare(PolicyTable *policy_table, const Policy *policy, VariantId variant);

/* What nearness to a recent move adds, by point. Far to the right, it is all zero. */
static inline const int16_t *policy_beside(const PolicyTable *policy_table, const Board *board,
                                           int32_t age) {
    const Point move = board->state.recent[age];
    return &policy_table->beside[age][move == POINT_NONE ? 2 * POINT_COUNT : POINT_COUNT - move];
}

#endif
