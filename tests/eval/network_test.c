/* The kernels against each network's definition, worked out slowly from the referee's grid. */
#include <string.h>

#include "eval/eval.h"
#include "rules/grid.h"
#include "search/weights_file.h"
#include "support/positions.h"
#include "support/suite.h"

static bool is_on_board(const Board *board, Point point) {
    return rules_on_board(board->rules, point_x(point), point_y(point));
}

static const Shape *shapes_at(const Board *board, Point point, Direction direction) {
    return board->table->shapes[pattern_of(board->table, board_window(board, point, direction))];
}

static int16_t saturated(int64_t value) {
    return (int16_t)min64(max64(value, INT16_MIN), INT16_MAX);
}

static void scatter(void *weights, size_t size, int32_t most, Rng *rng) {
    for (size_t i = 0; i < size / sizeof(int16_t); i++)
        ((int16_t *)weights)[i] = (int16_t)(rng_below(rng, 2 * most + 1) - most);
}

/* ---- Today's network ---- */

static struct {
    bool has_features[POINT_COUNT];
    int16_t features[LAYERS][POINT_COUNT][CHANNELS];
    int16_t inputs[INPUTS], hidden[HIDDEN];
} slow;

static bool has_features(const Referee *position, const Board *board, Point point) {
    if (!referee_is_empty(position, point)) return true;
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        int32_t twos = 0;
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            twos += shapes_at(board, point, direction)[player].line >= SHAPE_NARROW_TWO;
        if (board_level(board, player, point) != LEVEL_NONE ||
            (twos > 1 && family_of(position->rules.id) == FAMILY_GOMOKU))
            return true;
    }
    return false;
}

static int16_t line_sum(const Referee *position, int32_t layer, Point point, Direction direction,
                        int32_t channel) {
    int64_t sum = 0;
    for (int32_t steps = -position->rules.size; steps <= position->rules.size; steps++) {
        const Point other = grid_walk(position, point, direction, steps);
        if (other != POINT_NONE && slow.has_features[other])
            sum += slow.features[layer][other][channel];
    }
    return saturated(sum);
}

static void work_out_point(const Network *network, const Referee *position, const Board *board,
                           int32_t layer, Point point) {
    int32_t sums[CHANNELS] = {0};
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const ShapePair pair =
            network_pair(position->rules.id, shapes_at(board, point, direction), position->to_move);
        size_t place = 0;
        while (network->pairs[place] != pair)
            if (++place == MAX_PAIRS) ck_abort_msg("the network lacks a pair of shapes");
        const NetworkRow *row =
            &network->rows[place][centre_of(board_cell(board, point), position->to_move)];
        for (int32_t i = 0; i < CHANNELS; i++) {
            sums[i] += row->terms[layer].of[i];
            if (layer > 0)
                sums[i] += (line_sum(position, layer - 1, point, direction, i) *
                                row->gates[layer - 1].of[i] +
                            GATE_ONE / 2) >>
                           15;
        }
    }
    for (int32_t i = 0; i < CHANNELS; i++)
        slow.features[layer][point][i] = (int16_t)max32((int16_t)sums[i], 0);
}

static void work_out_inputs(const Network *network, const Referee *position, const Board *board) {
    memset(&slow, 0, sizeof slow);
    for (Point point = 0; point < POINT_COUNT; point++)
        slow.has_features[point] =
            is_on_board(board, point) && has_features(position, board, point);
    for (int32_t layer = 0; layer < LAYERS; layer++) {
        int16_t *sums = &slow.inputs[(size_t)layer * 2 * CHANNELS];
        for (Point point = 0; point < POINT_COUNT; point++) {
            if (is_on_board(board, point)) work_out_point(network, position, board, layer, point);
            for (int32_t i = 0; i < CHANNELS && slow.has_features[point]; i++) {
                const int64_t feature = slow.features[layer][point][i];
                sums[i] = saturated(sums[i] + feature);
                sums[CHANNELS + i] = saturated(max64(sums[CHANNELS + i], feature * TOP_FACTOR));
            }
        }
    }
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (Level level = LEVEL_NONE; level <= LEVEL_POOF; level++)
            slow.inputs[POOLED + role * LEVEL_COUNT + level] =
                (int16_t)(min32(board->state.level_count[position->to_move ^ role][level],
                                MOST_COUNTED) *
                          COUNT_ONE);
}

