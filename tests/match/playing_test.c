/* Whole matches between Pentad's own players: their results, and that they repeat. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "commands/match/summary.h"
#include "match/harness.h"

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
    scratch_write("openings", openings, strlen(openings));
    const Program *match = run_expecting(
        MATCH_LINE("name=\xC3\xA9,depth=2", "depth=2", "--games", "4", "--openings", "openings"),
        "", 0, NULL);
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

/* No search of this depth could end by itself. */
START_TEST(a_search_is_stopped_when_its_time_is_forfeit) {
    json_t *results = MATCH("minimax,depth=40,timeout=20", "random", "--games", "1");
    ck_assert_int_eq(count_at(results, "players/0/by_ending/time/losses"), 1);
}
END_TEST

static const char *const ready_made_players[] = {
    "attacker",           "minimax,depth=2",       "alphabeta,depth=2",  "level=1",
    "level=10,nodes=50",  "eval=count,depth=2",    "eval=lines,depth=2", "style=aggressive,depth=2",
    "style=safe,depth=2", "style=adaptive,depth=2"};

START_TEST(a_ready_made_player_beats_random) {
    json_t *results = MATCH(ready_made_players[_i], "random", "--games", "6", "--boardsize", "11");
    ck_assert_int_ge(count_at(results, "players/0/wins"), 5);
}
END_TEST

START_TEST(the_defender_holds_the_attacker_longer_than_random_does) {
    json_t *blocked = MATCH("attacker", "defender", "--games", "10");
    json_t *unopposed = MATCH("attacker", "random", "--games", "10");
    ck_assert_int_gt(count_at(blocked, "players/0/moves"),
                     2 * count_at(unopposed, "players/0/moves"));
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
    const Standings standings = {.games = 30};
    char line[SUMMARY_LINE_SIZE];
    summary_line(&standings, 100, NULL, 0, 1, line);
    ck_assert_str_eq(line, "30 of 100 games");
    summary_line(&standings, 100, NULL, 10, 600, line);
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
    const Program *match = run_expecting(
        MATCH_LINE(words[0], words[1], words[2], words[3], words[4], words[5]), "", 2, NULL);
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

Suite *test_suite(void) {
    Suite *suite = suite_create("match playing");
    TCase *tests = scratch_case(suite, "results");
    TCase *bulk = scratch_case(suite, "many games");
    tcase_set_tags(bulk, "bulk");
    tcase_add_test(tests, the_results_agree_with_the_saved_games);
    tcase_add_test(tests, the_text_shows_every_table);
    tcase_add_test(tests, draws_count_half);
    tcase_add_loop_test(bulk, every_variant_is_played_under_every_opening_rule, 0,
                        COUNT_OF(opening_rules));
    tcase_add_test(tests, a_game_clock_and_helper_threads_can_be_used);
    tcase_add_test(tests, a_search_is_stopped_when_its_time_is_forfeit);
    tcase_add_loop_test(bulk, a_ready_made_player_beats_random, 0, COUNT_OF(ready_made_players));
    tcase_add_test(bulk, the_defender_holds_the_attacker_longer_than_random_does);
    tcase_add_test(tests, a_name_stays_text_everywhere);
    tcase_add_test(tests, progress_tells_the_time_left);
    tcase_add_loop_test(tests, wrong_usage_is_refused, 0, COUNT_OF(misuses));
    tcase_add_test(tests, the_games_depend_on_the_seed_and_not_on_the_jobs);
    tcase_add_test(bulk, a_test_ends_at_the_same_game_whatever_the_jobs);
    return suite;
}
