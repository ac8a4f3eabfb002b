/* The referee and the board against games judged elsewhere, and against the rules' fine points. */
#include <stdlib.h>
#include <string.h>

#include "support/positions.h"
#include "support/shared.h"
#include "support/suite.h"

static const char *result_of(const Referee *referee) {
    if (!referee_is_over(referee)) return "*";
    if (referee->winner == PLAYER_NONE) return "draw";
    return referee->winner == PLAYER_1 ? "1-0" : "0-1";
}

static const struct {
    const char *why;
    Diagram before;
    const char *moves, *result;
    int32_t captured[PLAYER_COUNT];
} cases[] = {
    {"all rays capture at once",
     {"standard", "G10 N10 K13", "H10 J10 L10 M10 K11 K12", PLAYER_1, {0, 0}},
     "K10",
     "*",
     {6, 0}},
    {"moving between flanks is safe",
     {"standard", "L10", "J10 M10", PLAYER_1, {0, 0}},
     "K10",
     "*",
     {0, 0}},
    {"the edge does not flank", {"standard", "", "A1 B1", PLAYER_1, {0, 0}}, "C1", "*", {0, 0}},
    {"the tenth stone wins",
     {"standard", "N10", "L10 M10", PLAYER_1, {8, 0}},
     "K10",
     "1-0",
     {10, 0}},
    {"captures never win", {"5-in-a-row", "N10", "L10 M10", PLAYER_1, {8, 0}}, "K10", "*", {10, 0}},
    {"a breakable five wins",
     {"standard", "K10 L10 M10 N10 K11", "K12", PLAYER_1, {0, 0}},
     "O10",
     "1-0",
     {0, 0}},
    {"a triple falls", {"keryo", "O10", "L10 M10 N10", PLAYER_1, {11, 0}}, "K10", "*", {14, 0}},
    {"the fifteenth stone wins",
     {"keryo", "O10", "L10 M10 N10", PLAYER_1, {12, 0}},
     "K10",
     "1-0",
     {15, 0}},
    {"two poofs share the new stone",
     {"poof", "L10 K11", "J10 M10 K9 K12", PLAYER_1, {0, 0}},
     "K10",
     "*",
     {0, 3}},
    {"a poof can lose", {"poof", "L10", "J10 M10", PLAYER_1, {0, 8}}, "K10", "0-1", {0, 10}},
    {"a tie plays on",
     {"poof", "L10 K13", "J10 M10 K11 K12", PLAYER_1, {8, 8}},
     "K10",
     "*",
     {10, 10}},
    {"a poofed five is none",
     {"poof", "L10 K6 K7 K8 K9", "J10 M10", PLAYER_1, {0, 0}},
     "K10",
     "*",
     {0, 2}},
    {"a breakable five waits",
     {"boat", "K10 L10 M10 N10 K11", "K12", PLAYER_1, {0, 0}},
     "O10",
     "*",
     {0, 0}},
    {"and can be broken",
     {"boat", "K10 L10 M10 N10 K11", "K12", PLAYER_1, {0, 0}},
     "O10 K9",
     "*",
     {0, 2}},
    {"or else beats a five",
     {"boat", "K10 L10 M10 N10 K11", "K12 A1 A2 A3 A4", PLAYER_1, {0, 0}},
     "O10 A5",
     "1-0",
     {0, 0}},
    {"a triple poofs", {"o-pente", "J10 L10", "H10 M10", PLAYER_1, {0, 0}}, "K10", "*", {0, 3}},
    {"an overline wins", {"gomoku", "a1 b1 c1 e1 f1", "", PLAYER_1, {0, 0}}, "d1", "1-0", {0, 0}},
    {"an overline is nothing",
     {"gomoku-exact", "a1 b1 c1 e1 f1", "", PLAYER_1, {0, 0}},
     "d1",
     "*",
     {0, 0}},
    {"a shut five is nothing",
     {"caro", "b1 c1 e1 f1", "a1 g1", PLAYER_1, {0, 0}},
     "d1",
     "*",
     {0, 0}},
    {"the edge does not shut",
     {"caro", "a1 b1 c1 e1", "f1", PLAYER_1, {0, 0}},
     "d1",
     "1-0",
     {0, 0}},
    {"Black's overline loses",
     {"renju", "a1 b1 c1 e1 f1", "", PLAYER_1, {0, 0}},
     "d1",
     "0-1",
     {0, 0}},
    {"White's wins", {"renju", "", "a1 b1 c1 e1 f1", PLAYER_2, {0, 0}}, "d1", "0-1", {0, 0}},
    {"two threes lose", {"renju", "f8 g8 h6 h7", "", PLAYER_1, {0, 0}}, "h8", "0-1", {0, 0}},
    {"a four and a three do not",
     {"renju", "e8 f8 g8 h6 h7", "", PLAYER_1, {0, 0}},
     "h8",
     "*",
     {0, 0}},
    {"two fours on a line lose",
     {"renju", "d8 e8 g8 j8 k8", "", PLAYER_1, {0, 0}},
     "h8",
     "0-1",
     {0, 0}},
    {"a five excuses a foul",
     {"renju", "d8 e8 f8 g8 h5 h6 h7 h9 h10", "", PLAYER_1, {0, 0}},
     "h8",
     "1-0",
     {0, 0}},
};

