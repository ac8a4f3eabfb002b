/* Matches against outside programs, well-behaved and not. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "match/harness.h"

#define MOCK(rest) "name=mock,cmd=sh '" SOURCE_DIR "/tests/match/mock.sh' " rest
#define BRAIN(replies) MOCK("brain " replies ",protocol=gomocup")
#define SMALL_GOMOKU "--rules", "gomoku", "--boardsize", "9", "--out", "games.pgn"

static const char keyvalue_player[] = MOCK("plays");
static const char hanging_player[] = MOCK("hangs");

/* A zombie waits only for whoever adopted it. */
static bool is_alive(pid_t pid) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    return kill(pid, 0) == 0 && strstr(file_text(path), ") Z ") == NULL;
}

static int survivors(void) {
    int count = 0;
    for (const char *line = file_text("pids"); *line != '\0'; line = strchr(line, '\n') + 1)
        count += is_alive((pid_t)strtol(line, NULL, 10));
    return count;
}

static const struct {
    const char *player, *termination, *reason;
} forfeits[] = {
    {MOCK("exits"), "crash", "exited with status 3 before it replied: no licence"},
    {MOCK("dies"), "crash", "died of signal 9"},
    {MOCK("hangs,timeout=100"), "time", "no reply within 100 ms"},
    {MOCK("goes-deaf,timeout=100"), "time", "no reply within 100 ms"},
    {MOCK("floods"), "bad reply", "replied 'MESSAGE still thinking'"},
    {MOCK("floods-errors"), "flood", "more than 4 MiB"},
    {MOCK("floods-one-line"), "flood", "16 KiB"},
    {MOCK("says '4,4'"), "illegal move", "e5 is occupied"},
    {MOCK("says '9,0'"), "illegal move", "board"},
    {MOCK("says '1,1 2,2'"), "bad reply", "no move"},
    {MOCK("says '99999999999,1'"), "bad reply", "no move"},
    {MOCK("says '} 1-0'"), "bad reply", "replied ') 1-0'"},
    {MOCK("exits,protocol=gomocup"), "crash", "exited with status 3"},
    {MOCK("hangs,protocol=gomocup,timeout=100"), "time", "no reply within 100 ms"},
    {MOCK("floods,protocol=gomocup,timeout=200000"), "flood", "more than 4 MiB"},
    {MOCK("says 'ERROR too small',protocol=gomocup"), "bad reply", "'ERROR too small' to START"},
    {MOCK("says OK,protocol=gomocup"), "crash", "exited with status 0"},
};

START_TEST(a_misbehaving_program_forfeits_and_the_match_goes_on) {
    scratch_write("openings", "e5\n", 3);
    json_t *results = MATCH(forfeits[_i].player, "random", "--games", "2", "--jobs", "2",
                            "--openings", "openings", SMALL_GOMOKU);
    ck_assert_int_eq(count_at(results, "players/0/forfeits"), 2);
    ck_assert_int_eq(count_at(results, "players/1/wins"), 2);
    ck_assert_int_eq(count_at(results, "players/1/forfeits"), 0);
    char tag[64];
    snprintf(tag, sizeof tag, "[Termination \"forfeit: %s\"]", forfeits[_i].termination);
    assert_has(file_text("games.pgn"), tag);
    assert_has(file_text("games.pgn"), forfeits[_i].reason);
    ck_assert_int_eq(survivors(), 0);
    ck_assert_int_eq(count_at(MATCH("--report", "games.pgn"), "players/0/forfeits"), 2);
}
END_TEST

static const char *const slow_players[][2] = {
    {MOCK("hangs,time=30"), "no reply within 50 ms"},
    {MOCK("hangs,clock=40,increment=500"), "no reply within 60 ms"},
};

START_TEST(time_and_clock_are_enforced_with_the_margin) {
    MATCH(slow_players[_i][0], "random", "--games", "1", "--margin", "20", SMALL_GOMOKU);
    assert_has(file_text("games.pgn"), slow_players[_i][1]);
}
END_TEST

