/* opening_line.h: the moves that a game is given before the players take over. */
#ifndef PENTAD_PLAYERS_OPENING_LINE_H
#define PENTAD_PLAYERS_OPENING_LINE_H

#include "rules/rules.h"

enum { OPENING_LINE_MAX = 200 };

typedef struct {
    int32_t length;
    Point moves[OPENING_LINE_MAX];
} OpeningLine;

#endif
