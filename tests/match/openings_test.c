/* Openings, made from a seed and read from a file. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "commands/match/pairings.h"
#include "rules/notation.h"
#include "support/suite.h"

static Error error;

/* ---- Openings from the seed ---- */

static Referee play_opening(Rules rules, const OpeningLine *opening) {
    Referee referee = referee_start(rules);
    for (int32_t i = 0; i < opening->length; i++) {
        if (!referee_is_legal(&referee, opening->moves[i])) ck_abort_msg("move %d is illegal", i);
        referee_play(&referee, opening->moves[i]);
    }
    return referee;
}

START_TEST(made_openings_are_legal_and_take_nothing) {
    static const int32_t sizes[] = {5, 6, 7, 19, 22};
    OpeningMaker maker = opening_maker_start(_i);
    for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        Rules rules = rules_usual((VariantId)_i);
        rules.size = sizes[i % COUNT_OF(sizes)];
        OpeningLine opening;
        ck_assert_int_eq(opening_maker_next(&maker, rules, 6, &opening, &error), STATUS_OK);
        const Referee referee = play_opening(rules, &opening);
        ck_assert_int_eq(referee.ply, 6);
        ck_assert(!referee_is_over(&referee));
        ck_assert_int_eq(referee.captured[PLAYER_1] + referee.captured[PLAYER_2], 0);
    }
    opening_maker_free(&maker);
}
END_TEST

static int compare_grids(const void *a, const void *b) {
    return memcmp(a, b, POINT_COUNT);
}

/* Four moves leave so few positions that chance alone would repeat some. */
START_TEST(no_opening_repeats_another_or_its_mirror_image) {
    enum { COUNT = 300 };
    static uint8_t grids[COUNT][POINT_COUNT];
    const Rules rules = rules_usual(VARIANT_TOURNAMENT);
    OpeningMaker maker = opening_maker_start(1);
    for (size_t i = 0; i < COUNT; i++) {
        OpeningLine opening;
        ck_assert_int_eq(opening_maker_next(&maker, rules, 4, &opening, &error), STATUS_OK);
        const Referee plain = play_opening(rules, &opening);
        for (int32_t j = 0; j < opening.length; j++)
            opening.moves[j] = point_at(point_y(opening.moves[j]), point_x(opening.moves[j]));
        const Referee mirrored = play_opening(rules, &opening);
        memcpy(grids[i], compare_grids(plain.grid, mirrored.grid) < 0 ? plain.grid : mirrored.grid,
               POINT_COUNT);
    }
    opening_maker_free(&maker);
    qsort(grids, COUNT, POINT_COUNT, compare_grids);
    for (size_t i = 1; i < COUNT; i++)
        ck_assert_int_ne(compare_grids(grids[i - 1], grids[i]), 0);
}
END_TEST

/* ---- Openings from a file ---- */

static int warnings;

static void count_warning(const char *file, int32_t line, const char *format, ...) {
    (void)file, (void)line, (void)format;
    warnings++;
}

static Status read_openings(OpeningFile *file, const char *text, Rules rules) {
    const RulesList rules_list = {.count = 1, .rules = {rules}};
    LineReader lines = lines_from_memory(text, strlen(text));
    warnings = 0;
    const Status status = opening_file_read(file, &lines, &rules_list, count_warning, &error);
    lines_free(&lines);
    return status;
}

static const char *names_of(Rules rules, const OpeningLine *opening) {
    static char text[256];
    char *end = stpcpy(text, "");
    for (int32_t i = 0; i < opening->length; i++)
        end = stpcpy(stpcpy(end, i > 0 ? " " : ""), notation_name(rules, opening->moves[i]).text);
    return text;
}

