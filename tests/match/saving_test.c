/* Saved matches: killing and resuming them, their shards, and reports on them. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/numbers.h"
#include "commands/match/pgn_log.h"
#include "commands/match/standings.h"
#include "match/harness.h"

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
    const Program *report = run_expecting(MATCH_LINE("--report", "games.pgn"), "", 0, NULL);
    assert_has(report->err.text, "cut short");
    assert_has(report->err.text, "1 of 3 games are missing");
    json_t *results = MATCH(DUO, "--games", "6", "--out", "games.pgn", "--resume");
    ck_assert_int_eq(count_at(results, "run/games"), 4);
    ck_assert_str_eq(games_in("games.pgn"), games_in("whole.pgn"));
}
END_TEST

static Status count_result(const GameResult *game_result, void *count, Error *error) {
    (void)game_result, (void)error;
    ++*(int *)count;
    return STATUS_OK;
}

START_TEST(a_file_cut_at_any_byte_keeps_its_whole_games) {
    MATCH("random", "random", "--games", "2", "--max-moves", "7", "--out", "whole.pgn");
    const char *whole = file_text("whole.pgn");
    const size_t ends[] = {0, (size_t)(strstr(whole + 1, "[Game ") - whole), strlen(whole)};
    for (size_t length = 0; length <= ends[2]; length++) {
        scratch_write("games.pgn", whole, length);
        PgnLog pgn_log;
        Error error;
        int games = 0;
        ck_assert_msg(pgn_log_open(&pgn_log, "games.pgn", APPEND_RESUME, count_result, &games,
                                   &error) == STATUS_OK,
                      "cut at %zu: %s", length, error.message);
        ck_assert_int_eq(pgn_log_close(&pgn_log, &error), STATUS_OK);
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
    const Program *match = run_expecting(MATCH_LINE(DUO, "--games", "2", "--out", "games.pgn",
                                                    "--resume", changes[_i][0], changes[_i][1]),
                                         "", 1, NULL);
    assert_has(match->err.text, "pentad: games.pgn:1: cannot resume");
    assert_has(match->err.text, changes[_i][2]);
    ck_assert_str_eq(file_text("games.pgn"), before);
}
END_TEST

static const char *const foreign_files[] = {"my notes", "[section]", "[Game \"Pente\"]\n\n1. K10",
                                            "[Game \"Pente\"]\n\n1. K10 1-0\n"};

START_TEST(a_file_is_never_changed_unasked) {
    const char *text = foreign_files[_i];
    scratch_write("games.pgn", text, strlen(text));
    assert_has(run_expecting(MATCH_LINE(DUO, "--out", "games.pgn"), "", 1, NULL)->err.text,
               "it exists");
    run_expecting(MATCH_LINE(DUO, "--out", "games.pgn", "--resume"), "", 1, NULL);
    ck_assert_str_eq(file_text("games.pgn"), text);
    MATCH(DUO, "--games", "1", "--out", "games.pgn", "--overwrite");
    ck_assert_int_eq(count_at(MATCH("--report", "games.pgn"), "games"), 1);
}
END_TEST

START_TEST(a_file_in_use_or_a_full_disk_is_an_error) {
    const int fd = open("games.pgn", O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    ck_assert_int_eq(flock(fd, LOCK_EX), 0);
    assert_has(
        run_expecting(MATCH_LINE(DUO, "--out", "games.pgn", "--overwrite"), "", 1, NULL)->err.text,
        "another match");
    close(fd);
    if (access("/dev/full", W_OK) != 0) return;
    assert_has(run_expecting(MATCH_LINE(DUO, "--out", "/dev/full"), "", 1, NULL)->err.text,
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
    scratch_write("bad.pgn", text, strlen(text));
    free(text);
    const Program *report = run_expecting(MATCH_LINE("--json", "--report", "bad.pgn"), "", 1, NULL);
    assert_has(report->err.text, "pentad: bad.pgn:");
    assert_has(report->err.text, forgeries[_i][2]);
    ck_assert_int_eq(count_at(json_of(report), "games"), 1);
}
END_TEST

/* Whatever is read must also be safe to count. The sanitizers watch over the rest. */
static int64_t count_games_in(const char *path) {
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    GameResultReader *reader = game_result_reader_new(fd);
    Standings standings = {0};
    for (bool is_over = false; !is_over;) {
        const GameResult *game_result = NULL;
        Error error;
        is_over =
            game_result_read(reader, &game_result, &error) == STATUS_OK && game_result == NULL;
        if (game_result != NULL) (void)standings_add(&standings, game_result, &error);
    }
    const int64_t games = standings.games;
    standings_free(&standings);
    game_result_reader_free(reader);
    close(fd);
    return games;
}