static int32_t evaluate_slowly(const Network *network, const Referee *position,
                               const Board *board) {
    work_out_inputs(network, position, board);
    int64_t odds = (int64_t)network->output_bias * (ODDS_ONE / BIAS_ONE);
    for (int32_t unit = 0; unit < HIDDEN; unit++) {
        int64_t sum = 1 << 13;
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
            sum += (int64_t)network->hidden_bias[role][network_goal_step(
                       board, (Player)(position->to_move ^ role))][unit] *
                   (1 << 14);
        for (int32_t i = 0; i < INPUTS; i++)
            sum += (int64_t)slow.inputs[i] * network->hidden[i / 2][unit][i % 2];
        slow.hidden[unit] = saturated(max32((int32_t)sum >> 14, 0));
        odds += (int64_t)slow.hidden[unit] * network->output[unit];
    }
    return (int32_t)odds;
}

static int16_t favour_slowly(const Network *network, Point point) {
    int64_t favour = 0;
    for (int32_t i = 0; i < CHANNELS; i++) {
        int64_t taste = (int64_t)network->taste_bias[i] * (ODDS_ONE / BIAS_ONE);
        for (int32_t unit = 0; unit < HIDDEN; unit++)
            taste += (int64_t)slow.hidden[unit] * network->taste[unit / 2][i][unit % 2];
        favour += (int64_t)saturated((int32_t)taste >> 11) * slow.features[LAYERS - 1][point][i];
    }
    return (int16_t)((int32_t)favour >> 9);
}

/* The built-in weights, small random ones, and ones so large that sums wrap and saturate. */
START_TEST(every_kernel_gives_the_network_to_the_bit) {
    static Network network;
    static BoundNetwork bound;
    static Activations activations;
    Rng rng = rng_from_seed((uint64_t)_i);
    const VariantId id = (VariantId)(_i / 3);
    network = weights_file_built_in(family_of(id))->network;
    if (_i % 3 > 0)
        scatter(&network, offsetof(Network, pairs), _i % 3 == 1 ? 300 : INT16_MAX, &rng);
    network_bind(&network, id, &bound);
    for (int32_t round = 0; round < 2; round++) {
        const Rules rules = {id, round == 0 && _i % 4 == 0 ? MAX_SIZE : 7 + round * 2,
                             OPENING_FREE};
        const Referee position = tactical_position(rules, 8 + 14 * round, &rng);
        const Board *board = board_of(&position, NULL);
        const int32_t expected = evaluate_slowly(&network, &position, board);
        for (CpuPath path = CPU_SCALAR; path <= CPU_AVX512; path++) {
            int16_t favours[POINT_COUNT];
            ck_assert_int_eq(kernel_choose(path)->evaluate(&bound, board, &activations), expected);
            kernel_choose(path)->favour(&bound, board, &activations, &board->empty, favours);
            for (Point point = 0; point < POINT_COUNT; point++)
                if (board_is_empty(board, point) &&
                    favours[point] != favour_slowly(&network, point))
                    ck_abort_msg("%s: kernel %d, point %d", board->variant->name, path, point);
        }
    }
}
END_TEST

START_TEST(the_points_with_features_are_found_in_any_position) {
    Rng rng = rng_from_seed((uint64_t)_i);
    for (int32_t round = 0; round < 60; round++) {
        const Rules rules = {(VariantId)_i, round % 2 == 0 ? 9 : MAX_SIZE, OPENING_FREE};
        const Referee position = tactical_position(rules, round / 2, &rng);
        const Board *board = board_of(&position, NULL);
        const PointSet points = network_points(board);
        for (Point point = 0; point < POINT_COUNT; point++)
            if (set_has(&points, point) !=
                (is_on_board(board, point) && has_features(&position, board, point)))
                ck_abort_msg("%s, round %d, point %d", board->variant->name, round, point);
    }
}
END_TEST

START_TEST(the_built_in_networks_have_every_pair_of_shapes) {
    const PatternTable *table = pattern_tables[_i];
    const Network *network = &weights_file_built_in(family_of((VariantId)_i))->network;
    for (int32_t id = 0; id < PLAYER_COUNT * table->count; id++) {
        const ShapePair pair = network_pair((VariantId)_i, table->shapes[id / 2], (Player)(id % 2));
        if (network->pairs[network_find_pair(network->pairs, pair)] != pair)
            ck_abort_msg("pattern %d", id / 2);
    }
    ck_assert_int_eq(network_find_pair(network->pairs, UINT32_MAX - 1), MAX_PAIRS - 1);
}
END_TEST

/* ---- The network of version 1 ---- */

static void add_old_features(const OldNetwork *network, const Board *board, Point point,
                             Player viewer, int16_t *sums) {
    const Centre centre = centre_of(board_cell(board, point), viewer);
    for (int32_t i = 0; i < OLD_CHANNELS; i++) {
        int32_t sum = 0;
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
                sum += network->shapes[centre][role][shape_kind(
                    shapes_at(board, point, direction)[viewer ^ role])][i];
        sums[i] = (int16_t)(sums[i] + max32((int16_t)sum, 0));
    }
}

