/* network.h: the learned evaluation, which judges a position and each move in it.
 *
 * Each point that matters gets features from the shapes on its four lines. Those are added up
 * along every line of the board, and each point then gets new features from the sums of its own
 * lines: so a point knows what else can be made in line with it. The sums and the greatest of all
 * features go through one hidden layer, which gives the odds of winning, and also says which
 * features make a good move just now. docs/learning.md has the details. */
#ifndef PENTAD_EVAL_NETWORK_H
#define PENTAD_EVAL_NETWORK_H

#include "board/board.h"

enum {
    LAYERS = 4,
    CHANNELS = 16, /* features of a point in one layer */
    POOLED = 2 * LAYERS * CHANNELS,
    INPUTS = POOLED + PLAYER_COUNT * LEVEL_COUNT,
    HIDDEN = 32,
    GOAL_STEPS = 6,
    MOST_COUNTED = 4, /* points of one level */
    MAX_PAIRS = 576,
    LINE_COUNT = DIRECTION_COUNT * STRIP_COUNT,
};

/* What stands for 1 in each kind of number. */
enum {
    FEATURE_ONE = 128,
    GATE_ONE = 1 << 15,
    INPUT_ONE = 2048, /* so a sum of features counts a sixteenth */
    TOP_FACTOR = 4,   /* and the greatest feature a quarter */
    COUNT_ONE = INPUT_ONE / 2,
    WEIGHT_ONE = 2048,
    HIDDEN_ONE = 256,
    TASTE_ONE = 256,
    BIAS_ONE = 256,
    ODDS_ONE = HIDDEN_ONE * WEIGHT_ONE,
    FAVOUR_ONE = 64,
};

/* What is on a point, as one player sees it. */
typedef enum { CENTRE_EMPTY, CENTRE_OWN, CENTRE_OTHER, CENTRE_COUNT } Centre;

static inline Centre centre_of(Cell cell, Player viewer) {
    if (cell == CELL_EMPTY) return CENTRE_EMPTY;
    return cell == cell_of(viewer) ? CENTRE_OWN : CENTRE_OTHER;
}

typedef struct {
    _Alignas(32) int16_t of[CHANNELS];
} Features;

/* What one line through a point adds to its features. */
typedef struct {
    Features terms[LAYERS];
    Features gates[LAYERS - 1]; /* by which the line's sum from the layer before is multiplied */
} NetworkRow;

/* Renju's fouls make the same shapes mean other things, so each of its sides has its own rows. */
typedef enum { SEAT_EITHER, SEAT_RENJU_BLACK, SEAT_RENJU_WHITE } RenjuSeat;

/* In base SHAPE_KINDS: the mover's RenjuSeat, the mover's kind of shape on a line, the opponent's.
 */
typedef uint32_t ShapePair;

static inline ShapePair network_pair(VariantId variant, const Shape shapes[PLAYER_COUNT],
                                     Player mover) {
    const LineRule *rules = variant_get(variant)->line;
    int32_t seat = rules[mover] == LINE_RENJU_BLACK ? SEAT_RENJU_BLACK : SEAT_EITHER;
    if (rules[player_other(mover)] == LINE_RENJU_BLACK) seat = SEAT_RENJU_WHITE;
    return (ShapePair)((seat * SHAPE_KINDS + shape_kind(shapes[mover])) * SHAPE_KINDS +
                       shape_kind(shapes[player_other(mover)]));
}

/* Nothing in it depends on the board's size. The weights of two neighbouring inputs
 * lie side by side, as the kernels multiply them. */
typedef struct {
    NetworkRow rows[MAX_PAIRS][CENTRE_COUNT];
    int16_t hidden[INPUTS / 2][HIDDEN][2];
    int16_t taste[HIDDEN / 2][CHANNELS][2]; /* from the hidden units to what a feature is worth */
    int16_t output[HIDDEN];
    int16_t hidden_bias[ROLE_COUNT][GOAL_STEPS][HIDDEN];
    int16_t taste_bias[CHANNELS];
    int16_t output_bias;
    int16_t spare[15];          /* zero */
    ShapePair pairs[MAX_PAIRS]; /* that the rows are for: rising, and then UINT32_MAX */
} Network;

/* The place of a pair among the `pairs` of a Network. Any that is missing gets the last. */
int32_t network_find_pair(const ShapePair pairs[MAX_PAIRS], ShapePair pair);

/* One for each direction, in units of ROW_UNIT bytes, by which an address can be scaled for free.
 */
typedef struct {
    uint16_t of[DIRECTION_COUNT];
} Offsets;

enum { ROW_UNIT = 8 };

/* A Network, and where the kernels find things for one variant. */
typedef struct {
    const Network *network;
    uint16_t rows[PLAYER_COUNT][CELL_EDGE]
                 [MAX_PATTERNS]; /* by the mover and what is on the point */
    Offsets lines[POINT_COUNT];  /* among those of one layer */
} BoundNetwork;

void network_bind(const Network *network, VariantId variant, BoundNetwork *bound);

/* What an evaluation leaves behind, from which the moves are judged. */
typedef struct {
    Features lines[LAYERS - 1][LINE_COUNT];
    Features last[POINT_COUNT]; /* the last layer's, of the `points` */
    _Alignas(32) int16_t hidden[HIDDEN];
    PointSet points;
    uint64_t key; /* of the position */
} Activations;

/* The points that have features: the stones, those where a player has a priority level, and in
 * games without captures, which are quieter, also those where a player can make two open twos. */
PointSet network_points(const Board *board);

static inline int32_t network_line(Point point, Direction direction) {
    return (int32_t)direction * STRIP_COUNT + point_addresses[point].places[direction].strip;
}

/* The pairs that the player must still capture, from 1 to 5; or 0 where captures cannot win. */
static inline int32_t network_pairs_to_go(const Board *board, Player player) {
    const int32_t goal = board->variant->capture_goal;
    if (goal == 0) return 0;
    return clamp32((goal - board->state.captured[player] + 1) / 2, 1, GOAL_STEPS - 1);
}

/* Which of the hidden biases a player has. Where captures cannot win, the goal is as far off as it
 * gets. Where there are none, the biases tell Renju's Black from any other player. */
static inline int32_t network_goal_step(const Board *board, Player player) {
    const Variant *variant = board->variant;
    if (variant->longest_capture == 0) return variant->line[player] == LINE_RENJU_BLACK;
    return variant->capture_goal > 0 ? network_pairs_to_go(board, player) : GOAL_STEPS - 1;
}

/* Of each level, how many points the player has, up to MOST_COUNTED, times `one`. */
static inline void network_count_inputs(const Board *board, Player player, int16_t one,
                                        int16_t inputs[LEVEL_SLOTS]) {
    const int16_t *counts = board->state.level_count[player];
#pragma GCC unroll 1 /* or the compiler unrolls it before it can be vectorised */
    for (int32_t i = 0; i < LEVEL_SLOTS; i++)
        inputs[i] = (int16_t)((counts[i] < MOST_COUNTED ? counts[i] : MOST_COUNTED) * one);
}

#endif
