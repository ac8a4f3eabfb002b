/* files.c: saving and loading, and that no way of leaving loses a game. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/numbers.h"
#include "play/cases.h"

static void write_text(const char *path, const char *text) {
    scratch_write(path, text, strlen(text));
}

/* ---- save and load ---- */

static const char *const formats[][2] = {
    {"my #1 game", "[Rules \"gomoku\"]"}, {"a.SGF", "GM[4]"},
    {"a.psq", "Piskvorky 9x9"},           {"a.txt", "rules:gomoku"},
    {"a.tsv", "\tgomoku\t9\t"},
};

START_TEST(a_saved_game_loads_again) {
    char input[64];
    (void)snprintf(input, sizeof input, "e5\ni9\nf5\nsave %s\n", formats[_i][0]);
    const Program *run = PLAY(0, input, "--rules", "gomoku", "--boardsize", "9", PEOPLE);
    ck_assert_int_eq(occurrences(run->err.text, "leaves out"), _i >= 2);
    assert_has(file_text(formats[_i][0]), formats[_i][1]);
    ck_assert_str_eq(autosaved_game(0), "");
    (void)snprintf(input, sizeof input, "load \"~/%s\"\nresign\n", formats[_i][0]);
    assert_has(PLAY(0, input, PEOPLE)->out.text, "Moves: e5 i9 f5\n");
}
END_TEST

START_TEST(save_alone_picks_a_free_name_and_keeps_to_it) {
    write_text("game-1.pgn", "mine");
    (void)PLAY(0, "K10\nsave\nL9\nsave\n", PEOPLE);
    ck_assert_str_eq(file_text("game-1.pgn"), "mine");
    assert_has(file_text("game-2.pgn"), "1. K10 L9");
}
END_TEST

START_TEST(a_failed_save_or_load_changes_nothing) {
    write_text("bad.txt", "A1 A1\n");
    write_text("two.tsv", "rules\tmoves\npente\tA1\npente\tB2 C3\n");
    const Program *run = PLAY(
        1, "K10\nsave no/such.pgn\nload none\nload bad.txt\nload two.tsv\nload two.tsv 3\nload\n",
        PEOPLE);
    assert_has(run->err.text, "no/such.pgn: No such file");
    assert_has(run->err.text, "none: No such file");
    assert_has(run->err.text, "bad.txt:1: move 2: A1 is occupied");
    assert_has(run->err.text, "two.tsv: it holds several games");
    assert_has(run->err.text, "there is no game 3: it holds 2");
    assert_has(run->err.text, "load needs a file's name");
    assert_has(autosaved_game(0), "1. K10");
    assert_has(PLAY(0, "load two.tsv 2\nresign\n", PEOPLE)->out.text, "Moves: B2 C3\n");
    assert_has(PLAY(0, "resign\n", "two.tsv", "--game", "1", PEOPLE)->out.text, "Moves: A1\n");
}
END_TEST

START_TEST(load_gives_the_person_the_saved_colour) {
    (void)PLAY(0, "resign\nsave a.sgf\n", "--first", "level=1");
    const Program *run = PLAY(0, "load a.sgf\nundo\n", "--second", "level=2");
    assert_has(run->out.text, "Winner: X, Pentad (level=2), by resignation");
    assert_has(run->out.text, "Move 2, O> \n");
}
END_TEST

START_TEST(a_set_up_is_played_and_kept) {
    write_text("a.txt", "player 1: K10 L10 M10\nplayer 2: A1\nto move: 2\n");
    const Program *run = PLAY(0, "\n1\nB2\n", "a.txt");
    assert_has(run->out.text, "X: Pentad (level=1). O: you.");
    assert_has(autosaved_game(0), "K10 L10 M10");
    assert_has(PLAY(0, "undo\n", "--resume")->out.text, "Move 1, O> \n");
    assert_has(PLAY(1, "", "a.txt", "--first", plodder)->err.text, "cannot play from a set-up");
}
END_TEST

START_TEST(a_file_starts_no_program) {
    write_text("a.pgn", "[Game \"Pente\"]\n[Pentad Player 2 \"cmd=touch ran\"]\n\n1. K10\n");
    assert_has(PLAY(1, "", "a.pgn")->err.text, "another program played O");
    ck_assert_int_ne(access("ran", F_OK), 0);
}
END_TEST

/* ---- Autosaves ---- */

