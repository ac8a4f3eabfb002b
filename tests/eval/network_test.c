/* The kernels, kept up move by move, against the network's definition worked out slowly. */
#include <stdlib.h>
#include <string.h>

#include "eval/eval.h"
#include "search/weights_file.h"
#include "support/positions.h"
#include "support/scratch.h"
#include "support/suite.h"

static int16_t feature_of(const Network *network, const Board *board, Point point, Player viewer,
                          int32_t channel) {
    const Centre centre = centre_of(board_cell(board, point), viewer);
    int32_t sum = 0;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const Shape *shapes =
            board->table->shapes[pattern_of(board->table, board_window(board, point, direction))];
        sum +=
            network->shapes[centre][ROLE_OWN][shape_kind(shapes[viewer])][channel] +
            network->shapes[centre][ROLE_OTHER][shape_kind(shapes[player_other(viewer)])][channel];
    }
    return (int16_t)max32((int16_t)sum, 0);
}

static void work_out_inputs(const Network *network, const Board *board, int16_t inputs[INPUTS]) {
    memset(inputs, 0, INPUTS * sizeof *inputs);
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        const Player player = (Player)(board->state.to_move ^ role);
        int16_t *sums = &inputs[role * CHANNELS];
        for (Point point = 0; point < POINT_COUNT; point++)
            for (int32_t i = 0;
                 i < CHANNELS && rules_on_board(board->rules, point_x(point), point_y(point)); i++)
                sums[i] = (int16_t)(sums[i] + feature_of(network, board, point, player, i));
        for (Level level = LEVEL_NONE; level <= LEVEL_POOF; level++)
            inputs[LANES + role * LEVEL_COUNT + level] =
                (int16_t)(min32(board->state.level_count[player][level], MOST_COUNTED) * COUNT_ONE);
    }
}

static int32_t evaluate_slowly(const Network *network, const Board *board) {
    int16_t inputs[INPUTS];
    work_out_inputs(network, board, inputs);
    int64_t odds = network->output_bias * HIDDEN_ONE;
    for (int32_t unit = 0; unit < HIDDEN; unit++) {
        int64_t sum = 1 << 15;
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
            const int32_t captured = board->state.captured[board->state.to_move ^ role];
            sum += network->capture_bias[role][network_capture_step(board->variant->capture_goal,
                                                                    captured)][unit] *
                   INPUT_ONE;
        }
        for (int32_t i = 0; i < INPUTS; i++)
            sum += inputs[i] * network->hidden[i][unit];
        odds += max32((int16_t)(sum >> 16), 0) * network->output[unit];
    }
    return (int32_t)odds;
}

/* Weights of every size, so that sums wrap. */
static const Network *wild_network(Rng *rng) {
    static union {
        Network network;
        int16_t numbers[sizeof(Network) / sizeof(int16_t)];
    } wild;
    for (size_t i = 0; i < COUNT_OF(wild.numbers); i++)
        wild.numbers[i] = (int16_t)rng_next(rng);
    return &wild.network;
}

static void compare_kernels(const Network *network, const PackedNetwork *packed,
                            Accumulator pools[CPU_PATH_COUNT], Board *board) {
    const int32_t expected = evaluate_slowly(network, board);
    for (CpuPath path = CPU_SCALAR; path <= CPU_AVX512; path++)
        if (cpu_has(path) && kernel_choose(path)->evaluate(&pools[path], packed, board) != expected)
            ck_abort_msg("%s, ply %d: kernel %d", board->variant->name, board->state.ply, path);
}

START_TEST(every_kernel_follows_the_board_to_the_bit) {
    static PackedNetwork packed;
    static Accumulator pools[CPU_PATH_COUNT];
    static Referee line[64];
    Undo undos[COUNT_OF(line)];
    Rng rng = rng_from_seed((uint64_t)_i);
    const VariantId id = (VariantId)(_i / 2);
    const Network *network =
        _i % 2 == 0 ? &weights_file_built_in(family_of(id))->network : wild_network(&rng);
    line[0] = tactical_position((Rules){id, _i % 3 == 0 ? MAX_SIZE : 8, OPENING_FREE}, 20, &rng);
    Board *board = board_of(&line[0], NULL);
    network_pack(network, id, &packed);
    for (CpuPath path = CPU_SCALAR; path <= CPU_AVX512; path++)
        kernel_choose(path)->load(&pools[path], &packed, board);
    for (size_t depth = 0, i = 0; i < 150; i++) {
        if (depth > 0 && (referee_is_over(&line[depth]) || depth + 1 == COUNT_OF(line) ||
                          rng_below(&rng, 3) == 0)) {
            board_unmake(board, &undos[--depth]);
        } else {
            const Point move = tactical_move(&line[depth], &rng);
            for (CpuPath path = CPU_SCALAR; path <= CPU_AVX512; path++)
                accumulator_rewind(&pools[path], board);
            board_make(board, move, &undos[depth]);
            line[depth + 1] = line[depth];
            referee_play(&line[++depth], move);
        }
        if (rng_below(&rng, 4) == 0) compare_kernels(network, &packed, pools, board);
    }
    ck_assert(board_is_consistent(board) &&
              same_position(board, &line[board->state.ply - line[0].ply]));
}
END_TEST

static Score score_of(const Diagram *diagram, int32_t size) {
    static Evaluator evaluator;
    static Accumulator accumulator;
    Referee position = position_of(diagram);
    position.rules.size = size;
    const EvalConfig eval_config = {.variant = position.rules.id};
    eval_prepare(&evaluator, &eval_config,
                 &weights_file_built_in(family_of(eval_config.variant))->network,
                 kernel_choose(CPU_AVX512));
    Board *board = board_of(&position, NULL);
    eval_load(&evaluator, &accumulator, board, &position);
    return eval_position(&evaluator, &accumulator, board);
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

static const struct {
    size_t size, flipped;
    const char *says;
} damages[] = {
    {0, 0, "not a Pentad weights file"},
    {sizeof(Model), 1, "not a Pentad weights file"},
    {sizeof(Model), offsetof(Model, version) + 1, "of version 257"},
    {sizeof(Model), offsetof(Model, family), "wrong checksum"},
    {sizeof(Model), sizeof(Model) / 2, "wrong checksum"},
    {sizeof(Model) - 1, sizeof(Model), "too short"},
    {sizeof(Model) + 1, sizeof(Model), "too long"},
};

START_TEST(a_damaged_file_is_refused) {
    static uint8_t bytes[sizeof(Model) + 1];
    Error error;
    memcpy(bytes, weights_file_built_in((Family)(_i % 2)), sizeof(Model));
    scratch_write("weights", bytes, sizeof(Model));
    Model *model = weights_file_read("weights", &error);
    ck_assert_msg(model != NULL, "%s", error.message);
    ck_assert((weights_file_check_rules(model, rules_named("keryo"), &error) == STATUS_OK) ==
              (_i % 2 == FAMILY_PENTE));
    free(model);
    bytes[damages[_i].flipped] ^= 1;
    scratch_write("weights", bytes, damages[_i].size);
    ck_assert(weights_file_read("weights", &error) == NULL);
    ck_assert_msg(strstr(error.message, damages[_i].says) != NULL, "%s", error.message);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("network");
    TCase *tests = scratch_case(suite, "network");
    tcase_add_loop_test(tests, every_kernel_follows_the_board_to_the_bit, 0, 2 * VARIANT_COUNT);
    tcase_add_test(tests, it_sees_neither_colour_nor_empty_space_but_counts_captures);
    tcase_add_loop_test(tests, a_damaged_file_is_refused, 0, COUNT_OF(damages));
    return suite;
}