START_TEST(a_breach_of_the_opening_rule_is_illegal) {
    MATCH(keyvalue_player, "random", "--games", "1", "--rules", "tournament", "--opening-moves",
          "0", "--out", "games.pgn");
    assert_has(file_text("games.pgn"), "A1 breaks the opening rule");
}
END_TEST

static const char *const untidy_players[] = {MOCK("omits-newline"), MOCK("lingers"), MOCK("forks"),
#ifdef __linux__
                                             MOCK("escapes")
#endif
};

START_TEST(an_untidy_program_keeps_its_move_and_leaves_nothing) {
    json_t *results =
        MATCH(untidy_players[_i], "random", "--games", "1", "--max-moves", "8", SMALL_GOMOKU);
    ck_assert_int_eq(count_at(results, "players/0/moves"), 1);
    ck_assert_int_eq(count_at(results, "players/0/draws"), 1);
    ck_assert_int_eq(survivors(), 0);
}
END_TEST

#define QUIRKY(quirk) MOCK(quirk ",protocol=gomocup")

static const char *const quirky_brains[] = {
    QUIRKY("chatters"),         QUIRKY("drops-lines 1"),
    QUIRKY("drops-lines 3"),    QUIRKY("answers-about UNKNOWN"),
    QUIRKY("answers-about ''"),
};

START_TEST(a_quirky_brain_plays_the_same_game_as_a_plain_one) {
    scratch_write("openings", "b1 c2", 5);
    json_t *results = MATCH(quirky_brains[_i], keyvalue_player, "--games", "1", "--max-moves", "7",
                            "--openings", "openings", SMALL_GOMOKU);
    assert_has(file_text("games.pgn"), "1. b1 c2 2. a9 a1 3. b9 c1 4. c9 1/2-1/2");
    ck_assert_int_eq(occurrences(file_text("heard"), "INFO time_left"), 3);
    ck_assert_int_eq(count_at(results, "forfeits"), 0);
    ck_assert_ptr_null(json_object_get(results, "warning"));
}
END_TEST

/* The wait for an answer that never comes lasts two seconds. */
START_TEST(waiting_for_a_brain_to_listen_is_on_no_clock) {
    static const char brain[] = QUIRKY("answers-about ''");
    json_t *results = MATCH(brain, "random", "--games", "1", "--max-moves", "8", SMALL_GOMOKU);
    const double moves_ms =
        number_at(results, "players/0/ms_per_move") + number_at(results, "players/1/ms_per_move");
    ck_assert_double_ge(1000 * number_at(results, "run/seconds") - moves_ms, 2000);
}
END_TEST

START_TEST(the_first_stray_lines_are_logged_as_plain_text) {
    static const char brain[] = QUIRKY("chatters");
    const char *log =
        run_expecting(MATCH_LINE(brain, "random", "--games", "2", "--max-moves", "8", SMALL_GOMOKU),
                      "", 0, NULL)
            ->err.text;
    assert_has(log, "mock wrote a line that is no move: '-12 ev 3,4'");
    assert_has(log, "'ERROR ?[2J'");
    assert_has(log, "further such lines of mock are not shown");
    ck_assert_int_eq(occurrences(log, "is no move"), 5);
}
END_TEST

START_TEST(a_brain_that_never_moves_forfeits_with_its_last_words) {
    static const char brain[] = QUIRKY("complains") ",time=1";
    MATCH(brain, "random", "--games", "1", SMALL_GOMOKU);
    assert_has(file_text("games.pgn"), "no reply within 1001 ms; it last wrote 'ERROR no licence'");
}
END_TEST

