/* examples.h: positions as the network sees them, each with the chance that it should give. */
#ifndef PENTAD_COMMANDS_TRAIN_EXAMPLES_H
#define PENTAD_COMMANDS_TRAIN_EXAMPLES_H

#include "base/buffer.h"
#include "commands/train/training_game.h"
#include "eval/network.h"

/* A point that may have features: each direction's PatternId * CELL_EDGE + the point's Cell. */
typedef struct {
    uint16_t rows[DIRECTION_COUNT];
} ExamplePoint;

typedef struct {
    size_t first_point;
    int32_t point_count;
    Player mover;
    float target;
    int32_t capture_steps[ROLE_COUNT];
    int16_t counts[ROLE_COUNT][LEVEL_SLOTS];
} Example;

typedef struct {
    Buffer examples, points;
    bool is_busy[MAX_PATTERNS];
} Examples;

void examples_start(Examples *examples, VariantId variant);

/* An empty point with only such shapes has no features, so a board's size does not matter. */
static inline bool shape_is_idle(Shape shape) {
    return shape_kind(shape) <= SHAPE_ONE;
}

/* The mover's chance at each ply: the search's opinion, blended with its later ones and the result
 * for as long as its own moves were played. */
void examples_targets(const TrainingGame *game, float targets[MAX_TRAINING_PLIES]);

Status examples_add(Examples *examples, const Board *board, float target, Error *error);

static inline size_t examples_count(const Examples *examples) {
    return examples->examples.used / sizeof(Example);
}

static inline Example *examples_list(const Examples *examples) {
    return (Example *)(void *)examples->examples.bytes;
}

static inline const ExamplePoint *examples_points(const Examples *examples,
                                                  const Example *example) {
    return &((const ExamplePoint *)(const void *)examples->points.bytes)[example->first_point];
}

void examples_free(Examples *examples);

#endif
