/* policy_fit.h: a Policy in floats, fitted so that a softmax gives the search's moves. */
#ifndef PENTAD_COMMANDS_TRAIN_POLICY_FIT_H
#define PENTAD_COMMANDS_TRAIN_POLICY_FIT_H

#include "commands/train/adam.h"
#include "commands/train/examples.h"

/* In logits; or the slopes of a loss. */
typedef struct {
    float pairs[PRESSURE_COUNT][MAX_PAIRS];
    float levels[PRESSURE_COUNT][LEVEL_COUNT][LEVEL_COUNT];
    float beside[RECENT_MOVES][REACH + 2][REACH + 1]; /* the last is for far moves, and stays 0 */
} PolicyWeights;

typedef struct {
    float of[PRESSURE_COUNT][ROLE_COUNT][SHAPE_PART_COUNT];
} PolicyParts;

/* All zero when new. */
typedef struct {
    PolicyWeights weights, means, squares;
    PolicyParts parts, part_means, part_squares;
} PolicyFit;

/* Returns the cross-entropy of the best move. `logits`, by the place of each move among the points,
 * start as what else adds to them, and end as the loss's slopes. Those are also added to `slopes`,
 * unless it is NULL. */
float policy_fit_show(const PolicyWeights *weights, const Example *example,
                      const ExamplePoint *points, float *logits, PolicyWeights *slopes);

/* Moves the weights down the slopes, which it spoils. */
void policy_fit_step(PolicyFit *fit, const PairList *pairs, PolicyWeights *slopes, float rate);

void policy_fit_import(PolicyFit *fit, const PairList *pairs, const Policy *policy);
void policy_fit_export(const PolicyFit *fit, Policy *policy);

#endif
