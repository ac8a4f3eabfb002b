/* The solver's verdicts against brute force, and the checker's two modes against each other. */
#include <stdlib.h>
#include <string.h>

#include "solve/solving.h"
#include "support/positions.h"
#include "support/shared.h"
#include "support/suite.h"

static Referee small_position(VariantId id, Rng *rng) {
    const int32_t size = 6 + rng_below(rng, 3);
    return tactical_position((Rules){id, size, OPENING_FREE}, size + rng_below(rng, 3 * size), rng);
}

enum { SHORT_PROOF = 7 }; /* plies, for which every reply can be played */

static void check_line(const SolveResult *result) {
    Referee position = result->claims.position;
    Error error;
    for (int32_t i = 0; i < result->line_length; i++)
        if (referee_try(&position, result->line[i], &error) != STATUS_OK)
            ck_abort_msg("%s", error.message);
    if (position.winner != result->claims.list[0].player || result->line_length > result->plies)
        ck_abort_msg("the main line does not end in the win");
}

START_TEST(verdicts_hold_against_every_reply) {
    Rng rng = rng_from_seed((uint64_t)_i);
    int32_t proved = 0;
    for (int32_t i = positions_wanted(12); i > 0; i--) {
        const Referee position = small_position((VariantId)_i, &rng);
        SolveResult result;
        Solver *solver = solve(&position, 3000, ASK_VERDICT, &result);
        if (result.verdict != VERDICT_UNKNOWN &&
            !accepts(&result.claims, solver_steps(solver), CHECK_BY_RELEVANCE))
            ck_abort_msg("position %d: the proof is refused", i);
        if (result.verdict == VERDICT_WIN || result.verdict == VERDICT_LOSS) {
            proved++;
            check_line(&result);
            if (result.plies <= SHORT_PROOF &&
                !accepts(&result.claims, solver_steps(solver), CHECK_EVERY_REPLY))
                ck_abort_msg("position %d: a false verdict", i);
        }
        solver_free(solver);
    }
    ck_assert_int_gt(proved, 0);
}
END_TEST

static Referee crowded_position(VariantId id, Rng *rng) {
    for (;;) {
        const Referee position =
            tactical_position((Rules){id, MIN_SIZE, OPENING_FREE}, 19 + rng_below(rng, 8), rng);
        int32_t empty = 0;
        for (Point point = 0; point < POINT_COUNT; point++)
            empty += referee_is_empty(&position, point);
        if (empty <= 5) return position;
    }
}

/* Captures can prolong a game, so brute force is asked about a few plies only. */
START_TEST(crowded_boards_are_solved_exactly) {
    enum { HORIZON = 6 };
    Rng rng = rng_from_seed((uint64_t)_i);
    for (int32_t i = positions_wanted(6); i > 0; i--) {
        const Referee position = crowded_position((VariantId)_i, &rng);
        const bool has_captures = rules_variant(position.rules)->longest_capture > 0;
        SolveResult result;
        Solver *solver = solve(&position, 30000, ASK_SHORTEST, &result);
        if (result.verdict == VERDICT_UNKNOWN
                ? !has_captures
                : !accepts(&result.claims, solver_steps(solver), CHECK_BY_RELEVANCE))
            ck_abort_msg("position %d: no good proof", i);
        for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
            const Claim *claim = &result.claims.list[0];
            const bool wins =
                result.claims.count == 1 && claim->player == player && claim->plies <= HORIZON;
            if (wins != wins_by_brute_force(&position, player, wins ? claim->plies : HORIZON) ||
                (wins && wins_by_brute_force(&position, player, claim->plies - 1)))
                ck_abort_msg("position %d: verdict %d in %d", i, result.verdict, result.plies);
        }
        solver_free(solver);
    }
}
END_TEST

/* Copies the steps, with one of them changed. */
static void mutate_steps(const Steps *steps, Steps *copy, const Referee *position, Rng *rng) {
    const StepId victim = 1 + (StepId)rng_below(rng, (int32_t)steps->count);
    for (StepId id = 1; id <= steps->count; id++) {
        Step step = *steps_get(steps, id);
        const int32_t how = id == victim ? rng_below(rng, 5) : -1;
        if (how == 0 && step.move != POINT_NONE) step.move = tactical_move(position, rng);
        if (how == 1) step.otherwise = (StepId)rng_below(rng, (int32_t)id);
        if (how == 4)
            step.otherwise = step_turned(step.otherwise, (Symmetry)rng_below(rng, SYMMETRY_COUNT));
        if ((how == 2 || how == 3) && step.reply_count > 0) {
            step.replies += how - 2; /* drops the first reply, or the last */
            step.reply_count--;
        }
        (void)steps_append(copy, step);
    }
}

