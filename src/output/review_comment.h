/* review_comment.h: a review in sentences, the same in every kind of output. */
#ifndef PENTAD_OUTPUT_REVIEW_COMMENT_H
#define PENTAD_OUTPUT_REVIEW_COMMENT_H

#include "review/review.h"

typedef struct {
    char text[4 * RECORD_NAME_SIZE];
} ReviewComment;

/* Rounded, but to 0 or 100 only if the game is decided. */
int32_t comment_percent(int32_t chance);

/* On a fault or a slower win; empty for any other move. */
ReviewComment comment_on_move(const Review *review, const JudgedMove *move);

/* Whether the text starts as a comment on a move does, and with which judgement. */
bool comment_parse_title(const char *text, Judgement *judgement);

/* MARK_NONE unless it is a fault. */
Mark comment_mark(Judgement judgement);

/* Where the win was first forced, and where for good. */
ReviewComment comment_on_game(const Review *review);

/* Saved reviews hold these words, and a later review knows them by them. */
#define COMMENT_NO_WIN "No forced win was found."
#define COMMENT_HAD_WIN " had a forced win "
#define COMMENT_LEGEND                                                                         \
    "Here each stone counts as a move, and a lone percentage is the first player's chance of " \
    "winning."
#define COMMENT_ROUGH "The review was stopped early, so its judgements are rough."

#endif