static const char slips[] = "\n\"{09\xFF";

START_TEST(no_slip_in_one_game_loses_the_others) {
    MATCH("random", "random", "--games", "3", "--max-moves", "6", "--out", "good.pgn");
    char *text = strdup(file_text("good.pgn"));
    char *start = strstr(text + 1, "[Game ");
    const char *end = strstr(start + 1, "\n[Game ");
    for (char *place = start; place < end; place++) {
        const char original = *place;
        *place = slips[_i];
        scratch_write("bad.pgn", text, strlen(text));
        *place = original;
        ck_assert_msg(count_games_in("bad.pgn") >= 2, "at '%.30s'", place);
    }
    free(text);
}
END_TEST

START_TEST(missing_and_repeated_shards_are_named) {
    MATCH(DUO, "--games", "12", "--shard", "1/3", "--out", "1.pgn");
    MATCH(DUO, "--games", "12", "--shard", "3/3", "--out", "3.pgn");
    ck_assert_int_eq(truncate("3.pgn", (off_t)strlen(file_text("3.pgn")) - 9), 0);
    const Program *report =
        run_expecting(MATCH_LINE("--json", "--report", "1.pgn", "3.pgn", "1.pgn"), "", 1, NULL);
    assert_has(report->err.text, "shard 1/3 of the match is repeated: 4 games");
    assert_has(report->err.text, "shard 2/3 of the match is missing");
    assert_has(report->err.text, "shard 3/3 of the match is unfinished: 1 of 4");
    ck_assert_int_eq(count_at(json_of(report), "games"), 7);
}
END_TEST

START_TEST(matches_are_pooled_only_if_a_name_means_one_player) {
    MATCH(DUO, "--games", "2", "--out", "1.pgn");
    MATCH(DUO, "--games", "2", "--out", "2.pgn", "--seed", "2");
    MATCH(DUO, "--games", "2", "--out", "3.pgn", "--depth", "1");
    ck_assert_int_eq(count_at(MATCH("--report", "1.pgn", "2.pgn"), "players/0/games"), 4);
    assert_has(run_expecting(MATCH_LINE("--report", "1.pgn", "3.pgn"), "", 1, NULL)->err.text,
               "a has the settings 'depth=1,nodes=40' here, but had 'nodes=40'");
}
END_TEST

/* Runs the manual's own lines. To GNU parallel, the host ":" is this machine, without ssh. */
START_TEST(the_documented_parallel_command_gives_the_whole_match) {
    Program probe = program_run_script("parallel --version", "");
    const bool has_parallel = strstr(probe.out.text, "GNU parallel") != NULL;
    program_free(&probe);
    if (!has_parallel) {
        test_skip("GNU parallel");
        return;
    }
    const char *lines = strstr(file_text(SOURCE_DIR "/docs/matches.md"), "\nparallel ");
    ck_assert_ptr_nonnull(lines);
    scratch_write("script", lines, (size_t)(strstr(lines, "```") - lines));
    const char script[] = "export HOME=$PWD HOSTS=2/: "
                          "MATCH='nodes=40 random --boardsize 9 --games 16'; set -e; . ./script; "
                          "pentad match $MATCH --out whole.pgn >&2";
    assert_has(run_expecting(SCRIPT_LINE(script), "", 0, NULL)->out.text,
               "Standings after 16 games");
    ck_assert_str_eq(games_in("shards.pgn"), games_in("whole.pgn"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("match saving");
    TCase *tests = scratch_case(suite, "files");
    tcase_add_test(tests, a_killed_match_resumes_to_the_games_of_an_unbroken_one);
    tcase_add_test(tests, a_torn_game_is_played_again_and_a_match_can_grow);
    tcase_add_test(tests, a_file_cut_at_any_byte_keeps_its_whole_games);
    tcase_add_loop_test(tests, a_resume_with_other_settings_is_refused, 0, COUNT_OF(changes));
    tcase_add_loop_test(tests, a_file_is_never_changed_unasked, 0, COUNT_OF(foreign_files));
    tcase_add_test(tests, a_file_in_use_or_a_full_disk_is_an_error);
    tcase_add_loop_test(tests, a_damaged_game_is_reported_and_the_others_count, 0,
                        COUNT_OF(forgeries));
    tcase_add_loop_test(tests, no_slip_in_one_game_loses_the_others, 0, COUNT_OF(slips) - 1);
    tcase_add_test(tests, missing_and_repeated_shards_are_named);
    tcase_add_test(tests, matches_are_pooled_only_if_a_name_means_one_player);
    tcase_add_test(tests, the_documented_parallel_command_gives_the_whole_match);
    return suite;
}
