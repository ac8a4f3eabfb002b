/* bridge.h: from what `formats` reads to what pentad.h takes. */
#ifndef PENTAD_CLI_BRIDGE_H
#define PENTAD_CLI_BRIDGE_H

#include "formats/record.h"
#include "base/error.h"

/* The game after the first `ply` of the record's moves, or NULL. */
PentadGame *bridge_game(const Record *record, int32_t ply, Error *error);

/* Reads `text` as one move in any form that a move list takes. */
Status bridge_move(const Record *record, const char *text, PentadPoint *move, Error *error);


#endif
