/* Whole matches between Pentad's own players: results, repeatability, resuming and shards. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/numbers.h"
#include "lab/match/journal.h"
#include "lab/match/progress.h"
#include "match/harness.h"

/* Three players, one of them with luck and two with search tables, on two boards. */
#define TRIO "name=a,nodes=40", "name=b,depth=1", "random", "--boardsize", "7,9"
#define DUO "name=a,nodes=40", "random", "--boardsize", "9"

/* ---- Results ---- */

START_TEST(the_results_agree_with_the_saved_games) {
    json_t *results = MATCH(TRIO, "--games", "5", "--rules", "keryo,renju", "--out", "games.pgn");
    const char *games = file_text("games.pgn");
    ck_assert_int_eq(count_at(results, "games"), 15);
    ck_assert_int_eq(occurrences(games, "[Result "), 15);
    ck_assert_int_eq(count_at(results, "players/0/by_colour/first/wins") +
                         count_at(results, "players/1/by_colour/first/wins") +
                         count_at(results, "players/2/by_colour/first/wins"),
                     occurrences(games, "[Result \"1-0\"]"));
    ck_assert_int_eq(occurrences(games, "[Rules \"renju\"]"), 6);
    ck_assert_int_eq(occurrences(games, "[Size \"9\"]"), 3);
    ck_assert_int_eq(count_at(results, "players/2/losses"),
                     count_at(results, "crosstable/1/wins") +
                         count_at(results, "crosstable/2/wins"));
    ck_assert_double_lt(number_at(results, "players/2/elo"), 0);
    ck_assert_double_gt(number_at(results, "players/0/nodes_per_move"), 1);
    ck_assert_double_gt(number_at(results, "run/runner_cpu_share"), 0);
    ck_assert_double_lt(number_at(results, "run/runner_cpu_share"), 1);

    json_t *report = MATCH("--report", "games.pgn");
    ck_assert(json_equal(value_at(results, "players"), value_at(report, "players")));
    ck_assert(json_equal(value_at(results, "crosstable"), value_at(report, "crosstable")));
}
END_TEST

/* The first player is given a four in one opening, and an opening is played with both colours. */
START_TEST(the_text_shows_every_table) {
    const char openings[] = "B1 B9 C1 D9 D1 F9 E1 H9\n";
    file_write("openings", openings, strlen(openings));
    const Program *match = run_expecting(0, MATCH_LINE("name=\xC3\xA9,depth=2", "depth=2",
                                                       "--games", "4", "--openings", "openings"));
    assert_has(match->out.text,
               "Standings after 4 games\n"
               "     Player   Wins  Losses  Draws  Forfeits  Score   Elo (95%)\n"
               "  1  \xC3\xA9           2       2      0         0  50.0%  +0 +/- 301\n"
               "  2  depth=2     2       2      0         0  50.0%  +0 +/- 301\n");
    assert_has(match->out.text, "  2  depth=2  2-2-0      -\n");
    assert_has(match->out.text, "first  second  standard  19x19\n");
    assert_has(match->out.text, "  2  depth=2  2-0-0   0-2-0     2-2-0  2-2-0\n");
    assert_has(match->out.text, "By ending\n     Player    five\n");
    assert_has(match->out.text, "1.5 and 2: 0 0 2 0 0\n");
    assert_has(match->err.text, "2 of the first 4 games copy another");
}
END_TEST

START_TEST(draws_count_half) {
    json_t *results = MATCH("random", "random", "--games", "6", "--max-moves", "8");
    ck_assert_str_eq(json_string_value(value_at(results, "players/1/name")), "random #2");
    ck_assert_int_eq(count_at(results, "players/0/by_ending/move limit/draws"), 6);
    ck_assert_double_eq(number_at(results, "players/0/score"), 0.5);
    ck_assert_double_gt(number_at(results, "players/0/elo_error"), 0);
}
END_TEST

static const char *const opening_rules[] = {"centre", "g-pente", "swap", "swap2"};

