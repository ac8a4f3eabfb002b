/* Solving, verifying and reviewing through pentad.h. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "pentad.h"
#include "support/expect.h"
#include "support/scratch.h"
#include "support/suite.h"

#define THREE "K9 A1 L9 T1 M9 A19"

static void release_game(void *game) {
    pentad_game_free(game);
}

static void release_engine(void *engine) {
    pentad_engine_free(engine);
}

static void release_result(void *result) {
    pentad_solve_result_free(result);
}

static void release_review(void *review) {
    pentad_review_free(review);
}

static PentadGame *game_of(const char *text) {
    const PentadRecord *record = NULL;
    PentadReader *reader = pentad_reader_new(text, strlen(text), NULL, NULL);
    ck_assert(pentad_game_read(reader, &record, NULL) == PENTAD_OK);
    PentadGame *game = pentad_game_copy(record->game, NULL);
    pentad_reader_free(reader);
    return test_keep(game, release_game);
}

static PentadEngine *engine_with(const char *key, const char *value) {
    PentadEngine *engine = test_keep(pentad_engine_new(NULL), release_engine);
    ck_assert(pentad_engine_set(engine, "hash", "16", NULL) == PENTAD_OK);
    ck_assert(pentad_engine_set(engine, key, value, NULL) == PENTAD_OK);
    return engine;
}

static const PentadSolveResult *solved(PentadEngine *engine, const PentadGame *game,
                                       PentadSolveRequest request) {
    return test_keep(pentad_engine_solve(engine, game, &request, NULL), release_result);
}

static const struct {
    const char *game;
    PentadVerdict verdict;
    int32_t forced;
} positions[] = {
    {THREE, PENTAD_VERDICT_WIN, 3},
    {THREE " N9", PENTAD_VERDICT_LOSS, -2},
    {"rules:gomoku\nboardsize:5\nc3 b2 a1 d4 e1 c1 b3 a3 e4 d2 b4 c5 d5 a4 b5 e5",
     PENTAD_VERDICT_DRAW, 0},
};

START_TEST(a_verdict_comes_with_a_proof_of_its_position) {
    const PentadGame *game = game_of(positions[_i].game);
    const PentadSolveResult *result =
        solved(engine_with("nodes", "2000000"), game,
               (PentadSolveRequest){.wants_proof = true, .wants_shortest = true});
    ck_assert_int_eq(result->verdict, positions[_i].verdict);
    ck_assert_int_eq(result->line->forced, positions[_i].forced);
    ck_assert_int_eq(result->plies, abs(positions[_i].forced));
    ck_assert_uint_eq(result->proof_size, strlen(result->proof));
    (void)run_expecting(PENTAD("verify", "-"), result->proof, 0, "Verified");

    PentadClaim claim;
    ck_assert_int_eq(pentad_proof_verify(result->proof, result->proof_size,
                                         &(PentadVerifyRequest){.game = game}, &claim, NULL),
                     PENTAD_OK);
    const PentadState *state = pentad_game_state(game);
    ck_assert(claim.verdict == result->verdict && claim.plies == result->plies);
    ck_assert(claim.to_move == state->to_move && claim.size == state->size);
    for (int32_t x = 0; x < claim.size; x++)
        for (int32_t y = 0; y < claim.size; y++)
            ck_assert_int_eq(claim.stones[x][y], pentad_game_stone(game, (PentadPoint){x, y}));
}
END_TEST

static PentadError refusal_of(const char *text, size_t size, PentadVerifyRequest request) {
    PentadClaim claim;
    PentadError error;
    ck_assert_int_ne(pentad_proof_verify(text, size, &request, &claim, &error), PENTAD_OK);
    return error;
}

START_TEST(a_false_proof_is_refused) {
    const PentadSolveResult *result = solved(engine_with("nodes", "100000"), game_of(THREE),
                                             (PentadSolveRequest){.wants_proof = true});
    const size_t size = result->proof_size;
    assert_has(
        refusal_of(result->proof, size, (PentadVerifyRequest){.game = game_of("K9")}).message,
        "another position");
    for (size_t cut = 0; cut + 1 < size; cut++)
        ck_assert_int_eq(refusal_of(result->proof, cut, (PentadVerifyRequest){0}).cause,
                         PENTAD_ERR_VALUE);
    char *altered = test_keep(strdup(result->proof), free);
    strstr(altered, " L9")[1] = 'C';
    const PentadError error = refusal_of(altered, size, (PentadVerifyRequest){0});
    ck_assert(error.cause == PENTAD_ERR_VALUE && error.line > 6);
    assert_lacks(error.message, "checksum");
}
END_TEST

START_TEST(parts_are_read_from_the_folder) {
    static const char start[] = "rules:gomoku\nboardsize:7\nd4 a1 c4 g7 d3 a7 c3 g1 e2\n";
    scratch_write("start.txt", start, strlen(start));
    (void)run_expecting(PENTAD("solution", "extend", "parts", "--start", "start.txt", "--hash",
                               "16", "--threads", "1"),
                        "", 0, "all.proof");
    const char *text = test_keep(scratch_read("parts/all.proof", NULL), free);
    PentadClaim claim;
    const PentadVerifyRequest request = {.folder = "parts", .threads = 2};
    ck_assert_int_eq(pentad_proof_verify(text, strlen(text), &request, &claim, NULL), PENTAD_OK);
    assert_has(refusal_of(text, strlen(text), (PentadVerifyRequest){0}).message, "no folder");
    ck_assert_int_eq(remove("parts/b1.proof"), 0);
    assert_has(refusal_of(text, strlen(text), request).message, "in the part b1.proof: ");
}
END_TEST

START_TEST(a_solution_answers_unless_it_is_turned_off) {
    const PentadGame *game = game_of("rules:gomoku\nh8 i9");
    const PentadSolveResult *known =
        solved(engine_with("nodes", "1"), game, (PentadSolveRequest){0});
    ck_assert(known->verdict == PENTAD_VERDICT_WIN && known->is_from_solution && !known->proof);
    PentadEngine *engine = engine_with("nodes", "1000");
    ck_assert(pentad_engine_set(engine, "solution", "off", NULL) == PENTAD_OK);
    const PentadSolveResult *open = solved(engine, game, (PentadSolveRequest){.wants_proof = true});
    ck_assert(open->verdict == PENTAD_VERDICT_UNKNOWN && !open->line && !open->proof);
}
END_TEST

static void stop_solver(uint64_t nodes, double time_ms, void *engine) {
    (void)time_ms;
    if (nodes > 20000) pentad_engine_stop(engine);
}

START_TEST(stop_ends_a_solver_without_limits) {
    PentadEngine *engine = engine_with("time", "infinite");
    ck_assert(pentad_engine_set(engine, "threads", "2", NULL) == PENTAD_OK);
    const PentadSolveResult *result =
        solved(engine, game_of("rules:tournament\nK10 L9"),
               (PentadSolveRequest){.on_progress = stop_solver, .context = engine});
    ck_assert(result->verdict == PENTAD_VERDICT_UNKNOWN && result->nodes > 20000);
    ck_assert_int_eq(solved(engine, game_of(THREE), (PentadSolveRequest){0})->verdict,
                     PENTAD_VERDICT_WIN);
    PentadError error;
    ck_assert_ptr_null(pentad_engine_solve(engine, game_of(THREE " N9 T19 O9"), NULL, &error));
    ck_assert_int_eq(error.cause, PENTAD_ERR_GAME_OVER);
}
END_TEST

START_TEST(a_review_is_that_of_the_command) {
    static const char moves[] = THREE " C3 N9";
    const PentadReview *review =
        test_keep(pentad_engine_review(engine_with("nodes", "3000"), game_of(moves),
                                       &(PentadReviewRequest){.jobs = 2}, NULL),
                  release_review);
    const json_t *printed =
        run_for_json(PENTAD("review", "-", "--nodes", "3000", "--hash", "16", "--json"), moves);
    ck_assert_int_eq(review->move_count, length_at(printed, "moves"));
    for (int32_t i = 0; i < review->move_count; i++) {
        const json_t *move = json_array_get(value_at(printed, "moves"), (size_t)i);
        const PentadReviewedMove *own = review->moves[i];
        ck_assert_str_eq(pentad_judgement_name(own->judgement), text_at(move, "judgement"));
        ck_assert_double_eq(own->played.win_chance, number_at(move, "win_chance"));
        ck_assert_double_eq(own->loss, number_at(move, "loss"));
        ck_assert_int_eq(own->best.pv_length, length_at(move, "best_pv"));
    }
    ck_assert_int_eq(review->moves[6]->judgement, PENTAD_MOVE_MISSED_WIN);
    ck_assert_int_eq(review->moves[6]->best.forced, 3);
    ck_assert_double_eq(review->accuracy[1], number_at(printed, "accuracy/1"));
    ck_assert(review->first_win.player == PENTAD_FIRST && !review->was_stopped);
}
END_TEST

static void stop_review(int32_t done, int32_t total, void *engine) {
    (void)done, (void)total;
    pentad_engine_stop(engine);
}

START_TEST(a_review_can_be_stopped_and_needs_a_limit) {
    PentadEngine *engine = engine_with("nodes", "20000");
    const PentadReviewRequest request = {.on_progress = stop_review, .context = engine};
    const PentadGame *game = game_of("K9 L8 N9");
    const PentadReview *review =
        test_keep(pentad_engine_review(engine, game, &request, NULL), release_review);
    ck_assert(review->was_stopped && review->move_count == 3);
    PentadError error;
    ck_assert_ptr_null(pentad_engine_review(engine_with("time", "infinite"), game, NULL, &error));
    ck_assert_int_eq(error.cause, PENTAD_ERR_VALUE);
}
END_TEST

static const struct {
    const char *game;
    bool is_open;
    PentadSwapTurn turn;
} swaps[] = {
    {"opening:swap2\nK10", true, {PENTAD_OPENER, 2, false}},
    {"opening:swap2\nK10 A1 T1", true, {PENTAD_RESPONDER, 2, true}},
    {"opening:swap2\nK10 A1 T1 A19", true, {PENTAD_RESPONDER, 1, false}},
    {"opening:swap2\nK10 A1 T1 A19 T19", true, {PENTAD_OPENER, 0, true}},
    {"opening:swap2\nK10 A1 T1 A19 T19 C3", false, {0}},
    {"opening:swap\nK10 A1 T1 A19", true, {PENTAD_RESPONDER, 0, true}},
    {"K10", false, {0}},
};

START_TEST(a_swap_opening_has_its_turns) {
    PentadSwapTurn turn = {0};
    const PentadSwapTurn wanted = swaps[_i].turn;
    ck_assert(pentad_game_swap_turn(game_of(swaps[_i].game), &turn) == swaps[_i].is_open);
    ck_assert(turn.role == wanted.role && turn.stones == wanted.stones &&
              turn.may_choose == wanted.may_choose);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("verdicts");
    TCase *tests = scratch_case(suite, "verdicts");
    tcase_add_loop_test(tests, a_verdict_comes_with_a_proof_of_its_position, 0,
                        COUNT_OF(positions));
    tcase_add_test(tests, a_false_proof_is_refused);
    tcase_add_test(tests, parts_are_read_from_the_folder);
    tcase_add_test(tests, a_solution_answers_unless_it_is_turned_off);
    tcase_add_test(tests, stop_ends_a_solver_without_limits);
    tcase_add_test(tests, a_review_is_that_of_the_command);
    tcase_add_test(tests, a_review_can_be_stopped_and_needs_a_limit);
    tcase_add_loop_test(tests, a_swap_opening_has_its_turns, 0, COUNT_OF(swaps));
    return suite;
}
