/* Proofs too large for one task of the checker's, or for the solver's memory. */
#include <string.h>

#include "solve/private.h"
#include "solve/solving.h"
#include "support/positions.h"
#include "support/suite.h"

/* O has no threat to answer, and the position is the same when it is mirrored. */
static Referee quiet_loss(void) {
    return position_after((Rules){VARIANT_GOMOKU, 11, OPENING_FREE}, "e5 a1 g5 k1 f7");
}

static Solver *solve_in(int64_t hash_mib, int64_t threads, SolveResult *result) {
    const Referee position = quiet_loss();
    Settings settings;
    Error error;
    settings_reset(&settings);
    settings.nodes = 20000000;
    settings.hash_mib = hash_mib;
    settings.threads = threads;
    Solver *solver = solver_new(&position, &settings, (SolverHooks){0}, &error);
    ck_assert_int_eq(solver_run(solver, false, &error), STATUS_OK);
    ck_assert_msg(solver_result(solver, result, &error) == STATUS_OK, "%s", error.message);
    ck_assert_int_eq(result->verdict, VERDICT_LOSS);
    return solver;
}

static bool stop_at_once(const CheckResult *so_far, void *context) {
    (void)so_far;
    (void)context;
    return false;
}

/* Stops after every task, and counts the runs. */
static Status check_in_pieces(const Claims *claims, const Steps *steps, int32_t *runs) {
    CheckResult checked = {0};
    Error error;
    Status status = STATUS_LIMIT;
    for (*runs = 0; status == STATUS_LIMIT; ++*runs)
        status = checker_check(
            claims, steps,
            (CheckPlan){.first_task = checked.tasks_done, .on_progress = stop_at_once}, &checked,
            &error);
    return status;
}

/* Copies the steps, with another move in one. */
static void spoil(Steps *copy, const Steps *steps, StepId victim) {
    ck_assert(
        steps_open(copy, steps->board_size, steps_bytes_for(steps->count, steps->reply_count)));
    for (StepId id = 1; id <= steps->count; id++) {
        Step step = *steps_get(steps, id);
        if (id == victim) step.move = point_at(0, 0);
        (void)steps_append(copy, step);
    }
}

START_TEST(threads_and_pieces_miss_no_fault) {
    SolveResult result;
    Solver *solver = solve_in(64, 1, &result);
    const Steps *steps = solver_steps(solver);
    const Step *first = steps_get(steps, result.claims.list[0].first);
    int32_t runs = 0;
    ck_assert_int_eq(check_in_pieces(&result.claims, steps, &runs), STATUS_OK);
    ck_assert_int_gt(runs, 10);
    for (int32_t i = 0; i < first->reply_count; i += first->reply_count / 5) {
        Steps copy;
        CheckResult checked;
        Error error;
        spoil(&copy, steps, step_number(first->replies[i].next));
        ck_assert_int_eq(
            checker_check(&result.claims, &copy, (CheckPlan){.threads = 3}, &checked, &error),
            STATUS_VALUE);
        ck_assert_msg(strstr(error.message, "not legal"), "%s", error.message);
        if (i == 0) ck_assert_int_eq(check_in_pieces(&result.claims, &copy, &runs), STATUS_VALUE);
        steps_close(&copy);
    }
    solver_free(solver);
}
END_TEST

START_TEST(a_proof_with_turned_steps_is_written_as_version_1) {
    SolveResult result;
    Solver *solver = solve_in(64, 2, &result);
    StepId counts[2];
    for (int32_t is_compact = 0; is_compact < 2; is_compact++) {
        FILE *file = tmpfile();
        uint64_t checksum = 0;
        char line[32];
        Proof proof;
        Error error;
        ck_assert(is_compact
                      ? proof_write_compact(&(Sink){.file = file}, &result.claims,
                                            solver_steps(solver), (ProofParts){0}, &checksum)
                      : proof_write(&(Sink){.file = file}, &result.claims, solver_steps(solver)));
        rewind(file);
        ck_assert_str_eq(fgets(line, sizeof line, file),
                         is_compact ? "pentad-proof 3\n" : "pentad-proof 1\n");
        rewind(file);
        ck_assert_int_eq(proof_read((ProofInput){.file = file}, &proof, &error), STATUS_OK);
        ck_assert(proof.has_right_checksum &&
                  accepts(&proof.claims, &proof.steps, CHECK_BY_RELEVANCE));
        counts[is_compact] = proof.steps.count;
        proof_free(&proof);
        ck_assert_int_eq(fclose(file), 0);
    }
    ck_assert_uint_lt(counts[1], counts[0]);
    solver_free(solver);
}
END_TEST

static void make_room_now_and_then(Solver *solver, void *context) {
    int32_t *jobs = context;
    if (++*jobs % 16 != 0) return;
    const PnId capacity = solver->tree.capacity;
    solver->tree.capacity = 2;
    memory_prune_tree(solver);
    solver->tree.capacity = capacity;
    memory_compact_steps(solver);
}

START_TEST(making_room_loses_nothing_that_is_proved) {
    const Referee position = quiet_loss();
    Settings settings;
    SolveResult result;
    Error error;
    int32_t jobs = 0;
    settings_reset(&settings);
    settings.nodes = 20000000;
    Solver *solver =
        solver_new(&position, &settings,
                   (SolverHooks){.on_pause = make_room_now_and_then, .context = &jobs}, &error);
    ck_assert_int_eq(solver_run(solver, false, &error), STATUS_OK);
    ck_assert_msg(solver_result(solver, &result, &error) == STATUS_OK, "%s", error.message);
    ck_assert(result.verdict == VERDICT_LOSS && solver->steps_kept > 0);
    solver_free(solver);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("large");
    TCase *tests = suite_case(suite, "large");
    tcase_add_test(tests, threads_and_pieces_miss_no_fault);
    tcase_add_test(tests, a_proof_with_turned_steps_is_written_as_version_1);
    tcase_add_test(tests, making_room_loses_nothing_that_is_proved);
    return suite;
}
