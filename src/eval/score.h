/* score.h: how good a position is for the side to move. */
#ifndef PENTAD_EVAL_SCORE_H
#define PENTAD_EVAL_SCORE_H

#include <stdbool.h>
#include <stdint.h>

/* A win at the end of a line of N plies scores SCORE_WIN - N. The search prunes defences, so even
 * that is an opinion: proofs are kept apart, in `prove`. */
typedef int32_t Score;
enum {
    SCORE_INFINITE = 31000,
    SCORE_WIN = 30000,
    SCORE_LEAST_WIN = SCORE_WIN - 1000,
    SCORE_MOST_STATIC = 10000,
    SCORE_PER_LOGIT = 200, /* each such step multiplies the evaluation's own odds by e */
};

static inline Score score_win_in(int32_t plies) {
    return SCORE_WIN - plies;
}

static inline bool score_is_win(Score score) {
    return score >= SCORE_LEAST_WIN;
}

static inline bool score_is_loss(Score score) {
    return score <= -SCORE_LEAST_WIN;
}

static inline bool score_is_decisive(Score score) {
    return score_is_win(score) || score_is_loss(score);
}

/* The plies to the end, for a decisive score. */
static inline int32_t score_plies(Score score) {
    return SCORE_WIN - (score < 0 ? -score : score);
}

#endif
