/* Files that release 0.1.0 wrote still open whole and work. Each value here is one that the release
 * gave, and none depends on the built-in weights. */
#include <stdlib.h>

#include "eval/eval.h"
#include "search/weights_file.h"
#include "support/expect.h"
#include "support/positions.h"
#include "support/scratch.h"

static void copy_the_files(void) {
    run_expecting(COMMAND_LINE("cp", "-R", (SOURCE_DIR "/tests/stored/version1/."), "."), "", 0,
                  NULL);
    run_expecting(COMMAND_LINE("chmod", "-R", "u+w", "."), "", 0, NULL);
}

static const char *text_of(const char *path) {
    return test_keep(scratch_read(path, NULL), free);
}

static void expect_more(const char *path, const char *before) {
    const char *now = text_of(path);
    ck_assert_msg(strlen(now) > strlen(before) && strncmp(now, before, strlen(before)) == 0,
                  "%s does not go on from what it held", path);
}

static json_t *show(const char *book, const char *moves, const char *filter) {
    return run_for_json(PENTAD("book", "show", "-", "--json", "--book", book, filter), moves);
}

START_TEST(a_book_has_its_games_and_players) {
    const char *book = _i == 0 ? "built.book" : "grown.book";
    const json_t *all = show(book, "K10", NULL);
    ck_assert_int_eq(count_at(all, "games"), 4);
    ck_assert_int_eq(count_at(all, "draws"), 1);
    ck_assert_str_eq(text_at(value_at(all, "moves/0"), "move"), "L9");
    ck_assert_int_eq(count_at(all, "moves/0/wins_1"), 2);
    ck_assert_int_eq(count_at(all, "moves/0/rating"), 1700);
    ck_assert_int_eq(count_at(show(book, "K10", "--player=ada"), "games"), 3);
    ck_assert_int_eq(count_at(show(book, "K10 L9 N10", NULL), "moves/1/games"), 1);
}
END_TEST

static void expect_book_move(const char *book, const char *move, const char *twin) {
    const char *reply = run_expecting(PENTAD("--book", book), "K10 L9\n", 0, NULL)->out.text;
    ck_assert_msg(strcmp(reply, move) == 0 || strcmp(reply, twin) == 0, "%s", reply);
}

START_TEST(a_book_is_played_from) {
    expect_book_move("built.book", "12,9\n", "9,6\n");
    expect_book_move("grown.book", "9,7\n", "11,9\n");
}
END_TEST

START_TEST(a_grown_book_has_its_scores_and_grows_on) {
    const json_t *grown = show("grown.book", "K10", NULL);
    ck_assert_int_eq(count_at(grown, "moves/0/score"), -529);
    ck_assert_str_eq(text_at(value_at(grown, "moves/2"), "move"), "M10");
    ck_assert_int_eq(count_at(grown, "moves/2/score"), -520);
    run_expecting(PENTAD("book", "grow", "--book=grown.book", "--positions=5", "--nodes=200"), "",
                  0, "Positions searched: 5, of which 1 now");
    ck_assert_int_eq(count_at(show("grown.book", "K10", NULL), "games"), 4);
}
END_TEST

static Score score_after(const Model *model, const char *moves) {
    static Evaluator evaluator;
    static Activations activations;
    const Referee position = position_after(rules_named("standard"), moves);
    eval_prepare(&evaluator, &(EvalConfig){.variant = position.rules.id},
                 weights_file_networks(model), kernel_choose(CPU_SCALAR));
    Board *board = board_of(&position, NULL);
    eval_load(&evaluator, &activations, board, &position);
    return eval_position(&evaluator, &activations, board);
}

