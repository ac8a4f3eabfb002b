/* Solutions: making one, proving it again, and the ones that are built in. */
#include <stdio.h>
#include <unistd.h>

#include "rules/notation.h"
#include "solution/solution.h"
#include "solve/solving.h"
#include "support/expect.h"
#include "support/positions.h"
#include "support/scratch.h"

/* X has an open three and more, and the position is the same when it is mirrored. */
#define START "rules:gomoku\nboardsize:9\nd4 a1 f4 i1 e6 e9 e4"

static void extend(void) {
    run_expecting(
        PENTAD("solution", "extend", "made", "--start", "-", "--out", "s", "--hash", "16"), START,
        0, "Verified whole");
}

static void replace_in(const char *path, const char *from, const char *to) {
    char *text = scratch_read(path, NULL);
    const char *at = strstr(text, from);
    ck_assert_msg(at != NULL, "no '%s' in %s", from, text);
    FILE *file = fopen(path, "w");
    fprintf(file, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    ck_assert_int_eq(fclose(file), 0);
    free(text);
}

START_TEST(a_solution_is_made_in_shards_and_rebuilt) {
    run_expecting(PENTAD("solution", "extend", "made", "--start", "-", "--out", "s", "--shard",
                         "1/2", "--hash", "16"),
                  START, 0, "verified");
    const json_t *half = run_for_json(PENTAD("solution", "show", "--from", "s", "--json"), "");
    ck_assert(json_is_false(value_at(half, "solved")));
    ck_assert_int_eq(
        json_array_size(value_at(half, "proved")) + json_array_size(value_at(half, "open")), 40);
    ck_assert_int_eq(json_array_size(value_at(half, "open")), 20);
    assert_lacks(run_expecting(PENTAD("solution", "rebuild", "half", "--from", "s", "--hash", "16"),
                               "", 0, NULL)
                     ->out.text,
                 "whole");
    run_expecting(PENTAD("solution", "extend", "made", "--from", "s", "--out", "s", "--hash", "16"),
                  "", 0, "verified");
    run_expecting(PENTAD("solution", "show", "--from", "s"), "", 0, "X wins against 40 of the 40");
    Program cut =
        program_run(PENTAD("solution", "rebuild", "again", "--from", "s", "--nodes", "1"), "");
    ck_assert_int_eq(cut.status, 1);
    assert_has(cut.err.text, "not all was rebuilt");
    program_free(&cut);
    run_expecting(PENTAD("solution", "rebuild", "again", "--from", "s", "--hash", "16"), "", 0,
                  "Verified whole");
    run_expecting(PENTAD("verify", "again/all.proof"), "", 0, "Verified: a win for X, to move");
}
END_TEST

static const struct {
    const char *file, *from, *to, *says;
} faults[] = {
    {"made/a9.proof", "captured 0 0", "captured  0 0 # spaces", NULL},
    {"made/a9.proof", "turn 1 8", "turn 1 10", "not the part that the proof names"},
    {"made/all.proof", "a9.proof", "absent.proof", "absent.proof"},
    {"made/all.proof", "a9.proof", "../a9.proof", "all.proof:8: a part's name"},
    {"made/all.proof", "\n1 @1", "\n1 @2", "the part is a proof of another position"},
    {"made/all.proof", "\n1 @1", "\n1 @41", "expected a number from 1 to 40"},
    {"made/all.proof", "i9:1/1", "i9:1/2", "the part is a proof of another position"},
    {"made/all.proof", " i9:1/1", "", "a reply has no answer, after e4 i9"},
    {"made/all.proof", " wins ", " wins 6 41 #", "longer than is claimed"},
};

START_TEST(a_fault_in_a_part_or_in_their_joining_is_refused) {
    extend();
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        size_t size = 0;
        char *whole = scratch_read(faults[i].file, &size);
        replace_in(faults[i].file, faults[i].from, faults[i].to);
        run_expecting(PENTAD("verify", "made/all.proof"), "", faults[i].says != NULL,
                      faults[i].says);
        scratch_write(faults[i].file, whole, size);
        free(whole);
    }
}
END_TEST

