/* cost.h: proof numbers, as guesses at the nodes that a proof will take.
 *
 * The constants here, and the budgets in job_tree.c and pn_select.c, were fitted together by SPSA
 * to the nodes that the solver takes on positions from games. */
#ifndef PENTAD_SOLVE_COST_H
#define PENTAD_SOLVE_COST_H

#include <math.h>

#include "base/numbers.h"
#include "eval/score.h"

#define COST_HOPELESS 1e30F

static inline float cost_least(float a, float b) {
    return a < b ? a : b;
}

static inline float cost_most(float a, float b) {
    return a > b ? a : b;
}

/* It is 1 at `middle`, and grows by a factor of e for each `scale` below that. */
static inline float cost_curve(Score score, Score middle, float scale) {
    enum { FAR = 4000 };
    return expf((float)(middle - clamp32(score, -FAR, FAR)) / scale);
}

/* Of a win by threats, where the evaluation is `score`. */
static inline float cost_of_threats(Score score) {
    return 5 + 65 * cost_curve(score, 1140, 170);
}

/* How many times dearer a move is than the most urgent. */
static inline float cost_of_shortfall(int32_t shortfall) {
    return cost_curve(-shortfall, 0, 42);
}

/* Of a win by any means, where a search has found `score`. */
static inline float cost_of_score(Score score) {
    return score_is_win(score) ? 640 : 1850 + 100000 * cost_curve(score, 1850, 256);
}

#endif