START_TEST(weights_give_the_same_scores) {
    Error error;
    Model *model = weights_file_read("fitted.weights", &error);
    ck_assert_msg(model != NULL, "%s", error.message);
    ck_assert_int_eq(score_after(model, "K10 L9 N10 M9"), 21);
    ck_assert_int_eq(score_after(model, "K10 L10 A1 M10 N10 J9 L11 J8 M12"), 12);
    weights_file_free(model);
    run_expecting(PENTAD("--weights", "fitted.weights", "--depth", "2"), "K10 L9\n", 0, ",");
    run_expecting(PENTAD("train", "fit", "self-play.tsv", "--rules=gomoku", "--refine",
                         "--weights=fitted.weights", "--out=new"),
                  "", 1, "cannot be refined");
}
END_TEST

START_TEST(a_proof_is_verified) {
    const json_t *win = run_for_json(PENTAD("verify", "win.proof", "--exhaustive", "--json"), "");
    ck_assert_str_eq(text_at(win, "verdict"), "win");
    ck_assert_int_eq(count_at(win, "plies"), 5);
    ck_assert_int_eq(count_at(win, "steps"), 4);
}
END_TEST

START_TEST(a_checkpoint_is_resumed) {
    const json_t *stood = run_for_json(
        PENTAD("solve", "loss.txt", "--checkpoint=loss.checkpoint", "--time=0", "--json"), "");
    ck_assert_str_eq(text_at(value_at(stood, "tried"), "verdict"), "loss");
    ck_assert_int_eq(count_at(stood, "tried/open_defences"), 3);
    run_expecting(PENTAD("solve", "loss.txt", "--checkpoint=loss.checkpoint", "--nodes=10000000",
                         "--proof=p"),
                  "", 0, "Loss");
    run_expecting(PENTAD("verify", "p"), "", 0, "Verified: a loss");
}
END_TEST

START_TEST(a_split_is_merged) {
    const json_t *merged = run_for_json(
        PENTAD("solve", "loss.txt", "--merge=split", "--nodes=1", "--proof=p", "--json"), "");
    ck_assert_str_eq(text_at(merged, "verdict"), "loss");
    ck_assert_int_eq(count_at(merged, "plies"), 14);
    run_expecting(PENTAD("verify", "p"), "", 0, "Verified: a loss");
    run_expecting(PENTAD("analyse", "split/l8.txt", "--depth=0"), "", 0, "Last move: l8");
}
END_TEST

#define SELF_PLAY(...)                                                                          \
    PENTAD("train", "play", "--nodes=200", "--boardsize=11", "--out=self-play.tsv", "--resume", \
           __VA_ARGS__)

START_TEST(self_play_is_read_fitted_and_resumed) {
    const json_t *read =
        run_for_json(PENTAD("train", "check", "self-play.tsv", "--nodes=1", "--json"), "");
    ck_assert_int_eq(count_at(read, "games"), 4);
    ck_assert_int_eq(count_at(read, "positions"), 100);
    run_expecting(PENTAD("convert", "self-play.tsv", "--to=moves"), "", 0,
                  "\nG2 G5 E2 F2 J4 E3 D4 E7 G1 F6 H4 B8 F2 D8 C9 D2 G4 F4 K4 L4 H2 J2 L5\n");
    run_expecting(PENTAD("train", "fit", "self-play.tsv", "--epochs=1", "--out=w"), "", 0, NULL);
    const char *before = text_of("self-play.tsv");
    run_expecting(SELF_PLAY("--games=6"), "", 0, "Played 2 games");
    expect_more("self-play.tsv", before);
}
END_TEST

#define TUNE(...)                                                                        \
    PENTAD("tune", "razor-margin:40", "move-count:1", "--rules=gomoku", "--boardsize=9", \
           "--nodes=300", "--out=tuning.txt", "--resume", __VA_ARGS__)

START_TEST(tuning_is_resumed) {
    run_expecting(SCRIPT_LINE("sed 's/^pairs 16 32/pairs 16 16/' tuning.txt >ended.txt"), "", 0,
                  NULL);
    run_expecting(TUNE("--games=32", "--out=ended.txt"), "", 0, "razor-margin=256,move-count=5\n");
    ck_assert_int_eq(count_at(run_for_json(TUNE("--games=64", "--json"), ""), "games"), 64);
    assert_has(text_of("tuning.txt"), "\npairs 32 32\n");
}
END_TEST

