/* `pentad match --make-openings`. */
#include <math.h>
#include <stdio.h>

#include "base/numbers.h"
#include "support/expect.h"
#include "support/scratch.h"
#include "support/suite.h"

#define MAKE(...) PENTAD("match", "--nodes", "300", "--make-openings", __VA_ARGS__)

START_TEST(they_are_even_and_can_be_played) {
    const char *rules = _i == 0 ? "tournament" : "renju";
    Program made = program_run(MAKE("6", "--rules", rules, "--lead", "60"), "");
    ck_assert_msg(made.status == 0, "%s", made.err.text);
    Program again = program_run(MAKE("6", "--rules", rules, "--lead", "60", "--jobs", "3"), "");
    ck_assert_str_eq(made.out.text, again.out.text);
    scratch_write("even", made.out.text, made.out.length);
    int32_t count = 0;
    for (const char *line = strtok(made.out.text, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        const json_t *found = run_for_json(
            PENTAD("analyse", "-", "--rules", rules, "--nodes", "300", "--json"), line);
        ck_assert_double_eq(number_at(found, "ply"), 6);
        const json_t *best = json_array_get(json_object_get(found, "lines"), 0);
        ck_assert_double_le(fabs(number_at(best, "score")), 60);
        count++;
    }
    ck_assert_int_eq(count, 6);
    const json_t *played = run_for_json(PENTAD("match", "depth=1", "depth=2", "--rules", rules,
                                               "--openings", "even", "--games", "12", "--json"),
                                        "");
    ck_assert_double_eq(number_at(played, "games"), 12);
    program_free(&made);
    program_free(&again);
}
END_TEST

START_TEST(it_says_so_when_they_run_out) {
    Program made = program_run(MAKE("11", "--opening-moves", "1", "--lead", "10000"), "");
    ck_assert_int_eq(made.status, 1);
    ck_assert_msg(strstr(made.err.text, "only 10 of the openings"), "%s", made.err.text);
    program_free(&made);
}
END_TEST

START_TEST(wrong_usage_is_refused) {
    run_expecting(MAKE("0"), "", 2, "make-openings");
    run_expecting(MAKE("1", "depth=2"), "", 2, "takes no PLAYER");
    run_expecting(MAKE("1", "--games", "2"), "", 2, "takes no --games");
    run_expecting(MAKE("1", "--rules", "keryo,renju"), "", 2, "one set of rules");
    run_expecting(PENTAD("match", "depth=1", "depth=2", "--lead", "5"), "", 2, "--lead needs");
}
END_TEST

/* The engine answers a mirrored opening with the mirrored game. */
START_TEST(a_mirrored_game_counts_as_a_copy) {
    static const char opening[] = "K10 L12 M9\n";
    scratch_write("one", opening, strlen(opening));
    const json_t *played = run_for_json(PENTAD("match", "depth=1", "depth=2", "--openings", "one",
                                               "--mirror", "--games", "6", "--json"),
                                        "");
    ck_assert_double_eq(number_at(played, "copies"), 4);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("even openings");
    TCase *tests = scratch_case(suite, "even openings");
    tcase_add_loop_test(tests, they_are_even_and_can_be_played, 0, 2);
    tcase_add_test(tests, it_says_so_when_they_run_out);
    tcase_add_test(tests, wrong_usage_is_refused);
    tcase_add_test(tests, a_mirrored_game_counts_as_a_copy);
    return suite;
}