/* --report replays every game with the referee. */
START_TEST(every_variant_is_played_under_every_opening_rule) {
    MATCH("nodes=20", "random", "--games", "24", "--rules", "all", "--boardsize", "9", "--opening",
          opening_rules[_i], "--jobs", "2", "--out", "games.pgn");
    json_t *report = MATCH("--report", "games.pgn");
    ck_assert_uint_eq(json_object_size(value_at(report, "players/0/by_rules")), VARIANT_COUNT);
    ck_assert_int_eq(occurrences(file_text("games.pgn"), "forfeit"), 0);
    ck_assert_int_eq(occurrences(file_text("games.pgn"), "Swapped?"), _i >= 2 ? 24 : 0);
}
END_TEST

START_TEST(a_game_clock_and_helper_threads_can_be_used) {
    json_t *results = MATCH("clock=100000,increment=10,depth=2", "threads=2,depth=2", "--games",
                            "2", "--boardsize", "9", "--margin", "1000000");
    ck_assert_int_eq(count_at(results, "players/0/forfeits"), 0);
    ck_assert_double_gt(number_at(results, "players/1/cpu_ms_per_move"), 0);
}
END_TEST

START_TEST(a_name_stays_text_everywhere) {
    const char name[] = "x\"] {$(y)} \\";
    char player[64];
    snprintf(player, sizeof player, "random,name=%s", name);
    MATCH(player, "random", "--games", "1", "--max-moves", "6", "--out", "games.pgn");
    json_t *report = MATCH("--report", "games.pgn");
    ck_assert_str_eq(json_string_value(value_at(report, "players/0/name")), name);
}
END_TEST

START_TEST(progress_tells_the_time_left) {
    const Tally tally = {.games = 30};
    char line[PROGRESS_LINE_SIZE];
    progress_describe(&tally, 100, NULL, 0, 1, line);
    ck_assert_str_eq(line, "30 of 100 games");
    progress_describe(&tally, 100, NULL, 10, 600, line);
    ck_assert_str_eq(line, "30 of 100 games, about 1:10:00 left");
}
END_TEST

static const struct {
    const char *argv[8], *cause;
} misuses[] = {
    {{"random"}, "from 2 to 64 players"},
    {{"random", "depth=x"}, "player 'depth=x'"},
    {{"random", "random", "--games", "0"}, "--games"},
    {{"random", "random", "--rules", "pente,chess"}, "known: standard"},
    {{"random", "random", "--shard", "3/2"}, "--shard"},
    {{"random", "random", "--resume"}, "needs --out"},
    {{"random", "random", "random", "--sprt", "0,5"}, "two players"},
    {{"random", "random", "--shard", "1/2", "--sprt", "0,5"}, "--report"},
    {{"--report"}, "needs FILE"},
    {{"--report", "x", "--games", "2"}, "no --games"},
};

START_TEST(wrong_usage_is_refused) {
    const char *const *words = misuses[_i].argv;
    const Program *match =
        run_expecting(2, MATCH_LINE(words[0], words[1], words[2], words[3], words[4], words[5]));
    assert_has(match->err.text, misuses[_i].cause);
}
END_TEST

/* ---- Repeatability ---- */

START_TEST(the_games_depend_on_the_seed_and_not_on_the_jobs) {
    MATCH(TRIO, "--games", "6", "--out", "one.pgn");
    MATCH(TRIO, "--games", "6", "--out", "three.pgn", "--jobs", "3");
    ck_assert_str_eq(games_in("one.pgn"), games_in("three.pgn"));
    MATCH(TRIO, "--games", "1", "--out", "other.pgn", "--seed", "2");
    char opening[24];
    snprintf(opening, sizeof opening, "%s", strstr(file_text("other.pgn"), "\n1. "));
    ck_assert_ptr_null(strstr(file_text("one.pgn"), opening));
}
END_TEST

START_TEST(a_test_ends_at_the_same_game_whatever_the_jobs) {
    json_t *one = MATCH(DUO, "--sprt", "0,150", "--out", "one.pgn");
    json_t *four = MATCH(DUO, "--sprt", "0,150", "--out", "four.pgn", "--jobs", "4");
    ck_assert_str_eq(json_string_value(value_at(one, "sprt/verdict")), "H1");
    ck_assert(json_equal(value_at(one, "sprt"), value_at(four, "sprt")));
    ck_assert(json_equal(value_at(one, "sprt"), value_at(MATCH("--report", "one.pgn"), "sprt")));
    MATCH(DUO, "--sprt", "0,150", "--out", "four.pgn", "--resume");
    ck_assert_str_eq(games_in("one.pgn"), games_in("four.pgn"));
    json_t *short_run = MATCH(DUO, "--sprt", "0,150", "--games", "2");
    ck_assert_str_eq(json_string_value(value_at(short_run, "sprt/verdict")), "undecided");
}
END_TEST

