/* `pentad bench` and `pentad perft`. */
#include <stdlib.h>
#include <string.h>

#include "support/positions.h"
#include "support/program.h"
#include "support/shared.h"
#include "support/suite.h"

/* The same on every compiler and processor. A change to the search states its new value. */
#define BENCH_SIGNATURE "43189"

static const char *last_line(const char *text) {
    const char *line = text + strlen(text) - 1;
    while (line > text && line[-1] != '\n')
        line--;
    return line;
}

START_TEST(bench_has_its_signature) {
    Program bench = program_run(PENTAD("bench", "--depth", "7"), "");
    ck_assert_int_eq(bench.status, 0);
    ck_assert_str_eq(last_line(bench.out.text), "Nodes:      " BENCH_SIGNATURE "\n");
    program_free(&bench);
}
END_TEST

START_TEST(bench_runs_under_every_rule_and_on_the_smallest_board) {
    const char *rules = variant_get((VariantId)_i)->name;
    Program bench = program_run(PENTAD("bench", "--json", "--depth", "2", "--rules", rules,
                                       "--boardsize", _i % 2 ? "5" : "19"),
                                "");
    ck_assert_int_eq(bench.status, 0);
    ck_assert_ptr_nonnull(strstr(bench.out.text, rules));
    program_free(&bench);
}
END_TEST

static uint64_t perft(const char *game, const char *depth, const char *option) {
    Program run = program_run(PENTAD("perft", "-", "--depth", depth, option), game);
    ck_assert_msg(run.status == 0, "%s", run.err.text);
    const uint64_t count = strtoull(last_line(run.out.text), NULL, 10);
    program_free(&run);
    return count;
}

static const struct {
    const char *game, *depth;
    uint64_t count;
} counts[] = {
    {"K10", "0", 1},
    {"K10", "2", 360 * 359},
    {"rules:tournament\nK10", "2", 24 * 336 + 336 * 335},
    {"K10 L10 A1 M10", "2", 356 * 356 + 358},        /* N10 frees two points */
    {"K10 A1 L10 A3 M10 A5 N10 A7", "2", 351 * 352}, /* two of 353 moves end the game */
    {"K10 A1 L10 A3 M10 A5 N10 A7 O10", "1", 0},
};

START_TEST(perft_counts_sequences) {
    ck_assert_uint_eq(perft(counts[_i].game, counts[_i].depth, NULL), counts[_i].count);
    ck_assert_uint_eq(perft(counts[_i].game, counts[_i].depth, "--divide"), counts[_i].count);
}
END_TEST

START_TEST(perft_matches_the_shared_counts) {
    SharedTable table;
    if (!shared_open(&table, "tactics/perft.tsv")) return;
    static const char *const depths[] = {"1", "2", "3"};
    while (shared_next(&table))
        for (size_t i = 0; i < COUNT_OF(depths); i++)
            ck_assert_uint_eq(perft(table.fields[3], depths[i], NULL),
                              strtoull(table.fields[i], NULL, 10));
}
END_TEST

START_TEST(perft_needs_a_depth_in_range) {
    Program run = program_run(PENTAD("perft", "-", _i ? "--depth=8" : NULL), "K10");
    ck_assert_int_eq(run.status, 2);
    ck_assert_ptr_nonnull(strstr(run.err.text, "depth"));
    program_free(&run);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("measure");
    TCase *tests = suite_case(suite, "measure");
    tcase_add_test(tests, bench_has_its_signature);
    tcase_add_loop_test(tests, bench_runs_under_every_rule_and_on_the_smallest_board, 0,
                        VARIANT_COUNT);
    tcase_add_loop_test(tests, perft_counts_sequences, 0, COUNT_OF(counts));
    tcase_add_test(tests, perft_matches_the_shared_counts);
    tcase_add_loop_test(tests, perft_needs_a_depth_in_range, 0, 2);
    return suite;
}
