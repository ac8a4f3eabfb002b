/* remark.h: a review in sentences, the same in every kind of output. */
#ifndef PENTAD_FRONT_REVIEW_REMARK_H
#define PENTAD_FRONT_REVIEW_REMARK_H

#include "front/review/review.h"

typedef struct {
    char text[4 * RECORD_NAME_SIZE];
} Remark;

/* The player's name, or else "Player 1" or "Player 2". */
const char *remark_name(const Review *review, PentadPlayer player);

/* Rounded, but to 0 or 100 only if the game is decided. */
int32_t remark_percent(int32_t chance);

/* On a fault or a slower win; empty for any other move. */
Remark remark_on_move(const Review *review, const JudgedMove *move);

/* Where the win was first forced, and where for good. */
Remark remark_on_game(const Review *review);

#define REMARK_ROUGH "The review was stopped early, so its judgements are rough."

#endif
