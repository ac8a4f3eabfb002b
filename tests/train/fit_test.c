/* The network in floats, against the kernels and against its own slopes; and the regression. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "commands/train/network_fit.h"
#include "commands/train/policy_fit.h"
#include "commands/train/regression.h"
#include "search/weights_file.h"
#include "suggest/suggest.h"
#include "support/positions.h"
#include "support/suite.h"

static Model model;
static PairList pairs;
static NetworkFit fit;
static NetworkPass pass;

static void import(Family family) {
    model = *weights_file_built_in(family);
    pair_list_make(family, &pairs);
    network_fit_import(&fit, &pairs, &model.network);
}

START_TEST(importing_weights_changes_none_of_them) {
    static Model copy;
    static PolicyFit policy;
    import((Family)_i);
    policy_fit_import(&policy, &pairs, &model.policy);
    network_fit_export(&fit, &pairs, &copy.network);
    policy_fit_export(&policy, &copy.policy);
    ck_assert(memcmp(&copy.network, &model.network, sizeof copy.network) == 0);
    ck_assert(memcmp(&copy.policy, &model.policy, sizeof copy.policy) == 0);
}
END_TEST

/* One example: the position before the last move, which is taken for the search's. */
static Examples examples_of(Rules rules, const char *moves, Board *board) {
    static TrainingGame game;
    game = (TrainingGame){1, rules, .winner = PLAYER_1};
    for (Point move = POINT_NONE; (move = next_point(rules, &moves)) != POINT_NONE;)
        game.plies[game.length++] = (TrainingPly){(int16_t)move, POINT_NONE, 0};
    game.plies[game.length - 1].best = game.plies[game.length - 1].move;
    Examples examples = {0};
    ck_assert_int_eq(examples_add_game(&examples, &pairs, &game, board, &(Error){0}), STATUS_OK);
    ck_assert_uint_eq(examples_count(&examples), 1);
    return examples;
}

static const struct {
    const char *rules, *moves, *last;
} positions[] = {
    {"standard", "K10 L9 N10 M9 K9 L11 L10 M10", " K8"},
    {"keryo", "B2 C3 C2 D2 E5", " B4"},
    {"renju", "h8 h9 j9 i9 g9 i7 i10", " f8"},
};

static Examples examples_at(size_t row) {
    char moves[128];
    const Rules rules = rules_named(positions[row].rules);
    const Referee start = referee_start(rules);
    (void)snprintf(moves, sizeof moves, "%s%s", positions[row].moves, positions[row].last);
    import(family_of(rules.id));
    return examples_of(rules, moves, board_of(&start, NULL));
}

START_TEST(the_floats_say_what_the_kernels_do) {
    static BoundNetwork bound;
    static Activations activations;
    Examples examples = examples_at((size_t)_i);
    const Example *example = examples_list(&examples);
    const ExamplePoint *points = examples_points(&examples, example);
    network_pass_forward(&fit.weights, example, points, &pass);

    const Referee position = position_after(rules_named(positions[_i].rules), positions[_i].moves);
    const Board *board = board_of(&position, NULL);
    const Kernel *kernel = kernel_choose(CPU_AVX512);
    int16_t favours[POINT_COUNT];
    network_bind(&model.network, position.rules.id, &bound);
    ck_assert_double_eq_tol(pass.odds,
                            (double)kernel->evaluate(&bound, board, &activations) / ODDS_ONE, 0.1);
    kernel->favour(&bound, board, &activations, &board->empty, favours);
    ck_assert_int_gt(example->point_count, example->first_move);
    for (int32_t i = example->first_move; i < example->point_count; i++)
        ck_assert_double_eq_tol(pass.favours[i], (double)favours[points[i].point] / FAVOUR_ONE,
                                0.15);
    examples_free(&examples);
}
END_TEST

static double answer(const FloatNetwork *weights, const Example *example,
                     const ExamplePoint *points) {
    network_pass_forward(weights, example, points, &pass);
    return (double)pass.odds + pass.favours[example->best];
}

/* Moving one part of the weights along its slopes changes the answer by their squares. */
START_TEST(the_slopes_are_the_answers_own) {
    static FloatNetwork slopes;
    static FloatNetwork moved;
    Examples examples = examples_at((size_t)_i);
    const Example *example = examples_list(&examples);
    const ExamplePoint *points = examples_points(&examples, example);
    Rng rng = rng_from_seed(1);
    float *weights = (float *)&fit.weights;
    for (size_t i = 0; i < sizeof moved / sizeof(float);
         i++) /* off the exact zeros, where slopes jump */
        weights[i] += (float)(rng_below(&rng, 2001) - 1000) * 3e-6F;
    (void)answer(&fit.weights, example, points);
    memset(pass.favours, 0, sizeof pass.favours);
    pass.odds = pass.favours[example->best] = 1;
    network_pass_backward(&fit.weights, example, points, &pass, &slopes);

    enum {
        HEAD = sizeof(FloatHead) / sizeof(float),
        IN_ROW = sizeof(FloatRow) / sizeof(float) / CHANNELS
    };
    for (size_t part = 0; part <= IN_ROW; part++) {
        double squares = 0;
        double answers[2];
        for (size_t i = 0; i < sizeof moved / sizeof(float); i++)
            if ((i < HEAD ? IN_ROW : (i - HEAD) / CHANNELS % IN_ROW) == part)
                squares += pow(((float *)&slopes)[i], 2);
        for (size_t side = 0; side < 2; side++) {
            moved = fit.weights;
            for (size_t i = 0; i < sizeof moved / sizeof(float); i++)
                if ((i < HEAD ? IN_ROW : (i - HEAD) / CHANNELS % IN_ROW) == part)
                    ((float *)&moved)[i] +=
                        (float)((side == 0 ? -0.005 : 0.005) / squares) * ((float *)&slopes)[i];
            answers[side] = answer(&moved, example, points);
        }
        ck_assert_msg(fabs(answers[1] - answers[0] - 0.01) < 0.001, "part %zu: %f", part,
                      answers[1] - answers[0]);
    }
    examples_free(&examples);
}
END_TEST

START_TEST(a_regression_finds_the_weights_behind_its_results) {
    const double wanted[MOST_TERMS] = {0.7, -1.5, 0, 3};
    Buffer observations = {0};
    Rng rng = rng_from_seed(1);
    for (int32_t i = 0; i < 2000; i++) {
        Observation observation;
        double odds = 0;
        for (int32_t j = 0; j < MOST_TERMS; j++)
            odds += wanted[j] * (observation.terms[j] = (rng_below(&rng, 201) - 80) / 100.0);
        observation.scored = 1 / (1 + exp(-odds));
        ck_assert_int_eq(buffer_add(&observations, &observation, sizeof observation, &(Error){0}),
                         STATUS_OK);
    }
    double weights[MOST_TERMS];
    regression_fit(&observations, weights);
    for (int32_t j = 0; j < MOST_TERMS; j++)
        ck_assert_double_eq_tol(weights[j], wanted[j], 0.01);
    buffer_free(&observations);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("fit");
    TCase *tests = suite_case(suite, "fit");
    tcase_add_loop_test(tests, importing_weights_changes_none_of_them, 0, FAMILY_COUNT);
    tcase_add_loop_test(tests, the_floats_say_what_the_kernels_do, 0, COUNT_OF(positions));
    tcase_add_loop_test(tests, the_slopes_are_the_answers_own, 0, COUNT_OF(positions));
    tcase_add_test(tests, a_regression_finds_the_weights_behind_its_results);
    return suite;
}
