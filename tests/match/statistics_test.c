/* Elo and the SPRT, against values worked out elsewhere and against simulated matches. */
#include <math.h>
#include <stdbool.h>

#include "base/numbers.h"
#include "base/rng.h"
#include "players/sprt.h"
#include "support/suite.h"

static const struct {
    const char *why;
    Sample sample;
    double score, elo;
} scores[] = {
    {"draws count half", {.pairs = {0, 0, 3, 2, 0}}, 0.6, 70.44},
    {"three to one", {.pairs = {0, 0, 50, 0, 50}}, 0.75, 190.85},
    {"one to three", {.pairs = {50, 0, 50, 0, 0}}, 0.25, -190.85},
    {"single games count", {.pairs = {0, 0, 1, 0, 0}, .singles = {0, 0, 2}}, 0.75, 190.85},
    {"all drawn", {.pairs = {0, 0, 9, 0, 0}}, 0.5, 0},
    {"a clean sweep", {.pairs = {0, 0, 0, 0, 5}}, 1, 528.89},
    {"every game lost", {.pairs = {5, 0, 0, 0, 0}}, 0, -528.89},
    {"one game", {.singles = {0, 0, 1}}, 1, 190.85},
};

START_TEST(a_score_is_rated_with_a_finite_interval) {
    const EloEstimate estimate = elo_estimate(&scores[_i].sample);
    ck_assert_msg(fabs(estimate.score - scores[_i].score) < 1e-9, "%s", scores[_i].why);
    ck_assert_msg(fabs(estimate.elo - scores[_i].elo) < 0.01, "%s", scores[_i].why);
    ck_assert_msg(isfinite(estimate.error) && estimate.error > 0, "%s", scores[_i].why);
}
END_TEST

/* 5000 pairs at 0 and 5000 at 1 have a standard error of 0.005, and 1% is 6.95 Elo. */
START_TEST(a_large_sample_has_the_normal_interval) {
    const Sample decisive = {.pairs = {5000, 0, 0, 0, 5000}};
    ck_assert_double_eq_tol(elo_estimate(&decisive).error, 1.96 * 0.5 * 6.949, 0.01);
    const Sample unpaired = {.singles = {10000, 0, 10000}};
    ck_assert_double_eq_tol(elo_estimate(&unpaired).error, 1.96 * 0.5 * 6.949 / M_SQRT2, 0.01);
}
END_TEST

static double uniform(Rng *rng) {
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

/* The opening favours one colour, so the two games are far from independent. */
static int32_t play_pair(Rng *rng, double elo) {
    const double draws = 0.1;
    const double wins = elo_to_score(elo) - draws / 2;
    const double bias = uniform(rng) * fmin(wins, 1 - draws - wins);
    int32_t halves = 0;
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        const double luck = uniform(rng);
        halves += luck < draws ? 1 : luck < draws + wins + sign * bias ? 2 : 0;
    }
    return halves;
}

static const struct {
    double elo;
    int32_t pairs;
} matches[] = {{0, 200}, {150, 200}, {0, 20}, {300, 30}};

START_TEST(the_interval_holds_the_truth_95_times_in_100) {
    enum { TRIALS = 2000 };
    Rng rng = rng_from_seed((uint64_t)_i);
    int32_t hits = 0;
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        Sample sample = {0};
        for (int32_t i = 0; i < matches[_i].pairs; i++)
            sample.pairs[play_pair(&rng, matches[_i].elo)]++;
        const EloEstimate estimate = elo_estimate(&sample);
        hits += fabs(estimate.elo - matches[_i].elo) <= estimate.error;
    }
    ck_assert_int_ge(hits, TRIALS * 935 / 1000);
    ck_assert_int_le(hits, TRIALS * 980 / 1000);
}
END_TEST

/* The first two ratios are those that fastchess gives. The others are Wald's for a coin. */
static const struct {
    double elo0, elo1;
    int64_t pairs[PAIR_OUTCOME_COUNT];
    double llr;
    SprtVerdict verdict;
} ratios[] = {
    {0.5, 2.5, {223, 9863, 21279, 10037, 246}, -3.07, SPRT_ACCEPT_H0},
    {0, 2, {871, 26175, 55983, 26678, 821}, -4.98, SPRT_ACCEPT_H0},
    {0, 70.437, {40, 0, 0, 0, 60}, 2.0136, SPRT_UNDECIDED},  /* 60 ln 1.2 + 40 ln 0.8 */
    {0, 70.437, {80, 0, 0, 0, 120}, 4.0271, SPRT_ACCEPT_H1}, /* twice that */
    {0, 70.437, {0, 0, 0, 0, 20}, 3.6464, SPRT_ACCEPT_H1},   /* 20 ln 1.2 */
    {0, 5, {0}, 0, SPRT_UNDECIDED},
};