START_TEST(forfeits_get_a_warning_beside_the_elo) {
    static const char player[] = MOCK("exits");
    const Program *match = run_expecting(
        MATCH_LINE(player, "random", "attacker", "--games", "2", SMALL_GOMOKU), "", 0, NULL);
    assert_has(match->out.text,
               "\n\nWarning: 4 of 6 games ended in a forfeit, so the score and Elo "
               "do not measure playing strength alone.\n"
               "  mock forfeited 4.\n\nCrosstable");
    json_t *results = MATCH("--report", "games.pgn");
    ck_assert_int_eq(count_at(results, "forfeits"), 4);
    assert_has(json_string_value(value_at(results, "warning")), "4 of 6 games");
}
END_TEST

static const int signals[] = {SIGINT, SIGTERM, SIGKILL};

START_TEST(no_program_outlives_a_killed_match) {
    Program match = program_start(
        MATCH_LINE(hanging_player, "random", "--jobs", "2", "--timeout", "900000", SMALL_GOMOKU));
    await_text("heard", "ready", 2);
    ck_assert_int_eq(survivors(), 4);
    ck_assert_int_eq(kill(match.pid, signals[_i]), 0);
    program_wait(&match);
    ck_assert_int_eq(match.status, 128 + signals[_i]);
    if (signals[_i] != SIGKILL) assert_has(match.out.text, "Standings after 0 games");
    while (survivors() > 0)
        usleep(100000);
    ck_assert_str_eq(file_text("games.pgn"), "");
    program_free(&match);
}
END_TEST

START_TEST(a_missing_program_is_an_error_and_no_forfeit) {
    const Program *match =
        run_expecting(MATCH_LINE("cmd=./absent; touch x", "random"), "", 1, NULL);
    assert_has(match->err.text, "cannot run ./absent;: No such file");
    ck_assert_str_eq(match->out.text, "");
    ck_assert_int_ne(access("x", F_OK), 0);
}
END_TEST

/* The child runs until the system has charged it a whole second. */
START_TEST(cpu_time_includes_a_programs_children) {
    static const char player[] = MOCK("works,timeout=200000");
    json_t *results = MATCH(player, "random", "--games", "1", "--max-moves", "7", SMALL_GOMOKU);
    ck_assert_double_ge(number_at(results, "players/0/cpu_ms_per_move"), 500);
    ck_assert_double_ge(number_at(results, "players/0/ms_per_move"), 500);
    ck_assert_double_ge(number_at(results, "run/cpu_seconds"), 0.5);
    ck_assert(json_is_null(value_at(results, "players/0/nodes_per_move")));
}
END_TEST

START_TEST(a_keyvalue_program_gets_the_clean_form) {
    static const char player[] = MOCK("plays,depth=4,nodes=none,clock=2000000,option.Book=off");
    scratch_write("openings", "k10 j9 k13 l9", 13);
    MATCH(player, "random", "--games", "1", "--max-moves", "5", "--rules", "tournament",
          "--openings", "openings");
    ck_assert_str_eq(file_text("heard"),
                     "depth:4\nBook:off\ntime:100000\nboardsize:19\nrules:Tournament\n"
                     "(9, 9)\n(8, 8)\n(9, 12)\n(10, 8)\n");
}
END_TEST

START_TEST(a_brain_is_told_its_limits_and_the_moves) {
    static const char brain[] = BRAIN("- - -") ",time=100000,depth=3,hash=2,option.x=y";
    scratch_write("openings", "b1 c2", 5);
    MATCH(brain, keyvalue_player, "--games", "1", "--max-moves", "5", "--openings", "openings",
          SMALL_GOMOKU, "--rules", "caro");
    const char *heard = file_text("heard");
    assert_has(heard, "START 9\nINFO rule 9\nINFO timeout_turn 100000\nINFO timeout_match 0\n");
    assert_has(heard, "INFO max_depth 3\nINFO hash_size 2048\nINFO x y\n");
    assert_has(heard, "INFO time_left 2147483647\nBOARD\n1,8,1\n2,7,2\nDONE\n");
    assert_has(heard, "TURN 0,8\n");
    assert_has(heard, "END\n");
    assert_has(file_text("games.pgn"), "1. b1 c2 2. a9 a1 3. b9 1/2-1/2");
}
END_TEST

