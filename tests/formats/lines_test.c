#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "formats/text/clean.h"
#include "formats/text/lines.h"
#include "support/suite.h"

#define BYTES(text) text, sizeof(text) - 1

/* Every line followed by '|', with "!N" for an error on line N. */
static const char *read_all(const void *bytes, size_t count) {
    static char joined[256];
    LineReader reader = lines_from_memory(bytes, count);
    size_t used = 0;
    for (;;) {
        Line line;
        Error error;
        if (lines_next(&reader, &line, &error) != STATUS_OK)
            used += (size_t)snprintf(joined + used, sizeof joined - used, "!%d|", error.line);
        else if (line.text != NULL)
            used += (size_t)snprintf(joined + used, sizeof joined - used, "%.9s|", line.text);
        else
            break;
    }
    joined[used] = '\0';
    lines_free(&reader);
    return joined;
}

static const struct {
    const char *why, *bytes;
    size_t count;
    const char *lines;
} savings[] = {
    {"nothing", BYTES(""), ""},
    {"one byte", BYTES("a"), "a|"},
    {"no last newline", BYTES("ab\ncd"), "ab|cd|"},
    {"mixed line ends", BYTES("a\r\nb\rc\n\nd\r\r\n"), "a|b|c||d||"},
    {"UTF-8 marks", BYTES("\xEF\xBB\xBFx\n\xEF\xBB\xBFy\n"), "x|y|"},
    {"UTF-16 LE", BYTES("\xFF\xFEx\0\r\0\n\0\xE9\0"), "x|\xC3\xA9|"},
    {"UTF-16 BE", BYTES("\xFE\xFF\0x\0\n\x4E\x0A"), "x|\xE4\xB8\x8A|"},
    {"UTF-16 without a mark", BYTES("x\0y\0\n\0"), "xy|"},
    {"a surrogate pair", BYTES("\xFF\xFE\x3D\xD8\x00\xDE"), "\xF0\x9F\x98\x80|"},
    {"a lone surrogate", BYTES("\xFF\xFE\x3D\xD8x\0"), "\xEF\xBF\xBDx|"},
    {"UTF-16 cut short", BYTES("\xFF\xFEx\0y"), "x\xEF\xBF\xBD|"},
    {"Latin-1", BYTES("caf\xE9\n"), "caf\xE9|"},
    {"a NUL spoils its line alone", BYTES("ab\nc\0d\r\ne\n"), "ab|!2|e|"},
};

START_TEST(reads_text_however_saved) {
    const char *lines = read_all(savings[_i].bytes, savings[_i].count);
    ck_assert_msg(strcmp(lines, savings[_i].lines) == 0, "%s: %s", savings[_i].why, lines);
}
END_TEST

START_TEST(limits_a_line_exactly) {
    static char text[LINE_LIMIT + 8];
    memset(text, 'x', sizeof text);
    text[LINE_LIMIT] = '\n';
    ck_assert_str_eq(read_all(text, LINE_LIMIT + 2), "xxxxxxxxx|x|");
    text[LINE_LIMIT] = 'x';
    text[LINE_LIMIT + 1] = '\n';
    ck_assert_str_eq(read_all(text, LINE_LIMIT + 3), "!1|x|");
}
END_TEST

static void put(int fd, const char *text) {
    ck_assert_int_eq(write(fd, text, strlen(text)), (ssize_t)strlen(text));
}

static void expect_line(LineReader *reader, const char *text, int32_t number) {
    Line line;
    Error error;
    ck_assert_int_eq(lines_next(reader, &line, &error), STATUS_OK);
    ck_assert_pstr_eq(line.text, text);
    ck_assert_int_eq(line.number, number);
}

START_TEST(peeks_without_waiting_or_taking) {
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    LineReader reader = lines_from_fd(ends[0]);
    put(ends[1], "go\r");
    expect_line(&reader, "go", 1);

    Line line;
    size_t cursor = 0;
    put(ends[1], "\nst");
    ck_assert(!lines_peek(&reader, PEEK_ARRIVED, &cursor, &line));
    put(ends[1], "op\n");
    ck_assert(lines_peek(&reader, PEEK_ARRIVED, &cursor, &line));
    ck_assert_str_eq(line.text, "stop");
    ck_assert(!lines_peek(&reader, PEEK_ARRIVED, &cursor, &line));

    expect_line(&reader, "stop", 2);
    (void)close(ends[1]);
    expect_line(&reader, NULL, 2);
    lines_free(&reader);
}
END_TEST

START_TEST(streams_in_bounded_memory) {
    enum { LINES = 100000 };
    static char text[4 * LINES];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = "K10\n"[i % 4];
    LineReader reader = lines_from_memory(text, sizeof text);
    Line line;
    Error error;
    while (lines_next(&reader, &line, &error) == STATUS_OK && line.text != NULL)
        if (strcmp(line.text, "K10") != 0) break;
    ck_assert_int_eq(line.number, LINES);
    ck_assert_uint_lt(reader.capacity, sizeof text / 4);
    lines_free(&reader);
}
END_TEST

static const char *const typings[][2] = {
    {"  K10 L9\t# why", "K10 L9"},
    {"(9,\u00A09)", "(9, 9)"},
    {"K10\xA0L9", "K10 L9"},
    {"\uFF08\uFF19\uFF0C\uFF19\uFF09", "(9,9)"},
    {"rules:\u201C5\u2013in\u2011a\u2212row\u201D", "rules:\"5-in-a-row\""},
    {"\033[1;33mX\033[0m\033[2m .", "X ."},
    {"K\u200B10\x1A", "K10"},
    {"\u00E9t\u00E9 \u4E94", "\u00E9t\u00E9 \u4E94"},
};

START_TEST(cleans_what_people_paste) {
    char text[64];
    (void)snprintf(text, sizeof text, "%s", typings[_i][0]);
    ck_assert_str_eq(clean_line(text), typings[_i][1]);
    ck_assert_str_eq(clean_line(text), typings[_i][1]);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("lines");
    TCase *tests = suite_case(suite, "lines");
    tcase_add_loop_test(tests, reads_text_however_saved, 0, COUNT_OF(savings));
    tcase_add_test(tests, limits_a_line_exactly);
    tcase_add_test(tests, peeks_without_waiting_or_taking);
    tcase_add_test(tests, streams_in_bounded_memory);
    tcase_add_loop_test(tests, cleans_what_people_paste, 0, COUNT_OF(typings));
    return suite;
}