/* Plays the moves on the referee and on the board, which must agree. */
static Referee play_on_both(Referee referee, const char *moves) {
    Board *board = board_of(&referee, NULL);
    for (Point move = next_point(referee.rules, &moves); move != POINT_NONE;
         move = next_point(referee.rules, &moves)) {
        Undo undo;
        Error error;
        if (referee.ply % BOARD_MAX_DEPTH == BOARD_MAX_DEPTH - 1) board = board_of(&referee, NULL);
        if (referee_try(&referee, move, &error) != STATUS_OK) ck_abort_msg("%s", error.message);
        board_make(board, move, &undo);
    }
    if (!same_position(board, &referee)) ck_abort_msg("the board differs from the referee");
    return referee;
}

START_TEST(fine_points_are_judged_rightly) {
    const Referee end = play_on_both(position_of(&cases[_i].before), cases[_i].moves);
    ck_assert_msg(strcmp(result_of(&end), cases[_i].result) == 0 &&
                      memcmp(end.captured, cases[_i].captured, sizeof end.captured) == 0,
                  "%s: %s", cases[_i].before.rules, cases[_i].why);
}
END_TEST

static bool has_captured(const Referee *referee, char *const *counts) {
    return referee->captured[PLAYER_1] == strtol(counts[0], NULL, 10) &&
           referee->captured[PLAYER_2] == strtol(counts[1], NULL, 10);
}

START_TEST(public_games_replay) {
    SharedTable table;
    if (!shared_open(&table, "games/pente-org.tsv")) return;
    while (shared_next(&table)) {
        char *const *fields = table.fields;
        const Referee end = play_on_both(referee_start(rules_named(fields[1])), fields[8]);
        const char *result = strcmp(fields[5], "none") == 0 ? "*" : fields[4];
        if (!has_captured(&end, &fields[6]) || strcmp(result_of(&end), result) != 0)
            ck_abort_msg("game %s", fields[0]);
    }
}
END_TEST

static bool has_stones(const Referee *referee, Player player, const char *names) {
    const PointSet stones = points_named(referee->rules, names);
    for (Point point = 0; point < POINT_COUNT; point++)
        if (set_has(&stones, point) != (referee_stone(referee, point) == player)) return false;
    return true;
}

static const char *const judged_variants[] = {"tournament", "keryo",   "g-pente",     "poof",
                                              "boat",       "o-pente", "gomoku-exact"};

START_TEST(games_of_each_variant_replay) {
    char name[64];
    SharedTable table;
    snprintf(name, sizeof name, "rules/%s.tsv", judged_variants[_i]);
    if (!shared_open(&table, name)) return;
    Rules rules = rules_named(judged_variants[_i]);
    rules.size = 19;
    while (shared_next(&table)) {
        char *const *fields = table.fields;
        const Referee end = play_on_both(referee_start(rules), fields[0]);
        if (!has_captured(&end, &fields[1]) || strcmp(result_of(&end), fields[3]) != 0 ||
            !has_stones(&end, PLAYER_1, fields[4]) || !has_stones(&end, PLAYER_2, fields[5]))
            ck_abort_msg("%s, row %d", name, table.row);
    }
}
END_TEST

START_TEST(renju_fouls_agree) {
    SharedTable table;
    if (!shared_open(&table, "rules/renju-forbidden.tsv")) return;
    while (shared_next(&table)) {
        const Referee referee = position_after(rules_named("renju"), table.fields[0]);
        const PointSet fouls = points_named(referee.rules, table.fields[1]);
        Board *board = board_of(&referee, NULL);
        for (Point point = 0; point < POINT_COUNT; point++)
            if (referee_is_empty(&referee, point) &&
                (referee_is_foul(&referee, point) != set_has(&fouls, point) ||
                 board_is_foul(board, point) != set_has(&fouls, point)))
                ck_abort_msg("row %d, point %d", table.row, point);
    }
}
END_TEST

static PointSet banned_third_moves(VariantId id) {
    const Referee referee = position_after(rules_usual(id), "K10 A1");
    const PointSet legal = board_legal_moves(board_of(&referee, NULL));
    PointSet banned = {{0}};
    for (Point point = 0; point < POINT_COUNT; point++) {
        if (set_has(&legal, point) != referee_is_legal(&referee, point)) ck_abort_msg("%d", point);
        if (referee_is_empty(&referee, point) && !set_has(&legal, point)) set_add(&banned, point);
    }
    return banned;
}

START_TEST(third_moves_are_restricted) {
    const Rules rules = rules_named("standard");
    const PointSet tournament = banned_third_moves(VARIANT_TOURNAMENT);
    const PointSet g_pente = banned_third_moves(VARIANT_G_PENTE);
    ck_assert(set_has(&tournament, point_named(rules, "M12")));
    ck_assert(!set_has(&tournament, point_named(rules, "O10")));
    ck_assert(set_has(&g_pente, point_named(rules, "O10")));
    ck_assert(!set_has(&g_pente, point_named(rules, "P10")));
    SharedTable table;
    if (!shared_open(&table, "rules/third-move-bans.tsv")) return;
    while (shared_next(&table)) {
        const PointSet expected = points_named(rules, table.fields[1]);
        const PointSet banned = banned_third_moves(rules_named(table.fields[0]).id);
        ck_assert_mem_eq(&banned, &expected, sizeof banned);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("rules");
    TCase *tests = suite_case(suite, "rules");
    tcase_add_loop_test(tests, fine_points_are_judged_rightly, 0, COUNT_OF(cases));
    tcase_add_test(tests, public_games_replay);
    tcase_add_loop_test(tests, games_of_each_variant_replay, 0, COUNT_OF(judged_variants));
    tcase_add_test(tests, renju_fouls_agree);
    tcase_add_test(tests, third_moves_are_restricted);
    return suite;
}