START_TEST(a_brain_may_begin_and_may_suggest) {
    static const char brain[] = BRAIN("- - - 'SUGGEST '");
    MATCH(brain, "random", "--games", "1", "--max-moves", "1", "--opening-moves", "0",
          SMALL_GOMOKU);
    assert_has(file_text("heard"), "BEGIN\nPLAY 0,0\n");
    assert_has(file_text("games.pgn"), "1. a9 1/2-1/2");
}
END_TEST

#define OPENS "'4,4 5,5 6,4' "

static const struct {
    const char *opener, *other, *first_colour, *moves;
} swaps[] = {
    {BRAIN(OPENS "- -"), BRAIN("- SWAP -"), "mock #2", "1. e5 f4 2. g5 a9 3. b9 c9 4. d9 1/2"},
    {BRAIN(OPENS "- -"), BRAIN("- '8,8' -"), "mock", "1. e5 f4 2. g5 i1 3. a9 b9 4. c9 1/2"},
    {BRAIN(OPENS "- SWAP"), BRAIN("- '8,8 7,7' -"), "mock", "2. g5 i1 3. h2 a9 4. b9 1/2"},
    {BRAIN(OPENS "- '3,3'"), BRAIN("- '8,8 7,7' -"), "mock #2", "2. g5 i1 3. h2 d6 4. a9 1/2"},
    {BRAIN("SWAP - -"), BRAIN("- - -"), "mock", "placed 0 stones"},
    {BRAIN("'1,1 2,2' - -"), BRAIN("- - -"), "mock", "placed 2 stones"},
    {BRAIN(OPENS "- -"), BRAIN("- '4,4 1,1' -"), "mock", "e5 is occupied} 1-0"},
    {BRAIN(OPENS "- '1,1 2,2'"), BRAIN("- '8,8 7,7' -"), "mock", "that takes 0"},
};

START_TEST(brains_play_every_branch_of_swap2) {
    json_t *results = MATCH(swaps[_i].opener, swaps[_i].other, "--games", "1", "--max-moves", "7",
                            "--opening", "swap2", SMALL_GOMOKU);
    char tag[64];
    snprintf(tag, sizeof tag, "[Player 1 Name \"%s\"]", swaps[_i].first_colour);
    assert_has(file_text("games.pgn"), tag);
    assert_has(file_text("games.pgn"), swaps[_i].moves);
    ck_assert(json_equal(value_at(results, "players"),
                         value_at(MATCH("--report", "games.pgn"), "players")));
}
END_TEST

START_TEST(a_protocol_is_not_asked_for_what_it_lacks) {
    static const char brain[] = BRAIN("- - -");
    assert_has(
        run_expecting(MATCH_LINE(brain, "random", "--rules", "pente"), "", 1, NULL)->err.text,
        "has no captures");
    assert_has(
        run_expecting(MATCH_LINE(brain, "random", "--opening", "swap", SMALL_GOMOKU), "", 1, NULL)
            ->err.text,
        "has only swap2");
    ck_assert_int_eq(survivors(), 0);
}
END_TEST

START_TEST(a_brain_makes_gomoku_the_usual_game) {
    static const char brain[] = BRAIN("- - -");
    json_t *results =
        MATCH(brain, "random", "--games", "1", "--max-moves", "1", "--opening-moves", "0");
    ck_assert_int_eq(count_at(results, "players/0/by_rules/gomoku/draws"), 1);
}
END_TEST

START_TEST(a_keyvalue_program_that_cannot_swap_forfeits) {
    MATCH(keyvalue_player, "random", "--games", "1", "--opening", "swap", SMALL_GOMOKU);
    assert_has(file_text("heard"), "opening:swap\nswap\n");
    assert_has(file_text("games.pgn"),
               "placed 1 stones at a turn of the swap opening that takes 4");
}
END_TEST

