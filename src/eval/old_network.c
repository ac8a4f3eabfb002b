#include "eval/old_network.h"

static void wire_pattern(const OldNetwork *network, const Shape shapes[PLAYER_COUNT], int32_t id,
                         PackedOldNetwork *packed) {
    const int32_t kinds[PLAYER_COUNT] = {shape_kind(shapes[PLAYER_1]),
                                         shape_kind(shapes[PLAYER_2])};
    for (Cell cell = CELL_EMPTY; cell <= CELL_PLAYER_2; cell++) {
        for (Player viewer = PLAYER_1; viewer <= PLAYER_2; viewer++) {
            const Centre centre = centre_of(cell, viewer);
            const int16_t *restrict own = network->shapes[centre][ROLE_OWN][kinds[viewer]];
            const int16_t *restrict other =
                network->shapes[centre][ROLE_OTHER][kinds[player_other(viewer)]];
            int16_t *restrict lanes = &packed->of_pattern[cell][id].lanes[viewer * OLD_CHANNELS];
            for (int32_t i = 0; i < OLD_CHANNELS; i++)
                lanes[i] = (int16_t)(own[i] + other[i]);
        }
    }
}

/* The network's input that the kernels' input `index` is, with the given side to move. */
static int32_t input_for(int32_t index, Player to_move) {
    if (to_move == PLAYER_1) return index;
    if (index < OLD_LANES) return (index + OLD_CHANNELS) % OLD_LANES;
    return OLD_LANES + (index - OLD_LANES + LEVEL_COUNT) % (OLD_INPUTS - OLD_LANES);
}

void old_network_pack(const OldNetwork *network, VariantId variant, PackedOldNetwork *packed) {
    const PatternTable *table = pattern_tables[variant];
    for (int32_t id = 0; id < table->count; id++)
        wire_pattern(network, table->shapes[id], id, packed);
    for (Player to_move = PLAYER_1; to_move <= PLAYER_2; to_move++) {
        for (int32_t i = 0; i < OLD_INPUTS; i++) {
            const int16_t *weights = network->hidden[input_for(i, to_move)];
            for (int32_t unit = 0; unit < HIDDEN; unit++)
                packed->hidden[to_move][i / 2].pairs[unit][i % 2] = weights[unit];
        }
    }
    for (int32_t unit = 0; unit < HIDDEN; unit++) {
        enum { ROUNDING = 1 << 14 }; /* twice this is half of what the lower half holds */
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
            for (int32_t step = 0; step < GOAL_STEPS; step++)
                packed->capture_bias[role][step].wide[unit] =
                    network->capture_bias[role][step][unit] * OLD_INPUT_ONE + ROUNDING;
        packed->output.pairs[unit][0] = 0;
        packed->output.pairs[unit][1] = network->output[unit];
    }
    packed->output_bias = network->output_bias * OLD_HIDDEN_ONE;
}

PointSet old_network_points(const Board *board) {
    const PointSet stones = board_stones(board);
    PointSet points = {{0}};
    Point stone = POINT_NONE;
    for (SetWalk walk = set_walk(&stones); set_next(&walk, &stone);)
        set_add_all(&points, &point_stars[SPAN_FOUR][stone]);
    set_keep_only(&points, &board->points);
    return points;
}
