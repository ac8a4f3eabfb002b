/* Names and comments in older character sets, in every format that holds text. */
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/events.h"
#include "support/suite.h"

/* Among them are second bytes that look like \, ], [, {, } and |. */
static const struct {
    const char *set, *iconv_name, *text;
} texts[] = {
    {"GBK", "GBK", "黑胜"},
    {"GBK", "GBK", "张三"},
    {"GBK", "GBK", "曹冬"},
    {"GBK", "GBK", "谢小明"},
    {"GBK", "GBK", "此手必败，白应防守"},
    {"GBK", "GBK", "王小明的錦"},
    {"Big5", "BIG5", "許功蓋"},
    {"Big5", "BIG5", "黑勝"},
    {"Big5", "BIG5", "林書玄"},
    {"Big5", "BIG5", "這一步也包含四三"},
    {"Big5", "BIG5", "會因"},
    {"Shift-JIS", "CP932", "能"},
    {"Shift-JIS", "CP932", "中村茂"},
    {"Shift-JIS", "CP932", "ソフトの評"},
    {"Shift-JIS", "CP932", "ボーナスポイントマップ"},
    {"Shift-JIS", "CP932", "黒の勝ち"},
    {"Windows-1251", "CP1251", "Иван"},
    {"Windows-1251", "CP1251", "ПЕТРОВ"},
    {"Windows-1251", "CP1251", "Сушков В."},
    {"Windows-1251", "CP1251", "чёрные выигрывают"},
    {"Windows-1251", "CP1251", "Юлия"},
    {NULL, "CP1252", "René"},
    {NULL, "CP1252", "«\u00A0défini\u00A0» 1º"},
    {NULL, "CP1252", "Åsa Öberg"},
    {NULL, "CP1252", "Tõnu Väär"},
    {NULL, "CP1252", "João Conceição"},
    {NULL, "CP1252", "l’été à “Paris”"},
};

/* Each @ stands for the text. */
static const char *const files[][2] = {
    {"(;GM[4]PB[@];B[hh]C[@];W[ii])", "gomoku 15 h8 {@} i7 X:@"},
    {"[Game \"Pente\"]\n[Player 1 Name \"@\"]\n1. K10 {@} L9 *", "standard 19 K10 {@} L9 X:@"},
    {"name_1|moves\n@|K10\n", "standard 19 K10 X:@"},
    {"moves,name_1\nK10,@", "standard 19 K10 X:@"},
    {"Piskvorky 15x15, 0:0, 0\n8,8,0\n@\nb\n-1\n", "gomoku 15 h8 X:@ O:b"},
};

enum { TEXT_SIZE = 512 };

static void fill_in(char *out, const char *pattern, const char *text) {
    for (*out = '\0'; *pattern != '\0'; pattern++)
        out = stpcpy(out, *pattern == '@' ? text : (char[]){*pattern, '\0'});
}

static void encode(const char *set, const char *text, char out[TEXT_SIZE]) {
    char copy[TEXT_SIZE];
    char *in = copy;
    size_t in_left = (size_t)(stpcpy(copy, text) - copy) + 1;
    size_t out_left = TEXT_SIZE;
    iconv_t converter = iconv_open(set, "UTF-8");
    ck_assert_uint_eq(iconv(converter, &in, &in_left, &out, &out_left), 0);
    ck_assert_int_eq(iconv_close(converter), 0);
}

static void expect_text(Sample sample, const char *guess, const char *pattern, const char *text) {
    char events[TEXT_SIZE] = "";
    if (guess != NULL)
        (void)snprintf(events, sizeof events, "warning 0: guessing that the text is in %s; ",
                       guess);
    fill_in(events + strlen(events), pattern, text);
    events_expect_of(sample, events);
}

START_TEST(text_is_read_by_a_guess_or_as_told) {
    char encoded[TEXT_SIZE];
    char file[TEXT_SIZE];
    const char *text = texts[_i].text;
    encode(texts[_i].iconv_name, text, encoded);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *given = texts[_i].set != NULL ? texts[_i].set : "latin1";
        fill_in(file, files[i][0], encoded);
        expect_text((Sample){.bytes = file}, texts[_i].set, files[i][1], text);
        expect_text((Sample){.bytes = file, .encoding = given}, NULL, files[i][1], text);
        fill_in(file, files[i][0], text);
        expect_text((Sample){.bytes = file}, NULL, files[i][1], text);
        expect_text((Sample){.bytes = file, .encoding = given}, NULL, files[i][1], text);
    }
}
END_TEST

