/* plain_policy.c: a policy that is a plain sum over the parts of each shape. */
#include <string.h>

#include "suggest/policy.h"

/* What each feature of a point adds to its urgency. docs/learning.md says how they were fitted. */
typedef struct {
    int16_t line[LINE_SHAPE_COUNT];
    int16_t risk[RISK_POOF + 1];
    int16_t threat, capture;
    int16_t level[LEVEL_COUNT];
} FeatureWeights;

typedef struct {
    FeatureWeights making, blocking; /* the mover's own features, and the opponent's */
} LinearPolicy;

static const LinearPolicy pente_linear = {
    .making = {.line = {0, 18, 6, 23, 51, 112, 97, 115, 83, 174, 184, 332, 0, 2000},
               .risk = {0, -46, -141, -300},
               .threat = -42,
               .capture = 166,
               .level = {0, 173, 181, 207, 216, 150, 246, 238, 281, 0, 2000, 0}},
    .blocking = {.line = {0, -10, -9, -2, 5, 19, 13, 43, 47, 82, 92, 181, 0, 1000},
                 .risk = {0, -9, -34, 0},
                 .threat = -83,
                 .capture = 112,
                 .level = {0, 146, 79, 153, 98, 87, 131, 161, 175, 0, 500, 0}},
};

static const LinearPolicy gomoku_linear = {
    .making = {.line = {0, 3, 13, 33, 84, 127, 158, 149, 214, 301, 211, 422, 0, 2000},
               .level = {0, 0, 72, 0, 125, 69, 194, 0, 396, -400, 2000, 0}},
    .blocking = {.line = {0, 0, 3, 8, 33, 49, 57, 72, 92, 156, 148, 244, 0, 1000},
                 .level = {0, 0, 54, 0, 96, 61, 225, 0, 186, 100, 500, 0}},
};

static int32_t weights_of(const FeatureWeights *weights, Shape shape) {
    return weights->line[shape.line] + weights->risk[shape.risk] +
           weights->threat * shape.threatens + weights->capture * shape.captures / SHORTEST_CAPTURE;
}

void policy_plain(Policy *policy, bool has_captures) {
    const LinearPolicy *linear = has_captures ? &pente_linear : &gomoku_linear;
    memset(policy->beside, 0, sizeof policy->beside);
    for (Pressure pressure = PRESSURE_NONE; pressure <= PRESSURE_THREAT; pressure++) {
        for (int32_t kind = 0; kind < SHAPE_KINDS; kind++) {
            const Shape shape = shape_of_kind(kind);
            policy->shapes[pressure][ROLE_OWN][kind] = (int16_t)weights_of(&linear->making, shape);
            policy->shapes[pressure][ROLE_OTHER][kind] =
                (int16_t)weights_of(&linear->blocking, shape);
        }
        for (Level own = LEVEL_NONE; own <= LEVEL_POOF; own++)
            for (Level other = LEVEL_NONE; other <= LEVEL_POOF; other++)
                policy->levels[pressure][own][other] =
                    (int16_t)(linear->making.level[own] + linear->blocking.level[other]);
    }
}
