/* colour.h: a player as a set-up names it. Which colour moves first depends on the rules, and those
 * may be stated later. */
#ifndef PENTAD_FORMATS_COLOUR_H
#define PENTAD_FORMATS_COLOUR_H

#include "rules/rules.h"

typedef enum { COLOUR_NONE, COLOUR_FIRST, COLOUR_SECOND, COLOUR_BLACK, COLOUR_WHITE } ColourName;
enum { COLOUR_COUNT = COLOUR_WHITE + 1 };

/* Reads the side that `*text` starts with (X, O, player 1, second, black...) and moves past it. */
ColourName colour_scan(const char **text);

/* White moves first in the Pente family, and Black in the Gomoku family. */
Player colour_player(ColourName side, Rules rules);

#endif
