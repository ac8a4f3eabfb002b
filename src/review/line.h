/* line.h: what a move is worth to its player, and the line of play that shows it. */
#ifndef PENTAD_REVIEW_LINE_H
#define PENTAD_REVIEW_LINE_H

#include "pentad.h"

enum {
    CHANCE_SURE = 10000, /* chances are whole numbers, so that they compare exactly */
    CHANCE_PERCENT = CHANCE_SURE / 100,
    PROSPECT_PLIES = 64, /* a longer line is cut */
    SHORT_WIN = 5,       /* plies that a player is expected to see, however the game stands */
};

typedef struct {
    int32_t chance; /* 0 or CHANCE_SURE only if the search sees the end, proved or not */
    int32_t forced; /* a proof, as in a PentadLine */
    int32_t length; /* 0 for no move at all */
    PentadPoint line[PROSPECT_PLIES];
} Prospect;

Prospect prospect_of_line(const PentadLine *line);

/* Of the last move of a finished game. */
Prospect prospect_of_ending(const PentadState *state, PentadPlayer mover);

/* Of `move`, given the best reply to it. */
Prospect prospect_before(PentadPoint move, const Prospect *reply);

/* Of the reply, in a line of two plies or more. */
Prospect prospect_of_reply(const Prospect *prospect);

/* A proof outweighs an opinion; a shorter win and a longer loss are better. */
bool prospect_beats(const Prospect *a, const Prospect *b);

/* Whether `found` is clearly worse than `promised`, or is lost where that was not. */
bool prospect_falls_short(const Prospect *found, const Prospect *promised);

static inline bool prospect_allows_short_win(const Prospect *prospect) {
    return prospect->forced < 0 && -prospect->forced <= 1 + SHORT_WIN;
}

static inline bool prospect_starts_with(const Prospect *prospect, PentadPoint move) {
    return prospect->line[0].x == move.x && prospect->line[0].y == move.y;
}

#endif
