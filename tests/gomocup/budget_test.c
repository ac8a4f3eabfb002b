/* The brain's margins, checked by arithmetic so that no test waits on a clock. */
#include "base/numbers.h"
#include "commands/gomocup/budget.h"
#include "support/suite.h"

static const int64_t turn_times[] = {50, 100, 1000, 5000, 30000, 300000};

START_TEST(a_turn_leaves_a_margin_and_uses_the_rest) {
    ManagerLimits limits = manager_limits_unlimited();
    limits.turn = turn_times[_i];
    const Budget budget = budget_for_move(&limits);
    ck_assert_int_le(budget.time, limits.turn - 20);
    ck_assert_int_ge(budget.time, limits.turn * 9 / 10 - 20);
    ck_assert_int_eq(budget.clock, NO_LIMIT);
}
END_TEST

START_TEST(no_time_means_at_once_but_no_clock_means_no_limit) {
    ManagerLimits limits = manager_limits_unlimited();
    limits.match = 0;
    limits.left = 0;
    ck_assert_int_eq(budget_for_move(&limits).time, NO_LIMIT);
    limits.turn = 0;
    ck_assert_int_eq(budget_for_move(&limits).time, 1);
}
END_TEST

/* The engine spends all that it may, each reply is late, and the manager never sends time_left. */
START_TEST(the_clock_lasts_a_full_board) {
    enum { LATE_MS = 1, MOVES = 20 * 20 / 2 };
    ManagerLimits limits = manager_limits_unlimited();
    limits.turn = turn_times[_i];
    limits.match = 10000;
    for (int game = 0; game < 2; game++) {
        manager_limits_start_game(&limits);
        int64_t left = limits.match;
        ck_assert_int_ge(budget_for_move(&limits).clock, left * 8 / 10);
        for (int move = 0; move < MOVES; move++) {
            const int64_t spent = budget_for_move(&limits).time + LATE_MS;
            manager_limits_spend(&limits, spent);
            left -= spent;
        }
        ck_assert_int_gt(left, 0);
    }
}
END_TEST

START_TEST(time_left_sent_before_start_is_kept) {
    ManagerLimits limits = manager_limits_unlimited();
    limits.match = 100000;
    limits.left = 2000;
    limits.left_is_told = true;
    manager_limits_start_game(&limits);
    ck_assert_int_lt(budget_for_move(&limits).clock, 2000);
}
END_TEST

static const int64_t memory_mib[] = {LEAST_MEMORY_BYTES >> 20, 32, 70, 350, 8192};

START_TEST(table_and_threads_fit_the_memory) {
    ManagerLimits limits = manager_limits_unlimited();
    limits.memory_bytes = memory_mib[_i] << 20;
    limits.hash_kib = INT64_C(1) << 40;
    limits.threads = 64;
    const Budget budget = budget_for_move(&limits);
    ck_assert_int_ge(budget.threads, 1);
    ck_assert_int_ge(budget.hash_mib, memory_mib[_i] / 10);
    ck_assert_int_le(budget.hash_mib + 2 * budget.threads + 7, memory_mib[_i]);
}
END_TEST

START_TEST(the_table_keeps_its_size_as_the_clock_runs) {
    ManagerLimits limits = manager_limits_unlimited();
    limits.memory_bytes = 350 << 20;
    limits.match = 120000;
    manager_limits_start_game(&limits);
    const int64_t at_first = budget_for_move(&limits).hash_mib;
    manager_limits_spend(&limits, 119000);
    ck_assert_int_eq(budget_for_move(&limits).hash_mib, at_first);
    limits.hash_kib = 4096;
    ck_assert_int_eq(budget_for_move(&limits).hash_mib, 4);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("brain budget");
    TCase *tests = suite_case(suite, "budget");
    tcase_add_loop_test(tests, a_turn_leaves_a_margin_and_uses_the_rest, 0, COUNT_OF(turn_times));
    tcase_add_test(tests, no_time_means_at_once_but_no_clock_means_no_limit);
    tcase_add_loop_test(tests, the_clock_lasts_a_full_board, 0, COUNT_OF(turn_times));
    tcase_add_test(tests, time_left_sent_before_start_is_kept);
    tcase_add_loop_test(tests, table_and_threads_fit_the_memory, 0, COUNT_OF(memory_mib));
    tcase_add_test(tests, the_table_keeps_its_size_as_the_clock_runs);
    return suite;
}
