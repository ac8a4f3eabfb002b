/* What is settled before a game starts: the players and the schedule. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "commands/match/plan.h"
#include "support/suite.h"

static PlayerSpec spec;
static Error error;

/* ---- Players ---- */

static Status parse(const char *defaults, const char *list) {
    static char text[100];
    static Setting items[SPEC_MAX_SETTINGS];
    SettingList settings = {items, 0};
    (void)snprintf(text, sizeof text, "%s", defaults);
    ck_assert_int_eq(spec_text_read(&settings, text, &error), STATUS_OK);
    return spec_parse(&spec, &settings, list, &error);
}

static const struct {
    const char *defaults, *list, *name, *settings;
} lists[] = {
    {"", "name=deep,depth=6", "deep", "depth=6"},
    {"", " Depth : 6 , NAME = O'Brien's ,", "O'Brien's", "depth=6"},
    {"", "name='a, b',depth=2", "a, b", "depth=2"},
    {"", "minimax,depth=2", "minimax,depth=2", "player=minimax,depth=2"},
    {"depth=3,nodes=50", "depth=5", "depth=5", "nodes=50,depth=5"},
    {"", "cmd=./bin/x -q,depth=4", "x,depth=4", "cmd=./bin/x -q,depth=4"},
    {"", "cmd=x,option.Book=off", "x,option.Book=off", "cmd=x,option.Book=off"},
    {"", "name=\033[2J,random", "?[2J", "player=random"},
};

START_TEST(a_player_is_a_list_of_settings) {
    ck_assert_msg(parse(lists[_i].defaults, lists[_i].list) == 0, "%s", error.message);
    ck_assert_str_eq(spec.name, lists[_i].name);
    ck_assert_str_eq(spec.settings, lists[_i].settings);
}
END_TEST

START_TEST(a_command_is_split_without_a_shell) {
    const char list[] = "cmd=\"my dir/pbrain-x\" 'a, b' $HOME;c --d=\"e f\",time=100";
    ck_assert_int_eq(parse("", list), STATUS_OK);
    const char *const words[] = {"my dir/pbrain-x", "a, b", "$HOME;c", "--d=e f", NULL};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        ck_assert_pstr_eq(spec.argv[i], words[i]);
    ck_assert_int_eq(spec.protocol, PROTOCOL_GOMOCUP);
    ck_assert_int_eq(spec.time_ms, 100);
}
END_TEST

static const char *const bad_lists[][2] = {
    {"", "empty"},
    {"dept=4", "dept"},
    {"cmd=x,dept=4", "dept"},
    {"depth=0", "depth"},
    {"depth=", "no value"},
    {"=4", "no key"},
    {"rnadom", "rnadom"},
    {"./engine", "cmd=./engine"},
    {"time=infinite", "in a match, time must be"},
    {"clock=0", "in a match, clock must be"},
    {"increment=10", "needs clock"},
    {"protocol=gomocup", "needs cmd"},
    {"option.x=1", "needs cmd"},
    {"cmd=x,protocol=uci", "keyvalue, gomocup"},
    {"cmd=x 'y", "open quote"},
    {"cmd=x,option.a=1\nEND", "line break"},
    {"cmd=x,timeout=0", "timeout"},
};

START_TEST(a_bad_player_is_refused) {
    ck_assert_int_ne(parse("", bad_lists[_i][0]), STATUS_OK);
    ck_assert_msg(strstr(error.message, bad_lists[_i][1]), "%s", error.message);
}
END_TEST

/* ---- The schedule ---- */

START_TEST(every_pairing_plays_its_games_with_both_colours) {
    const Schedule schedule = {.player_count = 5, .games_each = 6 + _i, .shard_count = 1};
    int32_t opened[5][5] = {{0}};
    for (int32_t game = 0; game < schedule_end(&schedule); game++) {
        int32_t players[2];
        schedule_players(&schedule, game, players);
        opened[players[0]][players[1]] += schedule_has(&schedule, game);
    }
    for (int32_t a = 0; a < 5; a++)
        for (int32_t b = 0; b < 5; b++)
            ck_assert_int_eq(opened[a][b], a == b ? 0 : a < b ? 3 + _i : 3);
}
END_TEST

START_TEST(a_rules_list_is_every_combination) {
    RulesList rules_list;
    ck_assert_int_eq(
        rules_list_parse("Keryo-Pente, renju,keryo", "13,15", NULL, &rules_list, &error), 0);
    ck_assert_int_eq(rules_list.count, 4);
    ck_assert(rules_equal(rules_list.rules[2], (Rules){VARIANT_KERYO, 15, OPENING_TOURNAMENT}));
    ck_assert_int_eq(rules_list_parse("all", NULL, "swap,swap2", &rules_list, &error), STATUS_OK);
    ck_assert_int_eq(rules_list.count, 2 * VARIANT_COUNT);
    ck_assert_int_eq(rules_list_parse("chess", NULL, NULL, &rules_list, &error), STATUS_NAME);
    ck_assert_int_eq(rules_list_parse(NULL, "0", NULL, &rules_list, &error), STATUS_VALUE);
    ck_assert_int_eq(rules_list_parse(NULL, ",", NULL, &rules_list, &error), STATUS_VALUE);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("match plan");
    TCase *tests = suite_case(suite, "players");
    tcase_add_loop_test(tests, a_player_is_a_list_of_settings, 0, COUNT_OF(lists));
    tcase_add_test(tests, a_command_is_split_without_a_shell);
    tcase_add_loop_test(tests, a_bad_player_is_refused, 0, COUNT_OF(bad_lists));
    tests = suite_case(suite, "schedule");
    tcase_add_loop_test(tests, every_pairing_plays_its_games_with_both_colours, 0, 2);
    tcase_add_test(tests, a_rules_list_is_every_combination);
    return suite;
}