static int32_t evaluate_old_slowly(const OldNetwork *network, const Board *board) {
    int16_t inputs[OLD_INPUTS] = {0};
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        const Player player = (Player)(board->state.to_move ^ role);
        for (Point point = 0; point < POINT_COUNT; point++)
            if (is_on_board(board, point))
                add_old_features(network, board, point, player, &inputs[role * OLD_CHANNELS]);
        for (Level level = LEVEL_NONE; level <= LEVEL_POOF; level++)
            inputs[OLD_LANES + role * LEVEL_COUNT + level] =
                (int16_t)(min32(board->state.level_count[player][level], MOST_COUNTED) *
                          OLD_INPUT_ONE / 2);
    }
    int64_t odds = (int64_t)network->output_bias * OLD_HIDDEN_ONE;
    for (int32_t unit = 0; unit < HIDDEN; unit++) {
        int64_t sum = 1 << 15;
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
            sum += (int64_t)network->capture_bias[role][network_pairs_to_go(
                       board, (Player)(board->state.to_move ^ role))][unit] *
                   OLD_INPUT_ONE;
        for (int32_t i = 0; i < OLD_INPUTS; i++)
            sum += (int64_t)inputs[i] * network->hidden[i][unit];
        odds += (int64_t)max32((int16_t)(sum >> 16), 0) * network->output[unit];
    }
    return (int32_t)odds;
}

/* As every fit of version 1 did, this gives an empty point with bare lines no features. */
START_TEST(every_kernel_gives_the_old_network_to_the_bit) {
    static OldNetwork network;
    static PackedOldNetwork packed;
    Rng rng = rng_from_seed((uint64_t)_i);
    scatter(&network, sizeof network, INT16_MAX, &rng);
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        memset(network.shapes[CENTRE_EMPTY][role], 0,
               (SHAPE_ONE + 1) * sizeof network.shapes[0][0][0]);
    old_network_pack(&network, (VariantId)_i, &packed);
    for (int32_t stones = 1; stones < 30; stones += 7) {
        const Referee position = tactical_position(
            (Rules){(VariantId)_i, stones % 2 ? MAX_SIZE : 9, OPENING_FREE}, stones, &rng);
        const Board *board = board_of(&position, NULL);
        const int32_t expected = evaluate_old_slowly(&network, board);
        for (CpuPath path = CPU_SCALAR; path <= CPU_AVX512; path++)
            ck_assert_int_eq(kernel_choose(path)->evaluate_old(&packed, board), expected);
    }
}
END_TEST

/* ---- What the built-in weights see ---- */

static Score score_of(const Diagram *diagram, int32_t size) {
    static Evaluator evaluator;
    static Activations activations;
    Referee position = position_of(diagram);
    position.rules.size = size;
    const EvalConfig eval_config = {.variant = position.rules.id};
    eval_prepare(&evaluator, &eval_config,
                 weights_file_networks(weights_file_built_in(family_of(eval_config.variant))),
                 kernel_choose(CPU_AVX512));
    Board *board = board_of(&position, NULL);
    eval_load(&evaluator, &activations, board, &position);
    return eval_position(&evaluator, &activations, board);
}

START_TEST(it_sees_neither_colour_nor_empty_space_but_counts_captures) {
    const Score score = score_of(&(Diagram){"standard", "K10 M10", "L9 J7", PLAYER_1, {2, 0}}, 19);
    ck_assert_int_eq(score_of(&(Diagram){"standard", "L9 J7", "K10 M10", PLAYER_2, {0, 2}}, 19),
                     score);
    ck_assert_int_eq(score_of(&(Diagram){"standard", "L11 L13", "K12 H10", PLAYER_1, {2, 0}}, 22),
                     score);
    ck_assert_int_gt(score_of(&(Diagram){"standard", "K10 M10", "L9 J7", PLAYER_1, {8, 0}}, 19),
                     score);
    ck_assert_int_lt(score_of(&(Diagram){"standard", "K10 M10", "L9 J7", PLAYER_1, {2, 8}}, 19),
                     score);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("network");
    TCase *tests = suite_case(suite, "network");
    tcase_add_loop_test(tests, every_kernel_gives_the_network_to_the_bit, 0, 3 * VARIANT_COUNT);
    tcase_add_loop_test(tests, the_points_with_features_are_found_in_any_position, 0,
                        VARIANT_COUNT);
    tcase_add_loop_test(tests, the_built_in_networks_have_every_pair_of_shapes, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, every_kernel_gives_the_old_network_to_the_bit, 0, VARIANT_COUNT);
    tcase_add_test(tests, it_sees_neither_colour_nor_empty_space_but_counts_captures);
    return suite;
}