/* That release tuned other keys by default, in other steps. */
START_TEST(tuning_of_the_usual_keys_is_resumed) {
    const json_t *result =
        run_for_json(PENTAD("tune", "--rules=gomoku", "--boardsize=9", "--nodes=50", "--games=32",
                            "--out=usual-tuning.txt", "--resume", "--json"),
                     "");
    ck_assert_uint_eq(json_object_size(value_at(result, "settings")), 22);
    ck_assert_int_eq(count_at(result, "settings/razor-margin"), 237);
}
END_TEST

/* The first title names the weights that were built in, and the second names those of a file. */
START_TEST(a_run_does_not_go_on_with_weights_of_another_origin) {
    run_expecting(SELF_PLAY("--weights=fitted.weights"), "", 1, "resume without --weights");
    run_expecting(SCRIPT_LINE("sed -i s/cab53d9ce22175e6/9b6bef1b7c6adaa7/ self-play.tsv"), "", 0,
                  NULL);
    run_expecting(SELF_PLAY("--games=5"), "", 1, "give their file as --weights");
    run_expecting(SELF_PLAY("--games=5", "--weights=fitted.weights"), "", 0, "Played 1 game");
}
END_TEST

START_TEST(a_match_is_reported_and_resumed) {
    const json_t *report = run_for_json(PENTAD("match", "--report", "match.pgn", "--json"), "");
    ck_assert_str_eq(text_at(value_at(report, "players/0"), "settings"), "nodes=40");
    ck_assert_int_eq(count_at(report, "players/0/wins"), 4);
    ck_assert_int_eq(count_at(report, "players/0/moves"), 16);
    const char *before = text_of("match.pgn");
    const json_t *resumed =
        run_for_json(PENTAD("match", "name=a,nodes=40", "random", "--boardsize=9", "--games=6",
                            "--out=match.pgn", "--resume", "--json"),
                     "");
    ck_assert_int_eq(count_at(resumed, "games"), 6);
    ck_assert_int_eq(count_at(resumed, "run/games"), 2);
    expect_more("match.pgn", before);
}
END_TEST

START_TEST(a_game_is_resumed_after_its_swap) {
    const char *script =
        "mkdir pentad && mv swap.pgn pentad/unfinished-20261225-144657-364368.pgn && "
        "XDG_STATE_HOME=$PWD pentad play --resume";
    const char *out = run_expecting(SCRIPT_LINE(script), "a1\nresign\n", 0, NULL)->out.text;
    assert_has(out, "X: the other player. O: the opener.");
    assert_has(out, "Move 6, O> ");
    assert_has(out, "Moves: h8 i9 j8 g7 k7 a1\n");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("stored files");
    TCase *tests = scratch_case(suite, "version 1");
    tcase_add_checked_fixture(tests, copy_the_files, NULL);
    tcase_add_loop_test(tests, a_book_has_its_games_and_players, 0, 2);
    tcase_add_test(tests, a_book_is_played_from);
    tcase_add_test(tests, a_grown_book_has_its_scores_and_grows_on);
    tcase_add_test(tests, weights_give_the_same_scores);
    tcase_add_test(tests, a_proof_is_verified);
    tcase_add_test(tests, a_checkpoint_is_resumed);
    tcase_add_test(tests, a_split_is_merged);
    tcase_add_test(tests, self_play_is_read_fitted_and_resumed);
    tcase_add_test(tests, tuning_is_resumed);
    tcase_add_test(tests, tuning_of_the_usual_keys_is_resumed);
    tcase_add_test(tests, a_run_does_not_go_on_with_weights_of_another_origin);
    tcase_add_test(tests, a_match_is_reported_and_resumed);
    tcase_add_test(tests, a_game_is_resumed_after_its_swap);
    return suite;
}
