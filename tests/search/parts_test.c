/* The search's quick parts, against slow ways to the same answers. */
#include <stdlib.h>

#include "base/clock.h"
#include "board/tactics.h"
#include "search/config.h"
#include "search/tt.h"
#include "search/weights_file.h"
#include "suggest/suggest.h"
#include "support/positions.h"
#include "support/suite.h"

START_TEST(a_run_is_as_long_as_its_cells_say) {
    Rng rng = rng_from_seed(1);
    for (int32_t i = 0; i < 20000; i++) {
        const Cell cell = (Cell)rng_below(&rng, CELL_EDGE);
        uint64_t changes = UINT64_MAX;
        for (int32_t thinned = 0; thinned < 3; thinned++)
            changes &= rng_next(&rng);
        const Window window = STRIP_LOW_BITS * cell ^ changes;
        const int32_t from = rng_below(&rng, 2 * REACH + 1) - REACH;
        const int32_t sign = rng_below(&rng, 2) * 2 - 1;
        int32_t length = 0;
        while (window_cell(window, from + sign * (length + 1)) == cell)
            length++;
        if (window_run(window, from, sign, cell) != length) ck_abort_msg("case %d", i);
    }
}
END_TEST

/* Returns how many defences were dropped. */
static int32_t check_dropped_defences(const Referee *position) {
    Board *board = board_of(position, NULL);
    const Player attacker = player_other(position->to_move);
    if (board->state.five_pending || tactics_winning_move(board, position->to_move) != POINT_NONE)
        return 0;
    const Point win = tactics_winning_move(board, attacker);
    if (win == POINT_NONE) return 0;
    PointSet dropped = tactics_defences(board, win);
    PointSet kept = dropped;
    tactics_drop_failing_defences(board, &kept);
    set_remove_all(&dropped, &kept);
    int32_t count = 0;
    Point move = POINT_NONE;
    for (SetWalk walk = set_walk(&dropped); set_next(&walk, &move); count++) {
        Referee after = *position;
        referee_play(&after, move);
        if (!wins_by_brute_force(&after, attacker, 1))
            ck_abort_msg("%s, ply %d", board->variant->name, position->ply);
    }
    return count;
}

START_TEST(a_dropped_defence_loses_at_once) {
    Rng rng = rng_from_seed(1);
    int32_t dropped = 0;
    for (int32_t game = 0; game < 40 * VARIANT_COUNT; game++) {
        Referee position =
            referee_start((Rules){(VariantId)(game % VARIANT_COUNT), 8, OPENING_FREE});
        for (; !referee_is_over(&position); referee_play(&position, tactical_move(&position, &rng)))
            dropped += check_dropped_defences(&position);
    }
    ck_assert_int_gt(dropped, 200);
}
END_TEST

static int16_t favours[POINT_COUNT];

static const int16_t *give_favours(void *context, const PointSet *points) {
    (void)context, (void)points;
    return favours;
}

START_TEST(each_move_is_suggested_once_and_in_order) {
    static const PolicyTable indifferent;
    Rng rng = rng_from_seed((uint64_t)_i);
    const Referee position = tactical_position(rules_named("standard"), 12, &rng);
    const Board *board = board_of(&position, NULL);
    for (Point point = 0; point < POINT_COUNT; point++)
        favours[point] = (int16_t)(rng_below(&rng, 1 << 4 * _i) - 1000);
    PointSet left = board->empty;
    const Point first = set_first(&left);
    Suggester suggester;
    suggest_start(&suggester, board, &indifferent, &left,
                  (Hints){.first = first, .mix_quiet = true, .favour = give_favours});
    Point move = POINT_NONE;
    ck_assert(suggest_next(&suggester, &move) && move == first);
    set_remove(&left, first);
    int32_t top = INT32_MIN;
    for (int32_t last = INT32_MAX, due = POINT_NONE; suggest_next(&suggester, &move);
         due = suggest_peek(&suggester)) {
        top = max32(top, favours[move]);
        if (!set_has(&left, move) || favours[move] > last || (due != POINT_NONE && due != move) ||
            abs(suggester.shortfall - (top - favours[move])) > 1)
            ck_abort_msg("point %d", move);
        set_remove(&left, move);
        last = favours[move];
    }
    ck_assert(set_is_empty(&left));
}
END_TEST

static Shortlist make_shortlist(void *context, Suggester *suggester) {
    return *(Shortlist *)context = suggest_shortlist(suggester);
}

static Shortlist give_shortlist(void *context, Suggester *suggester) {
    (void)suggester;
    return *(const Shortlist *)context;
}

/* Returns how many moves came before the end of the shortlist. */
static int32_t suggest_all(const Board *board, Hints hints, Point order[POINT_COUNT]) {
    static const PolicyTable indifferent;
    PointSet left = board->empty;
    Suggester suggester;
    suggest_start(&suggester, board, &indifferent, &left, hints);
    int32_t listed = 0;
    for (int32_t count = 0; suggest_next(&suggester, &order[count]); count++) {
        if (!set_has(&left, order[count])) ck_abort_msg("point %d", order[count]);
        set_remove(&left, order[count]);
        if (suggest_is_past_shortlist(&suggester)) listed = count + 1;
    }
    ck_assert(set_is_empty(&left));
    return listed;
}