START_TEST(the_likelihood_ratio_has_known_values) {
    const Sprt sprt = {ratios[_i].elo0, ratios[_i].elo1, 0.05, 0.05};
    const SprtState state = sprt_judge(&sprt, ratios[_i].pairs);
    ck_assert_double_eq_tol(state.llr, ratios[_i].llr, 0.01);
    ck_assert_double_eq_tol(state.lower, -2.944, 0.001);
    ck_assert_double_eq_tol(state.upper, 2.944, 0.001);
    ck_assert_int_eq(state.verdict, ratios[_i].verdict);
}
END_TEST

static SprtVerdict run_test(const Sprt *sprt, Rng *rng, double elo) {
    int64_t pairs[PAIR_OUTCOME_COUNT] = {0};
    SprtVerdict verdict = SPRT_UNDECIDED;
    while (verdict == SPRT_UNDECIDED) {
        pairs[play_pair(rng, elo)]++;
        verdict = sprt_judge(sprt, pairs).verdict;
    }
    return verdict;
}

/* The two rates differ, so that exchanging them fails. Overshoot makes both a little lower. */
START_TEST(the_test_errs_at_the_stated_rates) {
    enum { TRIALS = 1000 };
    const Sprt sprt = {.elo0 = 0, .elo1 = 60, .alpha = 0.05, .beta = 0.15};
    const bool h1_holds = _i == 1;
    Rng rng = rng_from_seed((uint64_t)_i);
    int32_t errors = 0;
    for (int32_t trial = 0; trial < TRIALS; trial++)
        errors += run_test(&sprt, &rng, h1_holds ? sprt.elo1 : sprt.elo0) !=
                  (h1_holds ? SPRT_ACCEPT_H1 : SPRT_ACCEPT_H0);
    const double stated = h1_holds ? sprt.beta : sprt.alpha;
    ck_assert_double_le(errors, 1.2 * stated * TRIALS);
    ck_assert_double_ge(errors, 0.6 * stated * TRIALS);
}
END_TEST

START_TEST(bounds_are_read_and_written) {
    Sprt sprt;
    Error error;
    ck_assert_int_eq(sprt_parse("-1.75, 0.25", &sprt, &error), STATUS_OK);
    ck_assert_str_eq(sprt_text(&sprt).text, "-1.75,0.25,0.05,0.05");
    ck_assert_int_eq(sprt_parse("0,5,0.01,0.1", &sprt, &error), STATUS_OK);
    ck_assert_str_eq(sprt_text(&sprt).text, "0,5,0.01,0.1");
}
END_TEST

static const char *const bad_bounds[] = {
    "",        "5",       "5,0",       "0,0",    "0,5,",        "0,5x",         "nan,5",
    "0,1e999", "0,5,0.1", "0,5,0,0.1", "0,5000", "0,5,0.1,0.5", "0,5,0.1,0.1,1"};

START_TEST(bad_bounds_are_refused) {
    Sprt sprt;
    Error error;
    ck_assert_msg(sprt_parse(bad_bounds[_i], &sprt, &error) == STATUS_VALUE, "%s", bad_bounds[_i]);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("match statistics");
    TCase *tests = suite_case(suite, "elo");
    tcase_add_loop_test(tests, a_score_is_rated_with_a_finite_interval, 0, COUNT_OF(scores));
    tcase_add_test(tests, a_large_sample_has_the_normal_interval);
    tcase_add_loop_test(tests, the_interval_holds_the_truth_95_times_in_100, 0, COUNT_OF(matches));
    tests = suite_case(suite, "sprt");
    tcase_add_loop_test(tests, the_likelihood_ratio_has_known_values, 0, COUNT_OF(ratios));
    tcase_add_loop_test(tests, the_test_errs_at_the_stated_rates, 0, 2);
    tcase_add_test(tests, bounds_are_read_and_written);
    tcase_add_loop_test(tests, bad_bounds_are_refused, 0, COUNT_OF(bad_bounds));
    return suite;
}
