/* chances_test.c: where a review's chances come from, and whose they are. */
#include "review/rated_chance.h"
#include "support/expect.h"
#include "support/scratch.h"
#include "support/suite.h"

static int32_t between(int32_t chance, int32_t forced, int32_t own, int32_t other) {
    return rated_chance(&(ScoredLine){chance, forced, .length = 1}, own, other);
}

START_TEST(people_keep_a_lead_less_surely_the_weaker_they_are) {
    ck_assert_int_eq(between(5000, 0, 1700, 1700), 5000);
    ck_assert_int_eq(between(8000, 0, 1500, 1900) + between(2000, 0, 1900, 1500), CHANCE_SURE);
    ck_assert_int_gt(between(5000, 0, 1900, 1500), 7000);
    ck_assert_int_gt(between(9000, 0, LEAST_RATING, LEAST_RATING), 5000);
    ck_assert_int_lt(between(9000, 0, 1200, 1200), between(9000, 0, 2100, 2100));
    ck_assert_int_lt(between(9000, 0, MOST_RATING, MOST_RATING), 9000);
    ck_assert_int_lt(between(CHANCE_SURE, 21, 1600, 1600), between(CHANCE_SURE, 3, 1600, 1600));
    ck_assert_int_lt(between(CHANCE_SURE, 3, 1600, 1600), CHANCE_SURE);
    ck_assert_int_eq(between(CHANCE_SURE, 1, 1000, 2400), CHANCE_SURE);
}
END_TEST

#define REVIEW(...) PENTAD("review", "-", "--nodes=200", "--quiet", __VA_ARGS__)
#define GAME "K10 A1 L10 A3 M10 A5 N10 J10 O10"

START_TEST(a_review_gives_the_chances_for_the_ratings_asked) {
    ck_assert(
        json_is_null(value_at(run_for_json(REVIEW("--json"), GAME), "moves/0/rated_win_chance")));
    const json_t *even = run_for_json(REVIEW("--json", "--rating=1400"), GAME);
    const json_t *uneven = run_for_json(REVIEW("--json", "--rating=1200, 1600"), GAME);
    ck_assert_double_lt(number_at(even, "moves/2/rated_win_chance"),
                        number_at(even, "moves/2/win_chance"));
    ck_assert_double_lt(number_at(uneven, "moves/2/rated_win_chance"),
                        number_at(even, "moves/2/rated_win_chance"));
    ck_assert_double_gt(number_at(uneven, "moves/1/rated_win_chance"),
                        number_at(even, "moves/1/rated_win_chance"));
    ck_assert_double_eq(number_at(uneven, "moves/8/rated_win_chance"), 1);
    run_expecting(REVIEW("--rating=1200,1600"), GAME, 0, "between people rated 1200 and 1600");
    static const char *const wrong[] = {"", "15", "1500,", ",1500", "1500,1600,1700", "strong"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        run_expecting(REVIEW("--rating", wrong[i]), GAME, 2, "--rating takes");
}
END_TEST

/* The book has the reply C3, and the game has its mirror image. */
START_TEST(the_opening_is_judged_by_the_book) {
    run_expecting(PENTAD("book", "build", "-", "--out=b"), "K10 C3", 0, "");
    run_expecting(PENTAD("book", "grow", "--book=b", "--nodes=200", "--plies=3", "--positions=99"),
                  "", 0, "");
    const json_t *shown = run_for_json(PENTAD("book", "show", "-", "--book=b", "--json"), "K10");
    const json_t *review = run_for_json(REVIEW("--json", "--book=b"), "K10 R17 A10 T3");
    ck_assert(json_is_true(value_at(review, "moves/1/book")) &&
              json_is_false(value_at(review, "moves/2/book")));
    ck_assert_double_eq_tol(number_at(review, "moves/1/win_chance"),
                            number_at(shown, "moves/0/win_chance"), 0.001);
    ck_assert_double_eq_tol(number_at(review, "moves/1/best_win_chance"),
                            number_at(shown, "moves/1/win_chance"), 0.001);
    run_expecting(REVIEW("--book=b"), "K10 R17", 0, "%  Book\n");
    const char *unsolved = "rules:tournament\nK10 L9";
    ck_assert(json_is_true(value_at(run_for_json(REVIEW("--json"), unsolved), "moves/0/book")));
    ck_assert(json_is_false(
        value_at(run_for_json(REVIEW("--json", "--book=off"), unsolved), "moves/0/book")));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review chances");
    TCase *tests = scratch_case(suite, "chances");
    tcase_add_test(tests, people_keep_a_lead_less_surely_the_weaker_they_are);
    tcase_add_test(tests, a_review_gives_the_chances_for_the_ratings_asked);
    tcase_add_test(tests, the_opening_is_judged_by_the_book);
    return suite;
}
