/* old_network.h: the network in weights of version 1, which judges positions but not moves.
 *
 * It has one layer of features, which are summed over the board from each player's side. */
#ifndef PENTAD_EVAL_OLD_NETWORK_H
#define PENTAD_EVAL_OLD_NETWORK_H

#include "eval/network.h"

enum {
    OLD_CHANNELS = 16, /* features of a point, as one player sees it */
    OLD_LANES = PLAYER_COUNT * OLD_CHANNELS,
    OLD_INPUTS = OLD_LANES + PLAYER_COUNT * LEVEL_COUNT,
};

/* An input times a weight has the hidden unit, at OLD_HIDDEN_ONE, in its upper half. */
enum {
    OLD_INPUT_ONE = 1024,
    OLD_HIDDEN_ONE = 64,
    OLD_ODDS_ONE = OLD_HIDDEN_ONE * 2048,
};

typedef struct {
    int16_t shapes[CENTRE_COUNT][ROLE_COUNT][SHAPE_KINDS][OLD_CHANNELS];
    /* The inputs are the mover's features, the opponent's, and likewise their level counts. */
    int16_t hidden[OLD_INPUTS][HIDDEN];
    int16_t capture_bias[ROLE_COUNT][GOAL_STEPS][HIDDEN];
    int16_t output[HIDDEN];
    int16_t output_bias;
} OldNetwork;

/* The first player's view, then the second's. */
typedef struct {
    _Alignas(64) int16_t lanes[OLD_LANES];
} OldFeatures;

/* One 32-bit number for each hidden unit, or a pair of 16-bit ones. */
typedef union {
    _Alignas(64) int32_t wide[HIDDEN];
    int16_t pairs[HIDDEN][2];
} OldUnits;

/* An OldNetwork laid out for one variant's patterns and for the kernels. */
typedef struct {
    OldUnits hidden[PLAYER_COUNT][OLD_INPUTS / 2]; /* by the mover; inputs by player, in pairs */
    OldUnits capture_bias[ROLE_COUNT][GOAL_STEPS];
    OldUnits output; /* each weight beside a zero, so that it meets only a unit's upper half */
    int32_t output_bias;
    OldFeatures of_pattern[CELL_EDGE][MAX_PATTERNS]; /* by what is on the point */
} PackedOldNetwork;

void old_network_pack(const OldNetwork *network, VariantId variant, PackedOldNetwork *packed);

/* The stones, and the points in line with one within four. The shapes of the rest add nothing. */
PointSet old_network_points(const Board *board);

#endif
