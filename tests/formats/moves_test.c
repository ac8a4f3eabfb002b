#include <string.h>

#include "base/numbers.h"
#include "formats/text/moves.h"
#include "support/suite.h"

/* Each is K10 J9 K13. */
static const char *const spellings[] = {
    "K10 J9 K13",
    "k10,j9,k13,",
    "K10;J9;\tK13.",
    "k10j9k13",
    "1. K10 J9 2. K13 1-0",
    "1.K10 1...J9 2.K13 2...",
    "1) K10 2) J9 3: K13 *",
    "1 K10 2 (8,8) 3 K13 1/2-1/2",
    "K10! J9?! K13* 0 - 1",
    "(9, 9) (8, 8) (9, 12)",
    "(9,9)(8,8)(9,12)",
    "( 9 , 9 ), [8 8], (+9, 012)",
    "9,9 8,8 9,12",
    "9, 9, 8, 8, 9, 12",
    "1. 9,9 2. 8,8 3. 9,12",
    "[(9, 9), (8, 8), (9, 12)]",
    "[[9,9],[8,8],[9,12]]",
    "['K10', 'J9', \"K13\"]",
    "- K10 J9 K13",
};

START_TEST(reads_every_spelling_alike) {
    Point points[3];
    size_t count = 0;
    Error error = {0};
    const Status status =
        moves_parse(rules_usual(VARIANT_STANDARD), spellings[_i], points, 3, &count, &error);
    ck_assert_msg(status == STATUS_OK, "%s: %s", spellings[_i], error.message);
    ck_assert_uint_eq(count, 3);
    ck_assert_int_eq(points[0], point_at(9, 9));
    ck_assert_int_eq(points[1], point_at(8, 8));
    ck_assert_int_eq(points[2], point_at(9, 12));
    ck_assert(moves_begin(spellings[_i]));
}
END_TEST

static const char *const refusals[][2] = {
    {"K10 Z99 N10", "Z99 is off the 19x19 board"},
    {"I10", "no column I"},
    {"K0", "K0 is off"},
    {"K10x L9", "'K10x' is not a move"},
    {"K 10", "'K' is not a move"},
    {"K10 oops", "'oops' is not a move"},
    {"(9)", "'(9)' is not a move"},
    {"(4, ", "'(4, ' is not a move"},
    {"(4.5, 3)", "'(4.5, 3)' is not a move"},
    {"4.5,3", "'4.5,3' is not a move"},
    {"4,3.5", "'4,3.5' is not a move"},
    {"(9, 9]", "is not a move"},
    {"(9, 9, 1)", "is not a move"},
    {"9,9,1", "'1' is not a move"},
    {"9 9", "'9' is not a move"},
    {"-1,3", "(-1, 3) is off"},
    {"(4294967305, 9)", "is off"},
    {"(99999999999999999999, 9)", "is not a move"},
    {"K10 (L9 M8) N7", "'(L9 M8)' is not a move"},
    {"K10 1-0 L9", "'1-0' is not a move"},
    {"A1 A2 A3 A4", "too many moves"},
};

START_TEST(names_what_it_refuses) {
    Point points[3];
    size_t count = 0;
    Error error = {0};
    ck_assert(moves_parse(rules_usual(VARIANT_STANDARD), refusals[_i][0], points, 3, &count,
                          &error) != STATUS_OK);
    ck_assert_msg(strstr(error.message, refusals[_i][1]), "%s: %s", refusals[_i][0], error.message);
}
END_TEST

START_TEST(names_follow_the_family) {
    Point point = POINT_NONE;
    size_t count = 0;
    Error error;
    ck_assert(moves_parse(rules_usual(VARIANT_GOMOKU), "J10", &point, 1, &count, &error) == 0);
    ck_assert_int_eq(point, point_at(9, 9));
    ck_assert(moves_parse(rules_usual(VARIANT_KERYO), "j10", &point, 1, &count, &error) == 0);
    ck_assert_int_eq(point, point_at(8, 9));
}
END_TEST

START_TEST(tells_moves_from_prose) {
    ck_assert(!moves_begin("Club night, round 2"));
    ck_assert(!moves_begin("2024 club final"));
    ck_assert(!moves_begin("1. Opening notes"));
    ck_assert(moves_begin("K10x L9"));
    ck_assert(moves_begin("1. (4, oops"));
    ck_assert(moves_begin("9 9"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("moves");
    TCase *tests = suite_case(suite, "moves");
    tcase_add_loop_test(tests, reads_every_spelling_alike, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, names_what_it_refuses, 0, COUNT_OF(refusals));
    tcase_add_test(tests, names_follow_the_family);
    tcase_add_test(tests, tells_moves_from_prose);
    return suite;
}