/* ---- Resuming ---- */

START_TEST(a_killed_match_resumes_to_the_games_of_an_unbroken_one) {
    MATCH(TRIO, "--games", "16", "--out", "whole.pgn");
    for (int games = 3; games < 30; games *= 3) {
        Program match = program_start(
            MATCH_LINE(TRIO, "--games", "16", "--out", "games.pgn", "--resume", "--jobs", "3"));
        await_text("games.pgn", "[Result ", games);
        ck_assert_int_eq(kill(match.pid, SIGKILL), 0);
        program_wait(&match);
        program_free(&match);
    }
    json_t *results = MATCH(TRIO, "--games", "16", "--out", "games.pgn", "--resume");
    ck_assert_int_eq(count_at(results, "games"), 48);
    ck_assert_str_eq(games_in("games.pgn"), games_in("whole.pgn"));
}
END_TEST

START_TEST(a_torn_game_is_played_again_and_a_match_can_grow) {
    MATCH(DUO, "--games", "6", "--out", "whole.pgn");
    MATCH(DUO, "--games", "3", "--out", "games.pgn");
    ck_assert_int_eq(truncate("games.pgn", (off_t)strlen(file_text("games.pgn")) - 9), 0);
    const Program *report = run_expecting(0, MATCH_LINE("--report", "games.pgn"));
    assert_has(report->err.text, "cut short");
    assert_has(report->err.text, "1 of 3 games are missing");
    json_t *results = MATCH(DUO, "--games", "6", "--out", "games.pgn", "--resume");
    ck_assert_int_eq(count_at(results, "run/games"), 4);
    ck_assert_str_eq(games_in("games.pgn"), games_in("whole.pgn"));
}
END_TEST

static Status count_sheet(const Scoresheet *sheet, void *count, Error *error) {
    (void)sheet, (void)error;
    ++*(int *)count;
    return STATUS_OK;
}

START_TEST(a_file_cut_at_any_byte_keeps_its_whole_games) {
    MATCH("random", "random", "--games", "2", "--max-moves", "7", "--out", "whole.pgn");
    const char *whole = file_text("whole.pgn");
    const size_t ends[] = {0, (size_t)(strstr(whole + 1, "[Game ") - whole), strlen(whole)};
    for (size_t length = 0; length <= ends[2]; length++) {
        file_write("games.pgn", whole, length);
        Journal journal;
        Error error;
        int games = 0;
        ck_assert_msg(journal_open(&journal, "games.pgn", JOURNAL_RESUME, count_sheet, &games,
                                   &error) == STATUS_OK,
                      "cut at %zu: %s", length, error.message);
        ck_assert_int_eq(journal_close(&journal, &error), STATUS_OK);
        const int expected = (length + 2 >= ends[1]) + (length + 2 >= ends[2]);
        const char *kept = file_text("games.pgn");
        ck_assert_msg(games == expected && strlen(kept) == ends[expected] &&
                          memcmp(kept, whole, ends[expected]) == 0,
                      "cut at %zu", length);
    }
}
END_TEST

static const char *const changes[][3] = {
    {"--seed", "2", "'seed=1' is now 'seed=2'"},
    {"--rules", "keryo", "keryo/9"},
    {"--depth", "3", "depth=3"},
    {"--games", "1", "--games was 2"},
    {"--shard", "1/2", "--shard was 1/1"},
    {"--sprt", "0,5", "--sprt"},
    {"--opening-moves", "4", "openings="},
    {"--json", "level=1", "other players"},
};