START_TEST(verify_resumes_after_the_parts_that_it_has_accepted) {
    extend();
    const double all =
        number_at(run_for_json(PENTAD("verify", "made/all.proof", "--json"), ""), "moves_played");
    ck_assert_int_eq(rename("made/c4.proof", "c4.proof"), 0);
    run_expecting(PENTAD("verify", "made/all.proof", "--checkpoint", "c"), "", 1, "c4.proof");
    ck_assert_int_eq(rename("c4.proof", "made/c4.proof"), 0);
    const double rest = number_at(
        run_for_json(PENTAD("verify", "made/all.proof", "--checkpoint", "c", "--json"), ""),
        "moves_played");
    ck_assert(rest > 0 && rest < all);
    replace_in("c", "file ", "file 0");
    run_expecting(PENTAD("verify", "made/all.proof", "--checkpoint", "c"), "", 1,
                  "c:2: expected a checksum");
}
END_TEST

/* With the checksum made right again, every change must be refused or leave a file that is safe. */
START_TEST(a_damaged_solution_is_refused) {
    extend();
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)scratch_read("s", &size);
    Solution solution;
    Error error;
    Rng rng = rng_from_seed(1);
    static PentadGame game;
    ck_assert_int_eq(solution_open(&solution, bytes, size, &error), STATUS_OK);
    game_start_empty(&game, solution.start.rules);
    for (int32_t i = 0; i < solution.start.count; i++)
        game_play(&game, solution.start.moves[i]);
    ck_assert_int_eq(solution_look_up(&solution, &game).winner, PLAYER_1);
    for (size_t cut = 0; cut < size; cut++)
        ck_assert_int_eq(solution_open(&solution, bytes, cut, &error), STATUS_VALUE);
    uint8_t *changed = malloc(size + 1);
    for (size_t at = 0; at < size; at++) {
        memcpy(changed, bytes, size);
        changed[at] ^= (uint8_t)(1 + rng_below(&rng, UINT8_MAX));
        ck_assert_int_eq(solution_open(&solution, changed, size, &error), STATUS_VALUE);
        const uint32_t checksum = solution_checksum(changed, size);
        for (size_t i = 0; i < SOLUTION_WORD; i++)
            changed[SOLUTION_AT_CHECKSUM * SOLUTION_WORD + i] = (uint8_t)(checksum >> 8 * i);
        if (solution_open(&solution, changed, size, &error) == STATUS_OK)
            (void)solution_look_up(&solution, &game);
    }
    scratch_write("s", bytes, size - SOLUTION_WORD);
    run_expecting(PENTAD("solution", "show", "--from", "s"), "", 1,
                  "s: the solution is damaged at byte 16");
    free(changed);
    free(bytes);
}
END_TEST

START_TEST(refuses_wrong_usage) {
    run_expecting(PENTAD("solution", "mend"), "", 2, "show, rebuild or extend");
    run_expecting(PENTAD("solution", "rebuild"), "", 2, "takes a FOLDER");
    run_expecting(PENTAD("solution", "rebuild", "f", "--out", "s"), "", 2, "does not take --out");
    run_expecting(PENTAD("solution", "show", "--rules", "renju"), "", 1, "built-in solution");
    run_expecting(PENTAD("solution", "rebuild", "f", "--reply", "K10"), "", 1, "cannot be played");
    run_expecting(PENTAD("solution", "extend", "f", "--reply", "T19"), "", 1, "proved already");
    ck_assert(access("f", F_OK) != 0);
}
END_TEST

/* ---- The built-in solutions ---- */

static const char *const built_in[] = {"gomoku", "standard"};

static Solution open_built_in(const char *name) {
    size_t size = 0;
    const uint8_t *bytes = solution_built_in(rules_named(name), &size);
    Solution solution;
    Error error;
    ck_assert_msg(solution_open(&solution, bytes, size, &error) == STATUS_OK, "%s", error.message);
    return solution;
}

