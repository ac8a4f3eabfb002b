/* The protocol under output:json. */
#include <stdbool.h>

#include "base/numbers.h"
#include "support/expect.h"
#include "support/suite.h"

#define FOUR "K10 J10 L10 A1 M10 A3 N10 A5\n"
#define MIDGAME "K9 L8 N9 L10 L9 M9 K8 K7\n"

static void release_json(void *value) {
    json_decref(value);
}

static const json_t *reply_to(Program *live, const char *lines) {
    program_send(live, lines);
    return test_keep(json_loads(program_reply(live), 0, NULL), release_json);
}

static void end_with_status(Program *live, int status) {
    program_finish(live);
    ck_assert_int_eq(live->status, status);
    ck_assert_uint_eq(live->replied, live->out.length);
    program_free(live);
}

START_TEST(a_reply_is_the_object_of_analyse) {
    static const char input[] = "Output = JSON\r\nlines:3\r\nnodes:5000\r\n" MIDGAME;
    json_t *reply = run_for_json(COMMAND_LINE(PENTAD_PROGRAM), input);
    json_t *analysed = run_for_json(PENTAD("analyse", "-", "--json", "--lines", "3"), input);
    ck_assert_int_eq(length_at(reply, "lines"), 3);
    ck_assert(json_is_false(value_at(reply, "book")));
    ck_assert(json_object_del(reply, "book") + json_object_del(reply, "time_ms") +
                  json_object_del(analysed, "time_ms") ==
              0);
    ck_assert(json_equal(reply, analysed));
}
END_TEST

START_TEST(a_bot_learns_of_a_proof_and_of_the_result) {
    Program live = program_start(COMMAND_LINE(PENTAD_PROGRAM));
    const json_t *reply = reply_to(&live, "output:json\ndepth:2\n" FOUR "go\n");
    ck_assert_str_eq(text_at(value_at(reply, "lines/0"), "move"), "O10");
    ck_assert(number_at(reply, "lines/0/forced") == 1 && number_at(reply, "lines/0/xy/0") == 13);
    reply = reply_to(&live, "O10\ngo\n");
    ck_assert_str_eq(text_at(reply, "result"), "1-0");
    ck_assert_str_eq(text_at(reply, "ending"), "five");
    ck_assert_int_eq(length_at(reply, "lines"), 0);
    reply = reply_to(&live, "new\nopening:swap2\nswap\n");
    ck_assert_int_eq(length_at(reply, "swap/stones"), 3);
    program_send(&live, "new\noutput:text\nopening:free\n" FOUR "go\n");
    ck_assert_str_eq(program_reply(&live), "13,9");
    end_with_status(&live, 0);
}
END_TEST

static const struct {
    const char *lines, *cause;
    bool is_request;
} faults[] = {
    {"K10 Z99\n", "move 2: Z99 is off", false},
    {"\"}\033[2J\xFF\n", "is not a move", false},
    {"output:xml\n", "output must be text or json", false},
    {"lines:0\n", "lines must be from 1", false},
    {"swap\n", "swap", true},
};

START_TEST(an_error_comes_at_once_and_the_exchange_goes_on) {
    Program live = program_start(COMMAND_LINE(PENTAD_PROGRAM));
    program_send(&live, "output:json\ndepth:1\n");
    const json_t *reply = reply_to(&live, faults[_i].lines);
    assert_has(text_at(reply, "error"), faults[_i].cause);
    ck_assert(number_at(reply, "line") == 3 && number_at(reply, "version") == 1);
    ck_assert(json_is_true(value_at(reply, "request")) == faults[_i].is_request);
    ck_assert_int_eq(length_at(reply_to(&live, "go\n"), "lines"), 1);
    end_with_status(&live, 0);
}
END_TEST

START_TEST(options_win_over_the_keys) {
    Program live = program_start(PENTAD("--output", "json", "--lines", "2", "--depth", "2"));
    ck_assert_int_eq(length_at(reply_to(&live, "output:text\nlines:5\n" MIDGAME "go\n"), "lines"),
                     2);
    assert_has(text_at(reply_to(&live, "oops\n"), "error"), "oops");
    end_with_status(&live, 1);
    (void)run_expecting(PENTAD("--output", "xml"), "", 2, "output must be text or json");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("protocol in JSON");
    TCase *tests = suite_case(suite, "json");
    tcase_add_test(tests, a_reply_is_the_object_of_analyse);
    tcase_add_test(tests, a_bot_learns_of_a_proof_and_of_the_result);
    tcase_add_loop_test(tests, an_error_comes_at_once_and_the_exchange_goes_on, 0,
                        COUNT_OF(faults));
    tcase_add_test(tests, options_win_over_the_keys);
    return suite;
}