START_TEST(the_end_of_input_keeps_the_game_and_its_players) {
    assert_has(PLAY(1, "", "--resume")->err.text, "there is no unfinished game");
    assert_has(PLAY(0, "A1\n", "--first", "level=2")->out.text, "pentad play --resume\n");
    const Program *run = PLAY(0, "", "--resume", "--rules", "gomoku");
    assert_has(run->out.text, "Rules: standard");
    assert_has(run->out.text, "X: Pentad (level=2). O: you.");
    assert_has(run->out.text, "Move 4, O> ");
    ck_assert_str_eq(autosaved_game(1), "");
    assert_has(PLAY(0, "resign\n", "--resume", "--level", "3")->out.text, "X: Pentad (level=3).");
    ck_assert_str_eq(autosaved_game(0), "");
    assert_has(file_text("pentad/last.pgn"), "[Result \"1-0\"]");
}
END_TEST

START_TEST(no_unfinished_game_displaces_another) {
    write_text("a.txt", "C3\n");
    (void)PLAY(0, "A1\nnew\nB2\nload a.txt\nD4\nquit\nE5\n", PEOPLE);
    assert_has(PLAY(0, "resign\n", "--resume")->out.text, "Moves: C3 D4\n");
    assert_has(PLAY(0, "resign\n", "--resume")->out.text, "Moves: B2\n");
    assert_has(PLAY(0, "resign\n", "--resume")->out.text, "Moves: A1\n");
}
END_TEST

static const char *const swaps_left[][2] = {
    {"A1 B2\n", "Stone 3, X> "},
    {"A1 B2 C3\n", "Swap, for the other player: type X or O"},
    {"A1 B2 C3\nx\n", "X: the other player. O: the opener."},
    {"A1 B2 C3\nD4\n", "Stone 5, X> "},
    {"A1 B2 C3\nD4 E5\n", "Swap, for the opener: type X or O"},
    {"A1 B2 C3\no\nD4\nE5\n", "Move 6, O> "},
};

START_TEST(a_swap_resumes_where_it_stood) {
    (void)PLAY(0, swaps_left[_i][0], "--opening", "swap2", PEOPLE);
    assert_has(PLAY(0, "", "--resume")->out.text, swaps_left[_i][1]);
}
END_TEST

static const int signals[] = {SIGINT, SIGTERM, SIGHUP};

START_TEST(a_signal_keeps_the_game) {
    (void)signal(signals[_i], SIG_DFL);
    const char *opponent = _i == 0 ? "human" : _i == 1 ? "nodes=1000000000000" : "cmd=sleep 600";
    Program program = program_start(PLAY_LINE("--first", "human", "--second", opponent));
    program_send(&program, "K10\n");
    while (strncmp(program_reply(&program), "Last move", strlen("Last move")) != 0) {
    }
    ck_assert_int_eq(kill(program.pid, signals[_i]), 0);
    program_wait(&program);
    ck_assert_int_eq(program.status, 128 + signals[_i]);
    ck_assert_str_eq(program.err.text, "");
    assert_has(program.out.text, "The game is kept in ");
    assert_has(autosaved_game(0), "\n1. K10 ?\n");
    program_free(&program);
}
END_TEST

START_TEST(a_reader_who_leaves_costs_no_game) {
    Program program = program_start(PLAY_LINE(PEOPLE));
    program_send(&program, "K10\n");
    while (strncmp(program_reply(&program), "Last move", strlen("Last move")) != 0) {
    }
    (void)close(program.out.fd);
    program.out.fd = -1;
    program_send(&program, "board\n");
    program_wait(&program);
    ck_assert_int_eq(program.status, 1);
    assert_has(autosaved_game(0), "1. K10");
    program_free(&program);
}
END_TEST

START_TEST(without_a_place_to_autosave_the_game_is_printed) {
    write_text("pentad", "in the way");
    assert_has(PLAY(1, "K10\nL9\n", PEOPLE)->out.text, "1. K10 L9");
}
END_TEST

void add_file_cases(Suite *suite) {
    TCase *tests = play_case(suite, "files");
    tcase_add_loop_test(tests, a_saved_game_loads_again, 0, COUNT_OF(formats));
    tcase_add_test(tests, save_alone_picks_a_free_name_and_keeps_to_it);
    tcase_add_test(tests, a_failed_save_or_load_changes_nothing);
    tcase_add_test(tests, load_gives_the_person_the_saved_colour);
    tcase_add_test(tests, a_set_up_is_played_and_kept);
    tcase_add_test(tests, a_file_starts_no_program);
    tcase_add_test(tests, the_end_of_input_keeps_the_game_and_its_players);
    tcase_add_test(tests, no_unfinished_game_displaces_another);
    tcase_add_loop_test(tests, a_swap_resumes_where_it_stood, 0, COUNT_OF(swaps_left));
    tcase_add_loop_test(tests, a_signal_keeps_the_game, 0, COUNT_OF(signals));
    tcase_add_test(tests, a_reader_who_leaves_costs_no_game);
    tcase_add_test(tests, without_a_place_to_autosave_the_game_is_printed);
}