START_TEST(a_resume_with_other_settings_is_refused) {
    MATCH(DUO, "--games", "2", "--out", "games.pgn");
    ck_assert_int_eq(truncate("games.pgn", (off_t)strlen(file_text("games.pgn")) - 9), 0);
    const char *before = file_text("games.pgn");
    const Program *match = run_expecting(1, MATCH_LINE(DUO, "--games", "2", "--out", "games.pgn",
                                                       "--resume", changes[_i][0], changes[_i][1]));
    assert_has(match->err.text, "pentad: games.pgn:1: cannot resume");
    assert_has(match->err.text, changes[_i][2]);
    ck_assert_str_eq(file_text("games.pgn"), before);
}
END_TEST

static const char *const foreign_files[] = {"my notes", "[section]", "[Game \"Pente\"]\n\n1. K10",
                                            "[Game \"Pente\"]\n\n1. K10 1-0\n"};

START_TEST(a_file_is_never_changed_unasked) {
    const char *text = foreign_files[_i];
    file_write("games.pgn", text, strlen(text));
    assert_has(run_expecting(1, MATCH_LINE(DUO, "--out", "games.pgn"))->err.text, "it exists");
    run_expecting(1, MATCH_LINE(DUO, "--out", "games.pgn", "--resume"));
    ck_assert_str_eq(file_text("games.pgn"), text);
    MATCH(DUO, "--games", "1", "--out", "games.pgn", "--overwrite");
    ck_assert_int_eq(count_at(MATCH("--report", "games.pgn"), "games"), 1);
}
END_TEST

