/* opening_line.h: the moves that a game is given before the players take over. */
#ifndef PENTAD_PLAYERS_OPENING_LINE_H
#define PENTAD_PLAYERS_OPENING_LINE_H

#include "rules/rules.h"

enum { OPENING_LINE_MAX = 200, SYMMETRY_COUNT = 8 };

typedef struct {
    int32_t length;
    Point moves[OPENING_LINE_MAX];
} OpeningLine;

typedef struct {
    int32_t x, y;
} Offset;

/* A flip would move the centre of an even board, where the first move may have to be. */
static inline bool can_flip_board(Rules rules) {
    return rules.size % 2 == 1 || !rules_opening_bars(rules, 0, point_at(0, 0));
}

/* Symmetry 0 changes nothing, and symmetry 1 only exchanges the axes. */
static inline Offset offset_turn(Offset offset, int32_t symmetry) {
    const Offset flipped = {symmetry & 2 ? -offset.x : offset.x,
                            symmetry & 4 ? -offset.y : offset.y};
    return symmetry & 1 ? (Offset){flipped.y, flipped.x} : flipped;
}

#endif