START_TEST(a_librarys_comments_are_read_too) {
    char file[2 * TEXT_SIZE] = "\xFFRenLib\xFF\3\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x78\x48";
    enum { COMMENT_START = 22 };
    encode(texts[_i].iconv_name, texts[_i].text, file + COMMENT_START);
    const size_t length = COMMENT_START + (strlen(file + COMMENT_START) + 2) / 2 * 2;
    expect_text((Sample){.bytes = file, .length = length}, texts[_i].set, "renju 15 h8 {@}",
                texts[_i].text);
}
END_TEST

#define GUESS(set) "warning 0: guessing that the text is in " set "; "

static const struct {
    const char *file, *encoding, *events;
} cases[] = {
    /* A declaration wins, wherever it is in its node, unless the text belies it. */
    {"(;GM[4]PB[\xB3\x5C]CA[Big5];B[hh])", "gbk", "gomoku 15 h8 X:許"},
    {"(;GM[4]CA[UTF-8]PB[\xD5\xC5\xC8\xFD])", NULL, GUESS("GBK") "gomoku 15 X:张三"},
    {"(;GM[4]CA[gb2312]PB[张三丰];B[hh]C[黑胜白负])", NULL, "gomoku 15 h8 {黑胜白负} X:张三丰"},
    {"(;GM[4]CA[nonesuch]PB[\xC8\xE2\xE0\xED])", NULL, GUESS("Windows-1251") "gomoku 15 X:Иван"},
    {"(;GM[4]CA[KOI8-R]PB[\xE9\xD7\xC1\xCE])", NULL, "gomoku 15 X:Иван"},
    /* Windows-1252 gets a warning too, where it is in doubt. */
    {"(;GM[4]PB[\x8AT\x97v])", NULL, "warning 0: guessing~; gomoku 15 X:~"},
    /* The first name is UTF-8 by chance. */
    {"(;GM[4]PB[\xCE\xBA]PW[\xD5\xC5\xC8\xFD])", NULL, GUESS("GBK") "gomoku 15 X:魏 O:张三"},
    /* Programs that know nothing of pairs. */
    {"(;GM[4]CA[sjis]PB[\x94\\\\];B[hh];W[ii])", NULL, "gomoku 15 h8 i7 X:能"},
    {"(;GM[4]CA[gbk]PB[\xD5\xC5\xC8];B[hh];W[ii])", NULL,
     "warning 0: some bytes~; gomoku 15 h8 i7 X:张\uFFFD"},
    {"name_1,moves\nRen\xE9,K10", "UTF-8", "warning 0: some bytes~; standard 19 K10 X:Ren\uFFFD"},
    /* Files that were joined. */
    {"(;GM[4]PB[\xD5\xC5\xC8\xFD])(;GM[4]PB[Иван])(;GM[4]PB[\xBA\xDA\xCA\xA4])", NULL,
     GUESS("GBK") "gomoku 15 X:张三; gomoku 15 X:Иван; gomoku 15 X:黑胜"},
    {"(;GM[4]PB[Ren\xE9])(;GM[4]PB[\xC8\xE2\xE0\xED\xEE\xE2])", NULL,
     "gomoku 15 X:René; " GUESS("Windows-1251") "gomoku 15 X:Иванов"},
};

START_TEST(reads_as_expected) {
    events_expect_of((Sample){.bytes = cases[_i].file, .encoding = cases[_i].encoding},
                     cases[_i].events);
}
END_TEST

START_TEST(a_pair_may_lie_across_the_chunks_that_are_read) {
    enum { CHUNK = 4096 };
    char file[2 * CHUNK];
    for (int place = CHUNK - 20; place < CHUNK; place++) {
        (void)snprintf(file, sizeof file, "(;GM[4]%*sPB[\x92\x86\x94\\];B[hh])", place, "");
        events_expect(file, (RuleChoice){0}, GUESS("Shift-JIS") "gomoku 15 h8 X:中能");
    }
}
END_TEST

START_TEST(the_limit_on_a_line_holds_in_utf8) {
    char *file = calloc(LINE_LIMIT, 1);
    ck_assert_ptr_nonnull(file);
    memset(stpcpy(file, "moves,note\nK10,"), '\xE0', LINE_LIMIT / 2);
    events_expect_of((Sample){.bytes = file, .encoding = "cp1251"}, "error 2: the line is longer~");
    free(file);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("charset");
    TCase *tests = suite_case(suite, "charset");
    tcase_add_loop_test(tests, text_is_read_by_a_guess_or_as_told, 0, COUNT_OF(texts));
    tcase_add_loop_test(tests, a_librarys_comments_are_read_too, 0, COUNT_OF(texts));
    tcase_add_loop_test(tests, reads_as_expected, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_pair_may_lie_across_the_chunks_that_are_read);
    tcase_add_test(tests, the_limit_on_a_line_holds_in_utf8);
    return suite;
}
