/* colour.h: a player as a set-up names it. Which colour moves first depends on the rules, and those
 * may be stated later. */
#ifndef PENTAD_FORMATS_COLOUR_H
#define PENTAD_FORMATS_COLOUR_H

#include "rules/rules.h"

typedef enum { SIDE_NONE, SIDE_FIRST, SIDE_SECOND, SIDE_BLACK, SIDE_WHITE } Side;
enum { SIDE_COUNT = SIDE_WHITE + 1 };

/* Reads the side that `*text` starts with (X, O, player 1, second, black...) and moves past it. */
Side side_scan(const char **text);

/* White moves first in the Pente family, and Black in the Gomoku family. */
Player side_player(Side side, Rules rules);

#endif