/* Follows the solution against replies that it lists, and some others, to a step that is small
 * enough to prove quickly. Returns false if it leaves the solution first. */
static bool walk(const Solution *solution, PentadGame *game, Rng *rng) {
    enum { SMALL = 1 << 15 };
    game_start_empty(game, solution->start.rules);
    for (StepId id = solution->first; id != NO_STEP;) {
        Reply replies[POINT_COUNT];
        const Step step = solution_step(solution, id, replies);
        const StepView view = {&step, step_symmetry(id), game->now.rules.size};
        if (game->now.ply > 2 && (step.size <= SMALL || step.reply_count == 0)) return true;
        game_play(game, view_move(view));
        const Point reply = step.reply_count == 0 || rng_below(rng, 4) == 0
                                ? tactical_move(&game->now, rng)
                                : view_reply(view, rng_below(rng, step.reply_count)).point;
        if (!referee_is_legal(&game->now, reply)) return false;
        game_play(game, reply);
        id = view_answer(view, reply);
    }
    return false;
}

static const char *moves_of(const PentadGame *game, Symmetry symmetry) {
    static char text[1024];
    size_t used = (size_t)snprintf(text, sizeof text, "rules:%s\n", game->state.rules);
    for (int32_t i = 0; i < game->now.ply; i++)
        used += (size_t)snprintf(
            &text[used], sizeof text - used, "%s ",
            notation_name(game->now.rules,
                          symmetry_apply(symmetry, game->now.rules.size, game_move(game, i)))
                .text);
    return text;
}

/* A longer check is PENTAD_POSITIONS=1000. */
START_TEST(a_sample_of_branches_is_rebuilt_and_verified) {
    const Solution solution = open_built_in(built_in[_i]);
    static PentadGame game;
    Rng rng = rng_from_seed((uint64_t)_i);
    for (int32_t left = positions_wanted(8); left > 0;) {
        if (!walk(&solution, &game, &rng)) continue;
        const char *moves = moves_of(&game, (Symmetry)left-- % SYMMETRY_COUNT);
        const json_t *ready = run_for_json(PENTAD("solve", "-", "--json"), moves);
        const json_t *rebuilt = run_for_json(
            PENTAD("solve", "-", "--json", "--nodes", "50000000", "--proof", "p"), moves);
        ck_assert(json_is_true(value_at(ready, "solution")) &&
                  json_is_false(value_at(rebuilt, "solution")));
        ck_assert_str_eq(text_at(ready, "verdict"), "win");
        ck_assert_str_eq(text_at(rebuilt, "move"), text_at(ready, "move"));
        run_expecting(PENTAD("verify", "p"), "", 0, "Verified: a win for X");
    }
}
END_TEST

static bool rests_on_solution(const char *const *argv, const char *game) {
    return json_is_true(value_at(run_for_json(argv, game), "solution"));
}

static const struct {
    const char *game;
    bool is_covered;
} positions[] = {
    {"rules:gomoku", true},
    {"rules:gomoku\nh8", true},
    {"rules:gomoku\nopening:centre\nh8 i9", true},
    {"rules:standard", true},
    {"K10", true},
    {"K10 K9", true},
    {"K10 A1", true},
    {"K10 T19", true},
    {"rules:gomoku\nh9", false},
    {"rules:gomoku\nh8 a1 o15 a2", false},
    {"rules:gomoku\nopening:swap2\nh8 i9", false},
    {"rules:gomoku\nboardsize:17\ni9 a1", false},
    {"rules:renju\nh8 a1", false},
    {"rules:gomoku-exact\nh8 a1", false},
    {"rules:tournament\nK10 A1", false},
    {"opening:tournament\nK10 A1", false},
    {"rules:keryo\nopening:free\nK10 A1", false},
};

START_TEST(answers_only_where_it_applies) {
    const char *game = positions[_i].game;
    ck_assert_int_eq(rests_on_solution(PENTAD("analyse", "-", "--json", "--nodes", "50"), game),
                     positions[_i].is_covered);
    ck_assert_int_eq(rests_on_solution(PENTAD("solve", "-", "--json", "--nodes", "50"), game),
                     positions[_i].is_covered);
    ck_assert(!rests_on_solution(
        PENTAD("analyse", "-", "--json", "--nodes", "50", "--solution", "off"), game));
}
END_TEST