START_TEST(a_file_in_use_or_a_full_disk_is_an_error) {
    const int fd = open("games.pgn", O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    ck_assert_int_eq(flock(fd, LOCK_EX), 0);
    assert_has(run_expecting(1, MATCH_LINE(DUO, "--out", "games.pgn", "--overwrite"))->err.text,
               "another match");
    close(fd);
    if (access("/dev/full", W_OK) != 0) return;
    assert_has(run_expecting(1, MATCH_LINE(DUO, "--out", "/dev/full"))->err.text,
               "/dev/full: No space");
}
END_TEST

/* ---- Reports and shards ---- */

static const char *const forgeries[][3] = {
    {"[PentadFormat \"1", "[PentadFormat \"2", "newer version"},
    {"[Round \"1.1", "[Round \"9.1", ":4: the Round tag cannot be '9.1'"},
    {"[Result \"1/2-1/2", "[Result \"1-0    ", "the Result tag"},
    {"\"move limit", "\"full board", "do not end as the tags say"},
    {"[Size \"19", "[Size \"05", "move 1: "},
    {"players=2", "players=0", "the Match tag"},
    {"[Given", "[Taken", "no Given Moves tag"},
    {"[Event \"", "[Event  ", ":3: a tag reads"},
    {"1/2-1/2\n", "       \n", "has no result"},
};

START_TEST(a_damaged_game_is_reported_and_the_others_count) {
    MATCH("random", "random", "--games", "2", "--max-moves", "6", "--out", "good.pgn");
    char *text = strdup(file_text("good.pgn"));
    memcpy(strstr(text, forgeries[_i][0]), forgeries[_i][1], strlen(forgeries[_i][1]));
    file_write("bad.pgn", text, strlen(text));
    free(text);
    const Program *report = run_expecting(1, MATCH_LINE("--json", "--report", "bad.pgn"));
    assert_has(report->err.text, "pentad: bad.pgn:");
    assert_has(report->err.text, forgeries[_i][2]);
    ck_assert_int_eq(count_at(results_of(report), "games"), 1);
}
END_TEST

START_TEST(missing_and_repeated_shards_are_named) {
    MATCH(DUO, "--games", "12", "--shard", "1/3", "--out", "1.pgn");
    MATCH(DUO, "--games", "12", "--shard", "3/3", "--out", "3.pgn");
    ck_assert_int_eq(truncate("3.pgn", (off_t)strlen(file_text("3.pgn")) - 9), 0);
    const Program *report =
        run_expecting(1, MATCH_LINE("--json", "--report", "1.pgn", "3.pgn", "1.pgn"));
    assert_has(report->err.text, "shard 1/3 of the match is repeated: 4 games");
    assert_has(report->err.text, "shard 2/3 of the match is missing");
    assert_has(report->err.text, "shard 3/3 of the match is unfinished: 1 of 4");
    ck_assert_int_eq(count_at(results_of(report), "games"), 7);
}
END_TEST

START_TEST(matches_are_pooled_only_if_a_name_means_one_player) {
    MATCH(DUO, "--games", "2", "--out", "1.pgn");
    MATCH(DUO, "--games", "2", "--out", "2.pgn", "--seed", "2");
    MATCH(DUO, "--games", "2", "--out", "3.pgn", "--depth", "1");
    ck_assert_int_eq(count_at(MATCH("--report", "1.pgn", "2.pgn"), "players/0/games"), 4);
    assert_has(run_expecting(1, MATCH_LINE("--report", "1.pgn", "3.pgn"))->err.text,
               "a has the settings 'depth=1,nodes=40' here, but had 'nodes=40'");
}
END_TEST

/* Runs the manual's own lines. To GNU parallel, the host ":" is this machine, without ssh. */
START_TEST(the_documented_parallel_command_gives_the_whole_match) {
    Program probe = program_run(COMMAND_LINE("/bin/sh", "-c", "parallel --version"), "");
    const bool has_parallel = strstr(probe.out.text, "GNU parallel") != NULL;
    program_free(&probe);
    if (!has_parallel) {
        puts("skipped: GNU parallel is not installed");
        return;
    }
    const char *lines = strstr(file_text(SOURCE_DIR "/docs/matches.md"), "\nparallel ");
    ck_assert_ptr_nonnull(lines);
    file_write("script", lines, (size_t)(strstr(lines, "```") - lines));
    const char script[] = "export HOME=$PWD PATH=" BUILD_DIR ":$PATH HOSTS=2/: "
                          "MATCH='nodes=40 random --boardsize 9 --games 16'; set -e; . ./script; "
                          "pentad match $MATCH --out whole.pgn >&2";
    assert_has(run_expecting(0, COMMAND_LINE("/bin/sh", "-c", script))->out.text,
               "Standings after 16 games");
    ck_assert_str_eq(games_in("shards.pgn"), games_in("whole.pgn"));
}
END_TEST

static void add_result_tests(TCase *tests) {
    tcase_add_test(tests, the_results_agree_with_the_saved_games);
    tcase_add_test(tests, the_text_shows_every_table);
    tcase_add_test(tests, draws_count_half);
    tcase_add_loop_test(tests, every_variant_is_played_under_every_opening_rule, 0,
                        COUNT_OF(opening_rules));
    tcase_add_test(tests, a_game_clock_and_helper_threads_can_be_used);
    tcase_add_test(tests, a_name_stays_text_everywhere);
    tcase_add_test(tests, progress_tells_the_time_left);
    tcase_add_loop_test(tests, wrong_usage_is_refused, 0, COUNT_OF(misuses));
    tcase_add_test(tests, the_games_depend_on_the_seed_and_not_on_the_jobs);
    tcase_add_test(tests, a_test_ends_at_the_same_game_whatever_the_jobs);
}

static void add_file_tests(TCase *tests) {
    tcase_add_test(tests, a_killed_match_resumes_to_the_games_of_an_unbroken_one);
    tcase_add_test(tests, a_torn_game_is_played_again_and_a_match_can_grow);
    tcase_add_test(tests, a_file_cut_at_any_byte_keeps_its_whole_games);
    tcase_add_loop_test(tests, a_resume_with_other_settings_is_refused, 0, COUNT_OF(changes));
    tcase_add_loop_test(tests, a_file_is_never_changed_unasked, 0, COUNT_OF(foreign_files));
    tcase_add_test(tests, a_file_in_use_or_a_full_disk_is_an_error);
    tcase_add_loop_test(tests, a_damaged_game_is_reported_and_the_others_count, 0,
                        COUNT_OF(forgeries));
    tcase_add_test(tests, missing_and_repeated_shards_are_named);
    tcase_add_test(tests, matches_are_pooled_only_if_a_name_means_one_player);
    tcase_add_test(tests, the_documented_parallel_command_gives_the_whole_match);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("match playing");
    add_result_tests(harness_case(suite, "results"));
    add_file_tests(harness_case(suite, "files"));
    return suite;
}
