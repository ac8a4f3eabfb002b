/* Every claim of the prover is played out on the referee against all legal replies. */
#include <stdlib.h>

#include "prove/prove.h"
#include "search/weights_file.h"
#include "support/positions.h"
#include "support/suite.h"

static Prover prover_for(const Referee *referee) {
    static PolicyTable policy_table;
    static ProofEntry table[1 << 14];
    policy_prepare(&policy_table, &weights_file_built_in(family_of(referee->rules.id))->policy,
                   referee->rules.id);
    return (Prover){.board = board_of(referee, NULL),
                    .policy_table = &policy_table,
                    .table = table,
                    .table_size = COUNT_OF(table)};
}

static bool wins_within(Prover *prover, const Referee *referee, Player winner, int32_t plies);

static bool wins_after(Prover *prover, const Referee *referee, Point move, Player winner,
                       int32_t plies) {
    Referee next = *referee;
    Undo undo;
    referee_play(&next, move);
    board_make(prover->board, move, &undo);
    const bool wins = wins_within(prover, &next, winner, plies - 1);
    board_unmake(prover->board, &undo);
    return wins;
}

/* The prover only picks the winner's moves; the referee alone judges, and no reply is skipped. */
static bool wins_within(Prover *prover, const Referee *referee, Player winner, int32_t plies) {
    if (referee_is_over(referee) || plies == 0) return referee->winner == winner;
    if (referee->to_move == winner) {
        Point move = POINT_NONE;
        prover_allow(prover, UINT32_MAX);
        return prove_win(prover, plies, &move) != NOT_PROVED && referee_is_legal(referee, move) &&
               wins_after(prover, referee, move, winner, plies);
    }
    for (Point reply = 0; reply < POINT_COUNT; reply++)
        if (referee_is_legal(referee, reply) && !wins_after(prover, referee, reply, winner, plies))
            return false;
    return true;
}

/* A longer hunt for faults is PENTAD_CLAIMS=5000. */
static int32_t claims_wanted(void) {
    const char *claims = getenv("PENTAD_CLAIMS");
    return claims != NULL ? (int32_t)strtol(claims, NULL, 10) : 12;
}

static Referee small_position(VariantId id, Rng *rng) {
    const int32_t size = 6 + rng_below(rng, 3);
    return tactical_position((Rules){id, size, OPENING_FREE}, size + rng_below(rng, 3 * size), rng);
}

START_TEST(proved_wins_hold_against_every_reply) {
    Rng rng = rng_from_seed((uint64_t)_i);
    for (int32_t claims = 0; claims < claims_wanted();) {
        const Referee referee = small_position((VariantId)_i, &rng);
        Prover prover = prover_for(&referee);
        Point move = POINT_NONE;
        prover_allow(&prover, 3000);
        const int32_t length = prove_win(&prover, 9, &move);
        if (length == NOT_PROVED || length < 5) continue;
        claims++;
        ck_assert_msg(wins_after(&prover, &referee, move, referee.to_move, length), "claim %d",
                      claims);
    }
}
END_TEST

START_TEST(proved_losses_hold_against_every_move) {
    Rng rng = rng_from_seed((uint64_t)_i + VARIANT_COUNT);
    for (int32_t claims = 0; claims < claims_wanted();) {
        const Referee referee = small_position((VariantId)_i, &rng);
        Prover prover = prover_for(&referee);
        prover_allow(&prover, 3000);
        Point best_defence = POINT_NONE;
        const int32_t length = prove_loss(&prover, 8, &best_defence);
        if (length == NOT_PROVED || length < 3) continue;
        claims++;
        ck_assert_msg(wins_within(&prover, &referee, player_other(referee.to_move), length),
                      "claim %d", claims);
    }
}
END_TEST

START_TEST(main_lines_end_in_the_win) {
    Rng rng = rng_from_seed((uint64_t)_i + 2 * VARIANT_COUNT);
    for (int32_t claims = 0; claims < 20;) {
        Referee referee = small_position((VariantId)_i, &rng);
        const Player winner = referee.to_move;
        Prover prover = prover_for(&referee);
        Point line[MAX_PROOF_PLIES];
        prover_allow(&prover, 3000);
        const int32_t length = prove_win(&prover, 15, &line[0]);
        if (length == NOT_PROVED || length < 3) continue;
        claims++;
        prover_allow(&prover, UINT32_MAX);
        const int32_t shown = prove_main_line(&prover, line[0], winner, length, line);
        Error error;
        for (int32_t i = 0; i < shown; i++)
            ck_assert(referee_try(&referee, line[i], &error) == STATUS_OK);
        ck_assert(shown <= length && referee.winner == winner);
    }
}
END_TEST

static Point bad_advice(void *context, int32_t plies) {
    return plies % 2 == 0 ? POINT_NONE : rng_below(context, POINT_COUNT);
}

START_TEST(advice_is_not_taken_on_trust) {
    const Referee referee = position_after(rules_named("standard"), "K10 L9 N10 J7");
    Rng rng = rng_from_seed(0);
    Prover prover = prover_for(&referee);
    prover.advise = bad_advice;
    prover.context = &rng;
    for (int32_t i = 0; i < 50; i++) {
        Point move = POINT_NONE;
        prover_allow(&prover, 2000);
        ck_assert_int_eq(prove_win(&prover, 7, &move), NOT_PROVED);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("prove");
    TCase *tests = suite_case(suite, "prove");
    tcase_add_loop_test(tests, proved_wins_hold_against_every_reply, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, proved_losses_hold_against_every_move, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, main_lines_end_in_the_win, 0, VARIANT_COUNT);
    tcase_add_test(tests, advice_is_not_taken_on_trust);
    return suite;
}