START_TEST(says_what_it_rests_on_and_still_gives_other_lines) {
    run_expecting(PENTAD("solve", "-"), "K10 A1", 0, "rests on the built-in solution");
    run_expecting(PENTAD("analyse", "-"), "K10 A1", 0, "rests on the built-in solution");
    const json_t *won =
        run_for_json(PENTAD("analyse", "-", "--json", "--depth", "2", "--lines", "3"), "K10 A1");
    ck_assert(json_array_size(value_at(won, "lines")) == 3 && number_at(won, "lines/0/forced") > 0);
    ck_assert(json_is_null(value_at(won, "lines/1/forced")));
    const json_t *one = run_for_json(PENTAD("analyse", "-", "--json", "--depth", "2"), "K10 A1");
    ck_assert(json_array_size(value_at(one, "lines")) == 1 && number_at(one, "depth") == 2);
    ck_assert(json_equal(value_at(one, "lines/0"), value_at(won, "lines/0")));
    const json_t *lost = run_for_json(
        PENTAD("analyse", "-", "--json", "--depth", "2", "--lines", "3"), "rules:gomoku\nh8");
    ck_assert_double_lt(number_at(lost, "lines/2/forced"), 0);
}
END_TEST

START_TEST(a_position_is_found_whatever_the_order_of_its_moves) {
    const Solution solution = open_built_in(built_in[_i]);
    static PentadGame game;
    static PentadGame set_up;
    Rng rng = rng_from_seed(7);
    for (int32_t left = 50; left > 0;) {
        if (!walk(&solution, &game, &rng) || game.now.captured[0] + game.now.captured[1] > 0)
            continue;
        Referee start = game.now;
        start.ply = 0;
        game_start(&set_up, &start, true);
        ck_assert_int_gt(solution_look_up(&solution, &set_up).length, 0);
        start.to_move = PLAYER_2;
        game_start(&set_up, &start, true);
        ck_assert_int_eq(solution_look_up(&solution, &set_up).winner, PLAYER_NONE);
        left--;
    }
}
END_TEST

START_TEST(level_perfect_plays_the_solution) {
    const json_t *known = run_for_json(PENTAD("analyse", "-", "--json"), "rules:gomoku\nh8 i9");
    const Rules rules = rules_named("gomoku");
    const Point move = point_named(rules, text_at(value_at(known, "lines/0"), "move"));
    char expected[16];
    snprintf(expected, sizeof expected, "%d,%d\n", point_x(move), point_y(move));
    run_expecting(PENTAD("--level", "perfect", "--time", "infinite"), "rules:gomoku\nh8 i9", 0,
                  expected);
    run_expecting(PENTAD("--level", "perfect", "--nodes", "100"), "rules:renju\nh8 i9", 0, ",");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("solution");
    TCase *tests = scratch_case(suite, "solution");
    tcase_add_test(tests, a_solution_is_made_in_shards_and_rebuilt);
    tcase_add_test(tests, a_fault_in_a_part_or_in_their_joining_is_refused);
    tcase_add_test(tests, verify_resumes_after_the_parts_that_it_has_accepted);
    tcase_add_test(tests, a_damaged_solution_is_refused);
    tcase_add_test(tests, refuses_wrong_usage);
    tcase_add_loop_test(tests, a_sample_of_branches_is_rebuilt_and_verified, 0, COUNT_OF(built_in));
    tcase_add_loop_test(tests, answers_only_where_it_applies, 0, COUNT_OF(positions));
    tcase_add_test(tests, says_what_it_rests_on_and_still_gives_other_lines);
    tcase_add_loop_test(tests, a_position_is_found_whatever_the_order_of_its_moves, 0,
                        COUNT_OF(built_in));
    tcase_add_test(tests, level_perfect_plays_the_solution);
    return suite;
}
