/* opening_maker.h: quiet, roughly even openings from a seed, no two alike.
 *
 * It asks no engine, so that a seed gives the same openings whatever is being tuned. */
#ifndef PENTAD_PLAYERS_OPENING_MAKER_H
#define PENTAD_PLAYERS_OPENING_MAKER_H

#include "base/key_map.h"
#include "players/opening_line.h"
#include "rules/rules.h"

enum { MAKER_USUAL_MOVES = 6, MAKER_MAX_MOVES = 12 };

typedef struct {
    Rng rng;
    KeyMap made; /* positions, whichever way they are turned */
} OpeningMaker;

OpeningMaker opening_maker_start(int64_t seed);
void opening_maker_free(OpeningMaker *maker);

/* The next opening. It repeats an earlier one, or is shorter than `length`, only where the board
 * and the length leave little choice. */
Status opening_maker_next(OpeningMaker *maker, Rules rules, int32_t length, OpeningLine *opening,
                          Error *error);

#endif