/* Returns false if that leaves no game to play. */
static bool mutate_position(Referee *position, Player winner, Rng *rng) {
    Referee changed = referee_start(position->rules);
    int32_t captured[PLAYER_COUNT] = {position->captured[PLAYER_1], position->captured[PLAYER_2]};
    Error error;
    const int32_t how = rng_below(rng, 6);
    memcpy(changed.grid, position->grid, sizeof changed.grid);
    if (how == 0) changed.rules.id = (VariantId)rng_below(rng, VARIANT_COUNT);
    if (how == 1) captured[rng_below(rng, PLAYER_COUNT)] = rng_below(rng, 15);
    for (int32_t i = 2; i < how; i++)
        (void)referee_place(&changed, tactical_move(position, rng), player_other(winner), &error);
    if (how == 2) (void)referee_place(&changed, tactical_move(position, rng), winner, &error);
    if (rules_variant(changed.rules)->longest_capture == 0) memset(captured, 0, sizeof captured);
    const bool is_good = referee_resume(&changed, position->to_move, captured, &error) == STATUS_OK;
    *position = changed;
    return is_good && !referee_is_over(position);
}

/* Returns how many of the mutants were refused. */
static int32_t try_mutants(const Claims *original, const Steps *steps, Rng *rng) {
    int32_t refused = 0;
    for (int32_t i = 0; i < 12; i++) {
        Claims claims = *original;
        Steps copy;
        const bool changes_steps = i % 3 == 0;
        ck_assert(steps_open(&copy, steps->board_size,
                             steps_bytes_for(steps->count, steps->reply_count)));
        if (changes_steps) mutate_steps(steps, &copy, &claims.position, rng);
        if (changes_steps || mutate_position(&claims.position, claims.list[0].player, rng)) {
            const bool is_accepted =
                accepts(&claims, changes_steps ? &copy : steps, CHECK_BY_RELEVANCE);
            if (is_accepted != accepts(&claims, changes_steps ? &copy : steps, CHECK_EVERY_REPLY))
                ck_abort_msg("the modes disagree: by relevance, it is %s",
                             is_accepted ? "accepted" : "refused");
            refused += !is_accepted;
        }
        steps_close(&copy);
    }
    return refused;
}

START_TEST(a_mutated_proof_is_accepted_only_if_it_still_holds) {
    Rng rng = rng_from_seed((uint64_t)_i + VARIANT_COUNT);
    int32_t refused = 0;
    for (int32_t left = positions_wanted(3); left > 0;) {
        const Referee position = small_position((VariantId)_i, &rng);
        SolveResult result;
        Solver *solver = solve(&position, 500, ASK_VERDICT, &result);
        if (result.plies >= 4 && result.plies <= (left % 8 == 0 ? SHORT_PROOF : 5)) {
            refused += try_mutants(&result.claims, solver_steps(solver), &rng);
            left--;
        }
        solver_free(solver);
    }
    ck_assert_int_gt(refused, 0);
}
END_TEST

START_TEST(shared_wins_are_proved_and_traps_are_not) {
    SharedTable table;
    if (!shared_open(&table, "tactics/positions.tsv")) return;
    while (shared_next(&table)) {
        const char kind = table.fields[0][0];
        if (kind == 'd') continue;
        const Referee position = position_after(rules_named("standard"), table.fields[3]);
        SolveResult result;
        Solver *solver = solve(&position, kind == 'w' ? 1000000 : 2000, ASK_VERDICT, &result);
        const bool wins = result.verdict == VERDICT_WIN;
        if (kind == 'w' ? !wins : wins && result.plies <= strtol(table.fields[1], NULL, 10))
            ck_abort_msg("row %d: verdict %d in %d", table.row, result.verdict, result.plies);
        if (wins) check_line(&result);
        if (wins && !accepts(&result.claims, solver_steps(solver), CHECK_BY_RELEVANCE))
            ck_abort_msg("row %d: the proof is refused", table.row);
        solver_free(solver);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("proof");
    TCase *tests = suite_case(suite, "proof");
    tcase_add_loop_test(tests, verdicts_hold_against_every_reply, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, crowded_boards_are_solved_exactly, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, a_mutated_proof_is_accepted_only_if_it_still_holds, 0,
                        VARIANT_COUNT);
    tcase_add_test(tests, shared_wins_are_proved_and_traps_are_not);
    return suite;
}
