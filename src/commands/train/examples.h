/* examples.h: positions as the network sees them, each with what a search made of it. */
#ifndef PENTAD_COMMANDS_TRAIN_EXAMPLES_H
#define PENTAD_COMMANDS_TRAIN_EXAMPLES_H

#include "base/buffer.h"
#include "commands/train/training_game.h"
#include "eval/network.h"
#include "eval/weights.h"
#include "suggest/policy.h"

/* Every pair of shapes that a variant of one family has. */
typedef struct {
    ShapePair pairs[MAX_PAIRS]; /* as in a Network */
    int32_t count;
    int32_t kinds[MAX_PAIRS][ROLE_COUNT];
    uint16_t of_pattern[VARIANT_COUNT][PLAYER_COUNT][MAX_PATTERNS]; /* by the mover */
} PairList;

void pair_list_make(Family family, PairList *list);

typedef struct {
    uint16_t rows[DIRECTION_COUNT]; /* the place of each line's pair * CENTRE_COUNT + the Centre */
    uint16_t point;
    uint8_t levels[ROLE_COUNT];
} ExamplePoint;

enum { NO_BEST = -1 };

/* Its points are those with features, up to `featured`, and the moves, from `first_move` on. */
typedef struct {
    size_t first_point;
    int32_t first_move, featured, point_count;
    int32_t best;  /* the place among the points of the search's move; or NO_BEST */
    bool is_rated; /* the search evaluates such positions */
    float target;  /* the mover's chance */
    Pressure pressure;
    int16_t recent[RECENT_MOVES];
    int32_t goal_steps[ROLE_COUNT];
    int16_t counts[ROLE_COUNT][LEVEL_SLOTS];
} Example;

/* All zero when new. */
typedef struct {
    Buffer examples, points;
} Examples;

/* The mover's chance at each ply: the search's opinion, blended with its later ones and the result
 * for as long as its own moves were played. */
void examples_targets(const TrainingGame *game, float targets[MAX_TRAINING_PLIES]);

/* Adds the game's searched positions and branches, by playing them out on the board. */
Status examples_add_game(Examples *examples, const PairList *pairs, const TrainingGame *game,
                         Board *board, Error *error);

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