static const struct {
    VariantId id;
    int warnings;
    const char *text, *last;
} files[] = {
    {VARIANT_TOURNAMENT, 0, "K10 L9\nK10 J9 N10", "K10 J9 N10"},
    {VARIANT_TOURNAMENT, 0, "\xEF\xBB\xBF# mine\r\nk10,l9,\r\n\r\n1. k10 j9 2. n10\r\n",
     "K10 J9 N10"},
    {VARIANT_TOURNAMENT, 1, "Our best openings\nK10\n(9, 9) (8, 8)\n", "K10 J9"},
    {VARIANT_TOURNAMENT, 1, "K10 L9 L10\nA1\n", "A1"},
    {VARIANT_GOMOKU, 0, "-7,5\n0,0, 1,1, 2,0\n", "h8 i7 j8"},
    {VARIANT_GOMOKU, 0, "h8\nh8i9j8\n", "h8 i9 j8"},
};

START_TEST(a_file_is_read_as_people_write_it) {
    const Rules rules = rules_usual(files[_i].id);
    OpeningFile file = {0};
    ck_assert_msg(read_openings(&file, files[_i].text, rules) == STATUS_OK, "%s", error.message);
    ck_assert_int_eq(file.count, 2);
    ck_assert_int_eq(warnings, files[_i].warnings);
    OpeningLine opening;
    opening_file_get(&file, 1, rules, 0, &opening);
    ck_assert_str_eq(names_of(rules, &opening), files[_i].last);
    opening_file_free(&file);
}
END_TEST

static const struct {
    const char *text;
    int32_t line;
    const char *cause;
} bad_files[] = {
    {"# none\n", 0, "no openings"},      {"NaN,0, 0,-1, 2,-2\n0,0\n", 1, "NaN"},
    {"K10\nK10 Z99\n", 2, "Z99"},        {"K10\n\nK10 L9 K10\n", 3, "move 3: K10 is occupied"},
    {"K10\nnot an opening\n", 2, "not"}, {"A1 T1 A2 T3 A3 T5 A4 T7 A5\n", 1, "ends the game"},
};

START_TEST(a_bad_opening_names_its_line) {
    OpeningFile file = {0};
    ck_assert_int_ne(read_openings(&file, bad_files[_i].text, rules_usual(VARIANT_STANDARD)), 0);
    ck_assert_int_eq(error.line, bad_files[_i].line);
    ck_assert_msg(strstr(error.message, bad_files[_i].cause), "%s", error.message);
    opening_file_free(&file);
}
END_TEST

START_TEST(a_file_is_mirrored_only_on_request) {
    static MatchPlan plan = {.label.schedule = {2, 100, 1}, .rules_list.count = 1};
    const Rules rules = plan.rules_list.rules[0] = rules_usual(VARIANT_TOURNAMENT);
    OpeningFile file = {0};
    ck_assert_int_eq(read_openings(&file, "K10 L12\nK10 K11\n", rules), STATUS_OK);
    plan.opening_file = &file;
    plan.mirrors = _i == 1;
    const char *const expected[2][5] = {{"K10 L12", "K10 K11", "K10 L12", "K10 K11", "K10 L12"},
                                        {"K10 L12", "K10 K11", "K10 M11", "K10 L10", "K10 J12"}};
    Pairings pairings = pairings_start(&plan);
    for (int32_t game = 0; game < 10; game++) {
        Pairing pairing;
        ck_assert_int_eq(pairings_get(&pairings, game, &pairing, &error), STATUS_OK);
        ck_assert_str_eq(names_of(rules, &pairing.opening), expected[_i][game / 2]);
    }
    pairings_free(&pairings);
    opening_file_free(&file);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("match openings");
    TCase *tests = suite_case(suite, "openings");
    tcase_add_loop_test(tests, made_openings_are_legal_and_take_nothing, 0, VARIANT_COUNT);
    tcase_add_test(tests, no_opening_repeats_another_or_its_mirror_image);
    tcase_add_loop_test(tests, a_file_is_read_as_people_write_it, 0, COUNT_OF(files));
    tcase_add_loop_test(tests, a_bad_opening_names_its_line, 0, COUNT_OF(bad_files));
    tcase_add_loop_test(tests, a_file_is_mirrored_only_on_request, 0, 2);
    return suite;
}
