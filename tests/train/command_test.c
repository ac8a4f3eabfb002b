/* `pentad train` and `pentad tune`. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/numbers.h"
#include "support/expect.h"
#include "support/scratch.h"
#include "support/suite.h"

#define PLAY(...) PENTAD("train", "play", "--nodes", "100", "--boardsize", "11", __VA_ARGS__)

static bool are_same_files(const char *first, const char *second) {
    size_t sizes[2];
    char *a = scratch_read(first, &sizes[0]);
    char *b = scratch_read(second, &sizes[1]);
    const bool are_same = sizes[0] == sizes[1] && memcmp(a, b, sizes[0]) == 0;
    free(a);
    free(b);
    return are_same;
}

static void fit(const char *games, const char *weights) {
    run_expecting(PENTAD("train", "fit", games, "--epochs", "1", "--out", weights), "", 0, "");
}

START_TEST(the_games_do_not_depend_on_jobs_shards_or_a_kill) {
    const char *branches = _i == 0 ? "--branches=0" : "--branches=2";
    run_expecting(PLAY("--games", "8", branches, "--out", "whole"), "", 0, "Played 8 games");
    size_t size = 0;
    char *whole = scratch_read("whole", &size);
    scratch_write("cut", whole, size / 2);
    scratch_write("unended", whole, size - 1);
    Program fitted =
        program_run(PENTAD("train", "fit", "unended", "--epochs", "1", "--out", "w"), "");
    ck_assert_msg(strstr(fitted.err.text, "unended:10: warning: leaving out a row"), "%s",
                  fitted.err.text);
    program_free(&fitted);
    run_expecting(PLAY("--games", "8", branches, "--out", "cut"), "", 1, "--resume");
    run_expecting(PLAY("--games", "8", branches, "--out", "cut", "--resume", "--seed", "1"), "", 1,
                  "other settings");
    run_expecting(PLAY("--games", "8", branches, "--out", "cut", "--resume", "--jobs", "3"), "", 0,
                  "Played");
    fit("whole", "whole.weights");
    run_expecting(PENTAD("train", "fit", "cut", "--epochs=1", "--jobs=3", "--out=cut.weights"), "",
                  0, "");
    assert_has(whole, _i == 0 ? "version 1:" : "version 2:");
    ck_assert_int_eq(occurrences(whole, "+") > 20, _i);
    ck_assert(are_same_files("whole.weights", "cut.weights"));

    run_expecting(PLAY("--games", "8", branches, "--out", "shard", "--shard", "3/3"), "", 0,
                  "Played 2 games");
    char *shard = scratch_read("shard", NULL);
    const char *last_row = strstr(shard, "\n6\t");
    ck_assert(strstr(shard, "\n3\t") != NULL && last_row != NULL &&
              strstr(whole, last_row) != NULL);
    free(shard);
    free(whole);
}
END_TEST

START_TEST(a_file_cut_in_its_header_is_mended) {
    run_expecting(PLAY("--games", "1", "--out", "whole"), "", 0, "Played 1 game");
    char *whole = scratch_read("whole", NULL);
    const size_t title = strcspn(whole, "\n");
    const size_t cuts[] = {0, 5, title - 3, title + 1, title + 9};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        scratch_write("cut", whole, cuts[i]);
        run_expecting(PLAY("--games", "1", "--out", "cut", "--resume"), "", 0, "Played 1 game");
        ck_assert_msg(are_same_files("whole", "cut"), "cut at %zu", cuts[i]);
    }
    free(whole);
    static const char *const others[] = {"K10", "# Pentad self-play, version 1: \r1\tstandard"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        scratch_write("other", others[i], strlen(others[i]));
        run_expecting(PLAY("--games", "1", "--out", "other", "--resume"), "", 1, "not a line of");
    }
}
END_TEST

static json_t *check(const char *weights) {
    return run_for_json(
        PENTAD("train", "check", "fresh", "--json", "--nodes", "1", "--weights", weights), "");
}

/* With one node, the engine's move is the policy's favourite and its chance the network's. */
START_TEST(fitting_learns_to_predict_unseen_games) {
    run_expecting(PLAY("--games", "150", "--out", "games", "--jobs", "2"), "", 0, "Played");
    run_expecting(PLAY("--games", "2", "--out", "few"), "", 0, "Played");
    run_expecting(PLAY("--games", "40", "--out", "fresh", "--seed", "1"), "", 0, "Played");
    fit("few", "raw");
    run_expecting(PENTAD("train", "fit", "games", "--epochs", "5", "--out", "fitted"), "", 0, "");
    const json_t *raw = check("raw");
    const double raw_moves = number_at(raw, "same_move");
    const double raw_entropy = number_at(raw, "cross_entropy");
    const json_t *fitted = check("fitted");
    ck_assert_double_gt(number_at(fitted, "same_move"), raw_moves + 0.1);
    ck_assert_double_lt(number_at(fitted, "cross_entropy"), raw_entropy - 0.03);
    run_expecting(PENTAD("--weights", "fitted", "--depth", "2"), "rules:renju\nh8", 1,
                  "for games with captures");
}
END_TEST

START_TEST(refining_keeps_what_the_weights_knew) {
    run_expecting(PLAY("--games", "2", "--out", "few"), "", 0, "Played");
    run_expecting(PLAY("--games", "40", "--out", "fresh", "--seed", "1"), "", 0, "Played");
    fit("few", "raw");
    run_expecting(PENTAD("train", "fit", "few", "--refine", "--out", "refined"), "", 0, "");
    const double raw_moves = number_at(check("raw"), "same_move");
    ck_assert_double_gt(number_at(check("refined"), "same_move"), raw_moves + 0.1);
    run_expecting(PLAY("--games", "1", "--out", "gomoku", "--rules", "gomoku"), "", 0, "Played");
    run_expecting(PENTAD("train", "fit", "gomoku", "--refine", "--weights", "raw", "--out", "no"),
                  "", 1, "for games with captures");
}
END_TEST

