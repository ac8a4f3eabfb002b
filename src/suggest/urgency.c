#include "suggest/urgency.h"

/* What each feature of a point adds to its urgency. docs/strength.md says how they were fitted. */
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
    .making = {.line = {0, 0, 10, 20, 50, 60, 70, 70, 140, 160, 120, 400, 0, 2000},
               .risk = {0, -30, -100, -400},
               .threat = 90,
               .capture = 250,
               .level = {0, 0, 0, 0, 0, 0, 100, 0, 200, 0, 2000, 0}},
    .blocking = {.line = {0, 0, 5, 10, 25, 30, 35, 40, 80, 100, 80, 250, 0, 1000},
                 .risk = {0, 0, 0, 0},
                 .threat = 30,
                 .capture = 150,
                 .level = {0, 0, 0, 0, 0, 0, 50, 0, 100, 0, 500, 0}},
};

static const Taste gomoku_taste = {
    .making = {.line = {0, 0, 10, 20, 50, 60, 70, 70, 140, 160, 120, 400, 0, 2000},
               .level = {0, 0, 0, 0, 0, 0, 100, 0, 200, -600, 2000, 0}},
    .blocking = {.line = {0, 0, 5, 10, 25, 30, 35, 40, 80, 100, 80, 250, 0, 1000},
                 .level = {0, 0, 0, 0, 0, 0, 50, 0, 100, -100, 500, 0}},
};

static int32_t appeal_of(const Appeal *appeal, Shape shape) {
    return appeal->line[shape.line] + appeal->risk[shape.risk] + appeal->threat * shape.threatens +
           appeal->capture * shape.captures / SHORTEST_CAPTURE;
}

void urgency_prepare(Urgencies *urgencies, VariantId variant) {
    const Taste *taste = variant_get(variant)->longest_capture > 0 ? &pente_taste : &gomoku_taste;
    const PatternTable *table = pattern_tables[variant];
    for (Player mover = PLAYER_1; mover <= PLAYER_2; mover++) {
        const Player enemy = player_other(mover);
        for (Level level = 0; level <= LEVEL_POOF; level++) {
            urgencies->of_level[mover][mover][level] = taste->making.level[level];
            urgencies->of_level[mover][enemy][level] = taste->blocking.level[level];
        }
        for (int32_t id = 0; id < table->count; id++)
            urgencies->of_pattern[mover][id] =
                (int16_t)(appeal_of(&taste->making, table->shapes[id][mover]) +
                          appeal_of(&taste->blocking, table->shapes[id][enemy]));
    }
}
