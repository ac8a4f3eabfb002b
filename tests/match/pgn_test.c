/* PGN as Pentad writes it, as pente.org does, and as a kill leaves it. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "commands/match/result_pgn.h"
#include "support/suite.h"

static PgnGame game;
static Error error;

static Status read_bytes(const char *text, size_t length) {
    LineReader lines = lines_from_memory(text, length);
    const Status status = pgn_read(&lines, &game, &error);
    lines_free(&lines);
    return status;
}

static char *write_game(const char *name, int32_t move_count, const char *comment) {
    const Rules rules = rules_usual(VARIANT_KERYO);
    Point moves[100];
    for (int32_t i = 0; i < move_count; i++)
        moves[i] = point_at(i % 19, 9 + i / 19);
    char *text = NULL;
    size_t length = 0;
    Sink *out = &(Sink){.file = open_memstream(&text, &length)};
    pgn_write_start(out, rules);
    pgn_write_tag(out, "Player 1 Name", name);
    pgn_write_rules(out, rules);
    pgn_write_moves(out, rules, moves, move_count, comment, RESULT_DRAW);
    ck_assert_int_eq(fclose(out->file), 0);
    return text;
}

START_TEST(a_game_is_written_in_pente_orgs_dialect) {
    char *text = write_game("a", 3, "why");
    ck_assert_str_eq(text, "[Game \"Keryo-Pente\"]\n[PentadFormat \"1\"]\n[Player 1 Name \"a\"]\n"
                           "[Rules \"keryo\"]\n[Size \"19\"]\n[Opening \"tournament\"]\n\n"
                           "1. A10 B10 2. C10 {why} 1/2-1/2\n\n");
    free(text);
}
END_TEST

START_TEST(long_games_wrap_at_80_columns) {
    char *text = write_game("a", 100, "");
    for (const char *line = text; *line != '\0'; line += strcspn(line, "\n") + 1)
        ck_assert_uint_le(strcspn(line, "\n"), 80);
    ck_assert_int_eq(read_bytes(text, strlen(text)), STATUS_OK);
    ck_assert_int_eq(game.move_count, 100);
    free(text);
}
END_TEST

START_TEST(hostile_text_stays_text) {
    char *text = write_game("x\"]\n[Result \"1-0\\", 2, "} 1-0\n[Game \"x\"] {");
    ck_assert_int_eq(read_bytes(text, strlen(text)), STATUS_OK);
    ck_assert_str_eq(pgn_find_tag(&game, "player 1 name")->value, "x\"]?[Result \"1-0\\");
    ck_assert_ptr_null(pgn_find_tag(&game, "Result"));
    ck_assert_int_eq(game.move_count, 2);
    ck_assert_int_eq(game.result, RESULT_DRAW);
    free(text);
}
END_TEST

START_TEST(pente_orgs_own_files_are_read) {
    const char text[] = "\r\n[Game \"Pente\"]\r\n[Event \"The \"A\" group\"]\r\n\r\n"
                        "1. K10 L9 2.\r\nN10 {over\r\n[two] lines}L11 3.L10 ?\r\n";
    ck_assert_int_eq(read_bytes(text, strlen(text)), STATUS_OK);
    ck_assert_int_eq(game.extent, PGN_WHOLE_GAME);
    ck_assert_int_eq(game.line, 2);
    ck_assert_str_eq(pgn_find_tag(&game, "Event")->value, "The \"A\" group");
    ck_assert_int_eq(game.move_count, 5);
    ck_assert_str_eq(game.moves[4].text, "L10");
    ck_assert_int_eq(game.moves[4].line, 7);
    ck_assert_int_eq(game.result, RESULT_UNKNOWN);
}
END_TEST

START_TEST(a_game_cut_anywhere_is_known_to_be) {
    char *text = write_game("caf\xC3\xA9 [\"]", 30, "0-1 by 1-0");
    const size_t whole = strlen(text) - strlen("\n\n");
    for (size_t length = 0; length <= strlen(text); length++) {
        const PgnExtent expected = length == 0      ? PGN_NO_GAME
                                   : length < whole ? PGN_CUT_SHORT
                                                    : PGN_WHOLE_GAME;
        ck_assert_msg(read_bytes(text, length) == STATUS_OK && game.extent == expected,
                      "cut after %zu bytes", length);
    }
    free(text);
}
END_TEST

static const struct {
    const char *text;
    int32_t line;
    const char *cause;
} faults[] = {
    {"my notes\n", 1, "begins with a tag"},
    {"[Game Pente]\n\n1-0\n", 1, "a tag reads"},
    {"[Ga[Game \"Pente\"]\n\n1-0\n", 1, "a tag reads"},
    {"[Site \"a\"]\n[Site \"b\"]\n\n1-0\n", 2, "second Site tag"},
    {"[Game \"a\"]\n[Game \"b\"]\n\n1-0\n", 2, "from line 1 has no result"},
    {"[Game \"a\"]\n\n{open 1-0\n[Game \"b\"]\n", 4, "from line 1 has no result"},
    {"[Game \"a\"]\n\n1. K10\n[Game \"b\"]\n", 4, "from line 1 has no result"},
    {"[Game \"a\"]\n\n1-0 K10\n", 3, "after the result"},
    {"[Game \"a\"]\n\n1. resignation 1-0\n", 3, "not a move"},
};

START_TEST(a_fault_names_its_line) {
    ck_assert_int_eq(read_bytes(faults[_i].text, strlen(faults[_i].text)), STATUS_VALUE);
    ck_assert_int_eq(error.line, faults[_i].line);
    ck_assert_msg(strstr(error.message, faults[_i].cause), "%s", error.message);
}
END_TEST

START_TEST(too_many_tags_or_moves_are_refused) {
    static char text[8 * MAX_MOVES];
    char *end = stpcpy(text, "[Game \"Pente\"]\n");
    for (int32_t i = 0; i <= (_i == 0 ? PGN_MAX_TAGS : MAX_MOVES); i++)
        end += _i == 0 ? sprintf(end, "[T%d \"\"]\n", i) : sprintf(end, "K10\n");
    ck_assert_int_eq(read_bytes(text, strlen(text)), STATUS_LIMIT);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("PGN");
    TCase *tests = suite_case(suite, "pgn");
    tcase_add_test(tests, a_game_is_written_in_pente_orgs_dialect);
    tcase_add_test(tests, long_games_wrap_at_80_columns);
    tcase_add_test(tests, hostile_text_stays_text);
    tcase_add_test(tests, pente_orgs_own_files_are_read);
    tcase_add_test(tests, a_game_cut_anywhere_is_known_to_be);
    tcase_add_loop_test(tests, a_fault_names_its_line, 0, COUNT_OF(faults));
    tcase_add_loop_test(tests, too_many_tags_or_moves_are_refused, 0, 2);
    return suite;
}
