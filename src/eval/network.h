/* network.h: the learned evaluation: its weights, and the form in which a search uses them.
 *
 * Each point adds up a vector for each of its shapes, and keeps the positive part, so that lines
 * which cross can count for more than their sum. Those features, summed over the board, go with
 * the level counts and the captures through one hidden layer. docs/learning.md has the details. */
#ifndef PENTAD_EVAL_NETWORK_H
#define PENTAD_EVAL_NETWORK_H

#include "board/board.h"

enum {
    CHANNELS = 16, /* features of a point, as one player sees it */
    LANES = PLAYER_COUNT * CHANNELS,
    INPUTS = LANES + PLAYER_COUNT * LEVEL_COUNT,
    HIDDEN = 32,
    CAPTURE_STEPS = 6, /* pairs from the goal: 1 to 5, and 0 where there is no goal */
    MOST_COUNTED = 4,  /* points of one level */
};

/* What stands for 1 in each kind of number. An input times a weight has the hidden unit, at
 * HIDDEN_ONE, in its upper half. */
enum {
    FEATURE_ONE = 128,
    INPUT_ONE = 1024, /* so a sum of features counts an eighth */
    COUNT_ONE = INPUT_ONE / 2,
    WEIGHT_ONE = 4096,
    HIDDEN_ONE = INPUT_ONE * WEIGHT_ONE >> 16,
    OUTPUT_WEIGHT_ONE = 2048,
    OUTPUT_ONE = HIDDEN_ONE * OUTPUT_WEIGHT_ONE,
};

/* What is on a point, as one player sees it. */
typedef enum { CENTRE_EMPTY, CENTRE_OWN, CENTRE_OTHER, CENTRE_COUNT } Centre;

static inline Centre centre_of(Cell cell, Player viewer) {
    if (cell == CELL_EMPTY) return CENTRE_EMPTY;
    return cell == cell_of(viewer) ? CENTRE_OWN : CENTRE_OTHER;
}

/* Nothing in it depends on the variant, the board's size or the colours. */
typedef struct {
    int16_t shapes[CENTRE_COUNT][ROLE_COUNT][SHAPE_KINDS][CHANNELS];
    /* The inputs are the mover's features, the opponent's, and likewise their level counts. */
    int16_t hidden[INPUTS][HIDDEN];
    int16_t capture_bias[ROLE_COUNT][CAPTURE_STEPS][HIDDEN]; /* biases, at WEIGHT_ONE */
    int16_t output[HIDDEN];
    int16_t output_bias; /* at OUTPUT_WEIGHT_ONE */
} Network;

/* The first player's view, then the second's. */
typedef struct {
    _Alignas(64) int16_t lanes[LANES];
} Features;

/* One 32-bit number for each hidden unit, or a pair of 16-bit ones. */
typedef union {
    _Alignas(64) int32_t wide[HIDDEN];
    int16_t pairs[HIDDEN][2];
} Units;

/* A Network laid out for one variant's patterns and for the kernels. */
typedef struct {
    Units hidden[PLAYER_COUNT][INPUTS / 2]; /* by the side to move; inputs by player, in pairs */
    Units capture_bias[ROLE_COUNT][CAPTURE_STEPS];
    Units output; /* each weight beside a zero, so that it meets only a unit's upper half */
    int32_t output_bias;
    Features of_pattern[CELL_EDGE][MAX_PATTERNS]; /* by what is on the point */
} PackedNetwork;

void network_pack(const Network *network, VariantId variant, PackedNetwork *packed);

static inline int32_t network_capture_step(int32_t goal, int32_t captured) {
    return goal == 0 ? 0 : clamp32((goal - captured + 1) / 2, 1, CAPTURE_STEPS - 1);
}

static inline void network_count_inputs(const Board *board, Player player,
                                        int16_t inputs[LEVEL_SLOTS]) {
    const int16_t *counts = board->state.level_count[player];
#pragma GCC unroll 1 /* or the compiler unrolls it before it can be vectorised */
    for (int32_t i = 0; i < LEVEL_SLOTS; i++)
        inputs[i] = (int16_t)((counts[i] < MOST_COUNTED ? counts[i] : MOST_COUNTED) * COUNT_ONE);
}

#endif