#define OWN_PROGRAM "cmd='" PENTAD_PROGRAM "',nodes=50"
#define OWN_BRAIN "cmd='" BUILD_DIR "/pbrain-pentad',nodes=50"

/* An even board has no middle row, and the players must still agree on its centre. */
static const struct {
    const char *player, *rules, *opening, *max_moves;
} own_programs[] = {
    {OWN_PROGRAM, "keryo", "tournament", "6"}, {OWN_PROGRAM, "standard", "swap", "6"},
    {OWN_PROGRAM, "renju", "swap2", "7"},      {OWN_BRAIN, "keryo", "tournament", "100"},
    {OWN_BRAIN, "o-pente", "swap2", "100"},    {OWN_BRAIN, "renju", "centre", "100"},
    {OWN_BRAIN, "caro", "swap2", "100"},
};

START_TEST(pentads_own_programs_play_without_a_forfeit) {
    json_t *results = MATCH(own_programs[_i].player, "nodes=50", "--games", "2", "--boardsize",
                            "10", "--opening-moves", "0", "--rules", own_programs[_i].rules,
                            "--opening", own_programs[_i].opening, "--max-moves",
                            own_programs[_i].max_moves, "--timeout", "200000");
    ck_assert_int_eq(count_at(results, "players/0/forfeits"), 0);
    ck_assert_int_ge(count_at(results, "players/0/moves"), 2);
    ck_assert_double_gt(number_at(results, "players/0/cpu_ms_per_move"), 0);
}
END_TEST

Suite *test_suite(void) {
    (void)signal(SIGINT, SIG_DFL); /* a shell ignores it in a job that it runs in the background */
    Suite *suite = suite_create("match programs");
    TCase *tests = scratch_case(suite, "faults");
    tcase_add_loop_test(tests, a_misbehaving_program_forfeits_and_the_match_goes_on, 0,
                        COUNT_OF(forfeits));
    tcase_add_loop_test(tests, time_and_clock_are_enforced_with_the_margin, 0,
                        COUNT_OF(slow_players));
    tcase_add_test(tests, a_breach_of_the_opening_rule_is_illegal);
    tcase_add_loop_test(tests, an_untidy_program_keeps_its_move_and_leaves_nothing, 0,
                        COUNT_OF(untidy_players));
    tcase_add_loop_test(tests, no_program_outlives_a_killed_match, 0, COUNT_OF(signals));
    tcase_add_test(tests, a_missing_program_is_an_error_and_no_forfeit);
    tcase_add_test(tests, forfeits_get_a_warning_beside_the_elo);
    tests = scratch_case(suite, "quirks");
    tcase_add_loop_test(tests, a_quirky_brain_plays_the_same_game_as_a_plain_one, 0,
                        COUNT_OF(quirky_brains));
    tcase_add_test(tests, waiting_for_a_brain_to_listen_is_on_no_clock);
    tcase_add_test(tests, the_first_stray_lines_are_logged_as_plain_text);
    tcase_add_test(tests, a_brain_that_never_moves_forfeits_with_its_last_words);
    tests = scratch_case(suite, "protocols");
    tcase_add_test(tests, cpu_time_includes_a_programs_children);
    tcase_add_test(tests, a_keyvalue_program_gets_the_clean_form);
    tcase_add_test(tests, a_brain_is_told_its_limits_and_the_moves);
    tcase_add_test(tests, a_brain_may_begin_and_may_suggest);
    tcase_add_loop_test(tests, brains_play_every_branch_of_swap2, 0, COUNT_OF(swaps));
    tcase_add_test(tests, a_protocol_is_not_asked_for_what_it_lacks);
    tcase_add_test(tests, a_brain_makes_gomoku_the_usual_game);
    tcase_add_test(tests, a_keyvalue_program_that_cannot_swap_forfeits);
    tcase_add_loop_test(tests, pentads_own_programs_play_without_a_forfeit, 0,
                        COUNT_OF(own_programs));
    return suite;
}
