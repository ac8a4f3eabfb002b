/* Verdicts on set-ups, whose stones lie anywhere and whose count of moves starts again at 0. */
#include "engine/positions.h"
#include "lab/solve/hand.h"
#include "solve/solving.h"
#include "support/suite.h"

static int compare_keys(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Few stones, and small numbers for all else, are where one part of a key could cancel another. */
START_TEST(keys_differ_for_every_stone_count_and_purpose) {
    enum { SALTS = 4, POINTS = 40, COUNTS = 3, STONES = PLAYER_COUNT * POINTS + 1 };
    static uint64_t keys[STONES * COUNTS * SALTS * PLAYER_COUNT * (OPENING_PLIES + 1)];
    static Hand hand;
    size_t count = 0;
    for (int32_t i = 0; i < STONES * COUNTS; i++) {
        Referee position = referee_start(rules_named("standard"));
        const int32_t stone = i / COUNTS;
        if (stone < STONES - 1)
            position.grid[point_at(stone / 2 % 10, stone / 20)] = (uint8_t)(stone % 2);
        if (i % COUNTS < PLAYER_COUNT) position.captured[i % COUNTS] = 1;
        hand.board = board_of(&position, NULL);
        for (int32_t j = 0; j < SALTS * PLAYER_COUNT * (OPENING_PLIES + 1); j++) {
            hand.attacker = (Player)(j % PLAYER_COUNT);
            hand.board->turn.ply = j / PLAYER_COUNT / SALTS;
            keys[count++] = hand_key(&hand, (uint64_t)(j / PLAYER_COUNT % SALTS));
        }
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 1; i < count; i++)
        if (keys[i] == keys[i - 1]) ck_abort_msg("two keys are equal");
}
END_TEST

/* A small game's stones, moved into a corner of a board that may be larger. */
static Referee corner_set_up(VariantId id, int32_t corner, Rng *rng) {
    const int32_t span = MIN_SIZE + rng_below(rng, 3);
    const Referee game =
        lively_position((Rules){id, span, OPENING_FREE}, span + rng_below(rng, 4 * span), rng);
    const int32_t size = rng_below(rng, 4) > 0 ? span : span + rng_below(rng, MAX_SIZE - span + 1);
    Referee position = referee_start((Rules){id, size, OPENING_FREE});
    Error error;
    for (int32_t y = 0; y < span; y++)
        for (int32_t x = 0; x < span; x++)
            position.grid[point_at(corner % 2 ? size - 1 - x : x, corner / 2 ? size - 1 - y : y)] =
                game.grid[point_at(x, y)];
    const Player to_move = (Player)rng_below(rng, PLAYER_COUNT);
    const bool is_good = referee_resume(&position, to_move, game.captured, &error) == STATUS_OK;
    return is_good && !referee_is_over(&position) ? position : corner_set_up(id, corner, rng);
}

/* As `pentad verify` does it, from the text. */
static void verify(const Answer *answer, const Solver *solver) {
    enum { SHORT_PROOF = 4 };
    FILE *file = tmpfile();
    Proof proof;
    Error error;
    ck_assert(file != NULL && proof_write(file, &answer->thesis, solver_steps(solver)));
    rewind(file);
    ck_assert_msg(proof_read(file, &proof, &error) == STATUS_OK, "%s", error.message);
    const bool is_small = answer->plies <= SHORT_PROOF && proof.thesis.position.rules.size < 10;
    ck_assert(
        accepts(&proof.thesis, &proof.steps, is_small ? CHECK_EVERY_REPLY : CHECK_BY_RELEVANCE));
    proof_free(&proof);
    fclose(file);
}

START_TEST(verdicts_on_set_ups_are_verified) {
    enum { CORNERS = 4 };
    Rng rng = rng_from_seed((uint64_t)_i);
    int32_t proved = 0;
    for (int32_t i = 0; i < positions_wanted(CORNERS * (OPENING_PLIES + 1)); i++) {
        Referee position = corner_set_up((VariantId)_i, i % CORNERS, &rng);
        position.ply = i / CORNERS % (OPENING_PLIES + 1);
        Answer answer;
        Solver *solver = solve(&position, 2000, (Question)rng_below(&rng, 3), &answer);
        if (answer.verdict != VERDICT_UNKNOWN) verify(&answer, solver);
        proved += answer.verdict != VERDICT_UNKNOWN;
        solver_free(solver);
    }
    ck_assert_int_gt(proved, 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("verdict");
    TCase *tests = suite_case(suite, "verdict");
    tcase_add_test(tests, keys_differ_for_every_stone_count_and_purpose);
    tcase_add_loop_test(tests, verdicts_on_set_ups_are_verified, 0, VARIANT_COUNT);
    return suite;
}
