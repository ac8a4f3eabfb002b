/* output_test.c: what `pentad review` prints and saves. */
#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "support/expect.h"
#include "support/scratch.h"

#define REVIEW(...) COMMAND_LINE(pentad, "review", "--nodes=1000", __VA_ARGS__)

/* X misses a five, O misses one too, and X wins. */
#define TWO_MISSES "rules:gomoku\nX: h8 i8 j8 k8\nO: g8 a1 a2 a3 a4\nX to move\no1 o3 l8\n"
#define ODD_NAME "</script><!--<b>{a}]\\&"
#define BATCH                                            \
    "name_1\tname_2\trating_1\tresult\tmoves\n"          \
    "ann\t" ODD_NAME "\t1500\t1-0\tK10 L10 A1 M10 N10\n" \
    "ann\tbob\t1500\t1-0\tK10 K10\n"                     \
    "bob\tann\t1400\tdraw\tK10 L9\n"

static const char pentad[] = PENTAD_PROGRAM;

/* The JSON value that starts right after the first `marker`, or at the start for "". */
static json_t *json_after(const char *text, const char *marker) {
    assert_has(text, marker);
    json_t *value = json_loads(strstr(text, marker) + strlen(marker), JSON_DISABLE_EOF_CHECK, NULL);
    ck_assert_ptr_nonnull(value);
    return value;
}

static void expect_json(const json_t *value, const char *expected) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    ck_assert_pstr_eq(text, expected);
    free(text);
}

static json_t *field_of(const json_t *object, const char *list, size_t index, const char *key) {
    return json_object_get(json_array_get(json_object_get(object, list), index), key);
}

START_TEST(json_has_the_fields_that_scripts_rely_on) {
    Program run = program_run(REVIEW("-", "--json"), TWO_MISSES);
    ck_assert_msg(run.status == 0 && run.err.length == 0, "%s", run.err.text);
    ck_assert_ptr_eq(strchr(run.out.text, '\n') + 1, run.out.text + run.out.length);
    json_t *game = json_after(run.out.text, "");
    expect_json(json_array_get(json_object_get(game, "moves"), 0),
                "{\"ply\":1,\"player\":1,\"move\":\"o1\",\"best\":\"l8\",\"win_chance\":0.0,"
                "\"rated_win_chance\":null,\"book\":false,"
                "\"loss\":1.0,\"judgement\":\"missed-win\",\"missed_defence\":true,"
                "\"placement\":false,\"forced\":-2,\"pv\":[\"o1\",\"a5\"],\"best_win_chance\":1.0,"
                "\"best_forced\":1,\"best_pv\":[\"l8\"],\"comment\":\"Missed win and missed "
                "defence: o1 loses in 2 plies; l8 wins at once.\"}");
    expect_json(field_of(game, "moves", 2, "judgement"), "\"best\"");
    expect_json(json_object_get(game, "lasting_forced_win"),
                "{\"player\":1,\"ply\":2,\"plies\":1}");
    assert_has(run.out.text, "\"accuracy\": [50.2, 0.3]");
    expect_json(json_object_get(game, "version"), "1");
    json_decref(game);
    program_free(&run);
}
END_TEST

START_TEST(text_has_moves_a_chart_and_a_verdict) {
    Program run = program_run(REVIEW("-"), TWO_MISSES);
    assert_has(run.out.text, "   2. O o3??    X in 1  Missed win and missed defence: o3 loses");
    assert_has(run.out.text, "      | XX\n  50% +?\?-\n      |O\n");
    assert_has(run.out.text, "Player 1 had a forced win at the start, but let it go. Player 1 had "
                             "a forced win after move 2, and kept it.");
    ck_assert_ptr_null(strchr(run.out.text, '\033'));
    program_free(&run);
}
END_TEST