START_TEST(a_shortlist_gives_the_most_urgent_moves_in_their_order) {
    Rng rng = rng_from_seed((uint64_t)_i);
    const Referee position = tactical_position(rules_named("standard"), 12, &rng);
    const Board *board = board_of(&position, NULL);
    for (Point point = 0; point < POINT_COUNT; point++)
        favours[point] = (int16_t)(SHORTFALL_GRAIN * (rng_below(&rng, 8 << 4 * _i) - 100));
    static Point plain[POINT_COUNT];
    static Point made[POINT_COUNT];
    static Point recalled[POINT_COUNT];
    Shortlist list;
    Hints hints = {
        .first = POINT_NONE, .mix_quiet = true, .favour = give_favours, .context = &list};
    (void)suggest_all(board, hints, plain);
    hints.shortlist = make_shortlist;
    const int32_t listed = suggest_all(board, hints, made);
    ck_assert(listed > 0 && listed <= SHORTLIST_LENGTH);
    ck_assert_int_eq(list.top, favours[plain[0]]);
    ck_assert_mem_eq(made, plain, sizeof plain);
    hints.shortlist = give_shortlist;
    hints.first = plain[0];
    (void)suggest_all(board, hints, recalled);
    ck_assert_mem_eq(recalled, plain, sizeof plain);
}
END_TEST

START_TEST(a_shortlist_of_another_position_loses_no_move_and_adds_none) {
    Rng rng = rng_from_seed(1);
    const Referee position =
        tactical_position((Rules){VARIANT_STANDARD, 7, OPENING_FREE}, 12, &rng);
    const Board *board = board_of(&position, NULL);
    for (int32_t round = 0; round < 100; round++) {
        Shortlist list = {.top = (int16_t)rng_next(&rng)};
        for (int32_t i = 0; i < SHORTLIST_LENGTH; i++)
            list.moves[i] = (uint16_t)(rng_next(&rng) & (round % 2 == 0 ? UINT16_MAX : 31));
        const Hints hints = {
            .first = POINT_NONE, .mix_quiet = true, .shortlist = give_shortlist, .context = &list};
        (void)suggest_all(board, hints, (Point[POINT_COUNT]){0});
    }
}
END_TEST

START_TEST(a_shortlist_comes_back_whole_for_its_own_key_alone) {
    static Bucket buckets[4];
    const TranspositionTable table = {buckets, COUNT_OF(buckets), .salt = 77};
    Rng rng = rng_from_seed(1);
    for (int32_t i = 0; i < 200; i++) {
        const uint64_t key = rng_next(&rng);
        Shortlist list = {.top = (int16_t)rng_next(&rng)};
        for (int32_t move = 0; move < SHORTLIST_LENGTH; move++)
            list.moves[move] = (uint16_t)rng_next(&rng);
        Shortlist found;
        ck_assert(!tt_probe_shortlist(&table, key, &found));
        tt_store_shortlist(&table, key, list);
        ck_assert(tt_probe_shortlist(&table, key, &found));
        ck_assert_mem_eq(&found, &list, sizeof list);
        ck_assert(!tt_probe_summary(&table, key).is_known);
    }
}
END_TEST

START_TEST(a_summary_comes_back_whole_for_its_own_key_alone) {
    static Bucket buckets[4];
    const TranspositionTable table = {buckets, COUNT_OF(buckets), .salt = 77};
    Rng rng = rng_from_seed(1);
    for (int32_t i = 0; i < 200; i++) {
        const uint64_t key = rng_next(&rng);
        const NodeSummary summary = {.faces_three = i & 1,
                                     .can_force = i & 2,
                                     .is_evaluated = i & 4,
                                     .linear = (int16_t)(SCORE_MOST_STATIC * (i % 3 - 1)),
                                     .evaluation = (int16_t)(SCORE_MOST_STATIC - 100 * i)};
        ck_assert(!tt_probe_summary(&table, key).is_known);
        tt_store_summary(&table, key, summary);
        const NodeSummary found = tt_probe_summary(&table, key);
        ck_assert(found.is_known && found.faces_three == summary.faces_three &&
                  found.can_force == summary.can_force &&
                  found.is_evaluated == summary.is_evaluated && found.linear == summary.linear &&
                  found.evaluation == summary.evaluation);
        ck_assert_int_eq(tt_probe(&table, key).bound, BOUND_NONE);
    }
}
END_TEST

static Limits limits_on_a_clock(const char *rules) {
    Settings settings;
    settings_reset(&settings);
    settings.clock_ms = 16020;
    return config_make(&settings, rules_named(rules), 1).limits;
}

START_TEST(a_falling_score_gets_more_of_the_clock) {
    const Limits limits = limits_on_a_clock("standard");
    ck_assert_int_eq(limits_enough_after(&limits, 0), INT64_C(1250) * NS_PER_MS);
    ck_assert_int_eq(limits_enough_after(&limits, 50), INT64_C(1875) * NS_PER_MS);
    ck_assert_int_eq(limits_enough_after(&limits, 2 * SCORE_WIN), INT64_C(2500) * NS_PER_MS);
    ck_assert_int_eq(limits_enough_after(&limits, -2 * SCORE_WIN), INT64_C(1000) * NS_PER_MS);
    ck_assert_int_eq(limits.time_ns, INT64_C(3000) * NS_PER_MS);
    ck_assert_int_eq(limits_on_a_clock("gomoku").enough_ns / NS_PER_MS, 666);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("search parts");
    TCase *tests = suite_case(suite, "search parts");
    tcase_add_test(tests, a_run_is_as_long_as_its_cells_say);
    tcase_add_test(tests, a_dropped_defence_loses_at_once);
    tcase_add_loop_test(tests, each_move_is_suggested_once_and_in_order, 0, 4);
    tcase_add_loop_test(tests, a_shortlist_gives_the_most_urgent_moves_in_their_order, 0, 3);
    tcase_add_test(tests, a_shortlist_of_another_position_loses_no_move_and_adds_none);
    tcase_add_test(tests, a_shortlist_comes_back_whole_for_its_own_key_alone);
    tcase_add_test(tests, a_summary_comes_back_whole_for_its_own_key_alone);
    tcase_add_test(tests, a_falling_score_gets_more_of_the_clock);
    return suite;
}
