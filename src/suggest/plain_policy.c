/* plain_policy.c: a policy that is a plain sum over the parts of each shape. */
#include <string.h>

#include "suggest/policy.h"

/* What each feature of a point adds to its urgency. docs/learning.md says how they were fitted. */
typedef struct {
    int16_t line[LINE_SHAPE_COUNT];
    int16_t risk[RISK_POOF + 1];
    int16_t threat, capture;
    int16_t level[LEVEL_COUNT];
} Appeal;

typedef struct {
    Appeal making, blocking; /* the mover's own features, and the opponent's */
} Taste;

static const Taste pente_taste = {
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

static const Taste gomoku_taste = {
    .making = {.line = {0, 3, 13, 33, 84, 127, 158, 149, 214, 301, 211, 422, 0, 2000},
               .level = {0, 0, 72, 0, 125, 69, 194, 0, 396, -400, 2000, 0}},
    .blocking = {.line = {0, 0, 3, 8, 33, 49, 57, 72, 92, 156, 148, 244, 0, 1000},
                 .level = {0, 0, 54, 0, 96, 61, 225, 0, 186, 100, 500, 0}},
};

static int32_t appeal_of(const Appeal *appeal, Shape shape) {
    return appeal->line[shape.line] + appeal->risk[shape.risk] + appeal->threat * shape.threatens +
           appeal->capture * shape.captures / SHORTEST_CAPTURE;
}

void urgency_plain_policy(Policy *policy, bool has_captures) {
    const Taste *taste = has_captures ? &pente_taste : &gomoku_taste;
    memset(policy->beside, 0, sizeof policy->beside);
    for (Mood mood = MOOD_CALM; mood <= MOOD_PRESSED; mood++) {
        for (int32_t kind = 0; kind < SHAPE_KINDS; kind++) {
            const Shape shape = shape_of_kind(kind);
            policy->shapes[mood][ROLE_OWN][kind] = (int16_t)appeal_of(&taste->making, shape);
            policy->shapes[mood][ROLE_OTHER][kind] = (int16_t)appeal_of(&taste->blocking, shape);
        }
        for (Level own = LEVEL_NONE; own <= LEVEL_POOF; own++)
            for (Level other = LEVEL_NONE; other <= LEVEL_POOF; other++)
                policy->levels[mood][own][other] =
                    (int16_t)(taste->making.level[own] + taste->blocking.level[other]);
    }
}