#define TITLE "# Pentad self-play, version 1: \n"
#define BRANCHED "# Pentad self-play, version 2: \n1\tstandard\t19\t1-0\tK10 L9 N10\t- K9:-20 35"

static const struct {
    const char *file;
    int status;
    const char *says;
} corpora[] = {
    {TITLE "1\tstandard\t19\t1-0\tK10 L9 N10\t- K9:-20 35\r\n\n", 0, ""},
    {"\n\"# Pentad self-play, version 1: a, b\"\t\t\n \t "
     "\n\"game\"\t\"rules\"\t\"size\"\t\"result\"\t"
     "\"moves\"\t\"search\"\n\"1\"\t\"standard\"\t 19\t\"1-0\"\t\"K10 L9\"\t\"- 3\" \t\n",
     0, ""},
    {TITLE "1\tstandard\t19\t1-0\tK10 L9\t- K10:5\n", 1, "the search's K10 is occupied"},
    {TITLE "1\tstandard\t19\t1-0\tK10\t0\t2\tstandard\n", 1, "not a row"},
    {"K10 L9\n", 1, "games:1: not a file of Pentad's self-play"},
    {"# Pentad self-play, version 3: \n", 1, "version"},
    {BRANCHED "\t-\n2\tkeryo\t19\tdraw\tK10\t0\t0+K9=L9:5\n", 0, ""},
    {BRANCHED "\t\"1+K9+L8=M7:-153 1+K9=L8:3 2+M10=L10:4\"\r\n", 0, ""},
    {BRANCHED "\n", 1, "not a row"},
    {BRANCHED "\t1+K9=L8:3 1+K10=M7:0\n", 1, "games:2: branch 2: K10 is occupied"},
    {BRANCHED "\t1+K9=K9:0\n", 1, "branch 1: move 3: the search's K9 is occupied"},
    {BRANCHED "\t1+K9=5\n", 1, "lacks the search's move"},
    {BRANCHED "\t2+K9=L8:0 1+K9=L8:0\n", 1, "branch 2: out of order"},
    {BRANCHED "\t0+A1+T1+A2+T2+A3+T3+A4+T4+A5=B1:0\n", 1, "ends the game"},
    {TITLE, 1, "no game"},
    {TITLE "1\tstandard\t19\t1-0\tK10 K10\t- 5\n", 1, "games:2: K10 is occupied"},
    {TITLE "1\tstandard\t19\t1-0\tK10 L9\t-\n", 1, "differ in number"},
    {TITLE "1\tstandard\t19\t1-0\tK10\t99999\n", 1, "no score"},
    {TITLE "1\tstandard\t19\t1-0\tK10\t0\n2\tgomoku\t15\tdraw\th8\t0\n", 1,
     "cannot be fitted together"},
};

START_TEST(fit_reads_games_or_says_what_is_wrong) {
    scratch_write("games", corpora[_i].file, strlen(corpora[_i].file));
    run_expecting(PENTAD("train", "fit", "games", "--out", "weights"), "", corpora[_i].status,
                  corpora[_i].says);
    ck_assert((access("weights", F_OK) == 0) == (corpora[_i].status == 0));
}
END_TEST

/* A search that tries one move at each node is easily beaten by one that tries three. */
#define TUNE(...)                                                                             \
    PENTAD("tune", "move-count:1", "--move-count", "2", "--move-growth", "0", "--depth", "3", \
           "--prover", "0", "--games", "128", __VA_ARGS__)

START_TEST(tuning_widens_a_narrow_search_and_resumes) {
    const json_t *result = run_for_json(TUNE("--out", "whole", "--json"), "");
    ck_assert_double_gt(number_at(json_object_get(result, "settings"), "move-count"), 2);
    run_expecting(TUNE("--out", "whole"), "", 1, "--resume");
    run_expecting(TUNE("--out", "whole", "--resume", "--seed", "1"), "", 1, "other settings");
    char *text = scratch_read("whole", NULL);
    char begun[1024];
    const int length = snprintf(begun, sizeof begun, "%.*s \n\npairs 0 64\r\nmove-count 2 1\n\n",
                                (int)strcspn(text, "\n"), text);
    free(text);
    scratch_write("begun", begun, (size_t)length);
    run_expecting(TUNE("--out", "begun", "--resume", "--jobs", "3"), "", 0, "move-count=");
    ck_assert(are_same_files("whole", "begun"));
    scratch_write("begun", begun, (size_t)length - 3);
    run_expecting(TUNE("--out", "begun", "--resume"), "", 1, "begun:4: it is damaged");
    run_expecting(PENTAD("tune", "depth"), "", 2, "not a search or evaluation parameter");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("train");
    TCase *tests = scratch_case(suite, "train");
    tcase_add_loop_test(tests, the_games_do_not_depend_on_jobs_shards_or_a_kill, 0, 2);
    tcase_add_test(tests, a_file_cut_in_its_header_is_mended);
    tcase_add_test(tests, fitting_learns_to_predict_unseen_games);
    tcase_add_test(tests, refining_keeps_what_the_weights_knew);
    tcase_add_loop_test(tests, fit_reads_games_or_says_what_is_wrong, 0, COUNT_OF(corpora));
    tcase_add_test(tests, tuning_widens_a_narrow_search_and_resumes);
    return suite;
}