START_TEST(a_batch_goes_past_a_bad_game_and_is_summed_up) {
    Program run = program_run(REVIEW("-", "--json"), BATCH);
    ck_assert_int_eq(run.status, 1);
    ck_assert_str_eq(run.err.text, "pentad: stdin:3: move 2: K10 is occupied\n");
    json_t *summary = json_after(strchr(run.out.text, '\n') + 1, "\n");
    expect_json(json_object_get(summary, "games"), "2");
    ck_assert_uint_eq(json_array_size(json_object_get(summary, "players")), 3);
    ck_assert_str_eq(json_string_value(field_of(summary, "players", 1, "name")), ODD_NAME);
    assert_has(run.out.text, "\"ann\", \"games\": 2, \"wins\": 1, \"losses\": 0, \"draws\": 1");
    json_decref(summary);
    program_free(&run);
    run = program_run(REVIEW("-"), BATCH);
    assert_has(run.out.text, "X ann (1500) against O " ODD_NAME ": standard, 19x19, 1-0");
    assert_has(run.out.text, "Player\n    2     1     0     1  ");
    program_free(&run);
}
END_TEST

START_TEST(the_page_is_whole_and_keeps_names_as_text) {
    Program run = program_run(REVIEW("-", "--html", "-"), BATCH);
    const char *page = run.out.text;
    ck_assert_ptr_eq(strstr(page, "<!DOCTYPE html>"), page);
    static const char *const absent[] = {"<!--", "<b>", "http:", "https:", "src=", "innerHTML"};
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        ck_assert_msg(strstr(page, absent[i]) == NULL, "%s", absent[i]);
    assert_has(page, ":root.dark");
    assert_has(page, "function drawBoard");
    assert_has(page, "class=\"roster\">{\"games\":2,");
    json_t *game = json_after(page, "class=\"game\">");
    ck_assert_str_eq(json_string_value(field_of(game, "players", 1, "name")), ODD_NAME);
    const json_t *steps = json_object_get(json_object_get(game, "replay"), "steps");
    expect_json(json_array_get(steps, 4), "[183,[181,182],[2,0]]");
    json_decref(game);
    program_free(&run);
}
END_TEST

static const struct {
    const char *option, *parts[2];
} annotations[] = {
    {"--pgn", {"o3", "{100%. Missed win and missed defence: o3 loses"}},
    {"--sgf", {"(;W[ak])", "C[100%. Missed win and missed defence"}},
};

START_TEST(an_annotated_game_reads_back_the_same) {
    Program annotated = program_run(REVIEW("-", annotations[_i].option, "-"), TWO_MISSES);
    assert_has(annotated.out.text, annotations[_i].parts[0]);
    assert_has(annotated.out.text, annotations[_i].parts[1]);
    Program first = program_run(REVIEW("-"), TWO_MISSES);
    Program again = program_run(REVIEW("-"), annotated.out.text);
    ck_assert_msg(again.status == 0, "%s", again.err.text);
    ck_assert_str_eq(strchr(again.out.text, '\n'), strchr(first.out.text, '\n'));
    program_free(&annotated);
    program_free(&first);
    program_free(&again);
}
END_TEST

START_TEST(a_review_of_a_review_is_the_same) {
    Program first = program_run(REVIEW("-", annotations[_i].option, "-"), TWO_MISSES);
    Program again = program_run(REVIEW("-", annotations[_i].option, "-"), first.out.text);
    assert_has(again.out.text, annotations[_i].parts[1]);
    ck_assert_str_eq(again.out.text, first.out.text);
    program_free(&first);
    program_free(&again);
}
END_TEST

#define SET_UP "(;GM[4]AB[hh:kh]AW[gh][al:ao]PL[B]"
#define SUMMARY                                                                              \
    "No forced win was found. Accuracy: 1.0 and 2.0. Here each stone counts as a move, and " \
    "a lone percentage is the first player's chance of winning."
#define OLD_NOTE "40%. Mistake: l8 has a chance of 40%; b2 has a chance of 60%."

START_TEST(old_reviews_go_and_the_players_notes_stay) {
    static const char own[] = SET_UP "C[Mine.];B[oo]TE[1]C[50%];W[om]C[Why?](;B[lh]C[At last.])"
                                     "(;B[bn])(;B[bn]C[Or this.]))";
    static const char reviewed_twice[] =
        SET_UP "C[Mine. " SUMMARY "\n" SUMMARY "];B[oo]TE[1]C[50%\n7%\n8%];W[om]C[9%\n10%\nWhy?]"
               "(;B[lh]BM[1]C[" OLD_NOTE "\n" OLD_NOTE " At last.])"
               "(;B[bn])(;B[bn]C[Or this.])(;B[bn];W[cc])(;B[bn];W[dd]))";
    Program fresh = program_run(REVIEW("-", "--pgn=-"), own);
    Program again = program_run(REVIEW("-", "--pgn=-"), reviewed_twice);
    assert_has(fresh.out.text, "o1! {50%}");
    ck_assert_str_eq(again.out.text, fresh.out.text);
    program_free(&fresh);
    program_free(&again);
}
END_TEST

static const struct {
    const char *options[2], *input;
    int status;
    const char *message;
} refusals[] = {
    {{"--jobs=0"}, "", 2, "--jobs must be from 1 to 256"},
    {{"--json", "--html=-"}, "", 2, "only one output can go to stdout"},
    {{"--pgn=x", "--sgf=x"}, "", 2, "--pgn and --sgf name the same file"},
    {{"--pgn=x", "x"}, "", 2, "--pgn would replace the input 'x'"},
    {{"--nodes=none", "--time=infinite"}, "", 2, "--time infinite needs"},
    {{"--html=no-such-folder/x"}, "K10", 1, "no-such-folder/x: No such file"},
    {{"--html=/dev/full"}, "K10", 1, "/dev/full: "},
    {{"--json"}, "K10 Z99", 1, "stdin:1: "},
};

START_TEST(what_cannot_be_done_is_refused) {
    Program run = program_run(REVIEW("-", refusals[_i].options[0], refusals[_i].options[1]),
                              refusals[_i].input);
    ck_assert_int_eq(run.status, refusals[_i].status);
    assert_has(run.err.text, refusals[_i].message);
    program_free(&run);
}
END_TEST

/* The first game is proved at once, and the second warns as it is read. */
START_TEST(ctrl_c_finishes_the_game_roughly_and_saves_the_page) {
    scratch_write("first", TWO_MISSES, strlen(TWO_MISSES));
    Program live = program_start(
        REVIEW("first", "-", "first", "--nodes=none", "--depth=60", "--json", "--html=page"));
    program_send(&live, "rules:tournament\nK10 L9 L10\n");
    ck_assert_int_eq(close(live.input), 0);
    live.input = -1;
    program_await_error(&live, "warning");
    ck_assert_int_eq(kill(live.pid, SIGINT), 0);
    program_wait(&live);
    ck_assert_int_eq(live.status, 0);
    assert_has(live.err.text, "stopped at game 2");
    const char *second = strchr(live.out.text, '\n') + 1;
    assert_has(second, "\"stopped\": true");
    ck_assert_ptr_eq(strchr(second, '\n') + 1, live.out.text + live.out.length);
    Program refused = program_run(REVIEW(".", "--pgn=first"), "");
    assert_has(refused.err.text, "--pgn would replace the input 'first'");
    program_free(&refused);
    ck_assert(unlink("first") == 0 && unlink("page") == 0);
    run_expecting(SCRIPT_LINE("test -z \"$(ls -A)\""), "", 0, NULL);
    program_free(&live);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review output");
    TCase *tests = scratch_case(suite, "output");
    tcase_add_test(tests, json_has_the_fields_that_scripts_rely_on);
    tcase_add_test(tests, text_has_moves_a_chart_and_a_verdict);
    tcase_add_test(tests, a_batch_goes_past_a_bad_game_and_is_summed_up);
    tcase_add_test(tests, the_page_is_whole_and_keeps_names_as_text);
    tcase_add_loop_test(tests, an_annotated_game_reads_back_the_same, 0, COUNT_OF(annotations));
    tcase_add_loop_test(tests, a_review_of_a_review_is_the_same, 0, COUNT_OF(annotations));
    tcase_add_test(tests, old_reviews_go_and_the_players_notes_stay);
    tcase_add_loop_test(tests, what_cannot_be_done_is_refused, 0, COUNT_OF(refusals));
    tcase_add_test(tests, ctrl_c_finishes_the_game_roughly_and_saves_the_page);
    return suite;
}
