/* Reading and writing games through pentad.h. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "pentad.h"
#include "support/expect.h"
#include "support/scratch.h"
#include "support/suite.h"

static const char annotated[] =
    "[Game \"Pente\"]\n[Event \"Club night\"]\n[Id \"77\"]\n[Date \"05/31/2014\"]\n"
    "[Player 1 Name \"Zo\xC3\xAB\"]\n[Player 2 Name \"A \\\"B\\\"\"]\n[Player 1 Rating \"1800\"]\n"
    "[Result \"0-1\"]\n\n1. K10 L9! {Usual.} (1... L11 2. G10) 2. N10 J7 0-1\n";

static void release_reader(void *reader) {
    pentad_reader_free(reader);
}

static void release_writer(void *writer) {
    pentad_writer_free(writer);
}

static PentadReader *reader_of(const char *text, const PentadReadOptions *options) {
    return test_keep(pentad_reader_new(text, strlen(text), options, NULL), release_reader);
}

static PentadWriter *writer_of(const char *format) {
    return test_keep(pentad_writer_new(format, NULL), release_writer);
}

static const PentadRecord *next_game(PentadReader *reader) {
    const PentadRecord *record = NULL;
    PentadError error;
    ck_assert_msg(pentad_game_read(reader, &record, &error) == PENTAD_OK, "%s", error.message);
    return record;
}

static const PentadWritten *written(PentadWriter *writer, const PentadRecord *record) {
    PentadError error;
    const PentadWritten *text = pentad_game_write(writer, record, &error);
    ck_assert_msg(text != NULL, "%s", error.message);
    ck_assert_uint_eq(text->size, strlen(text->text));
    return text;
}

START_TEST(a_record_shows_what_the_file_says) {
    PentadReader *reader = reader_of(annotated, NULL);
    const PentadRecord *record = next_game(reader);
    ck_assert_str_eq(record->names[0], "Zo\xC3\xAB");
    ck_assert_str_eq(record->names[1], "A \"B\"");
    ck_assert(record->ratings[0] == 1800 && record->ratings[1] == 0);
    ck_assert_str_eq(record->date, "2014-05-31");
    ck_assert_str_eq(record->id, "77");
    ck_assert_str_eq(record->result, "0-1");
    ck_assert_int_eq(pentad_game_state(record->game)->ply, 4);
    ck_assert_ptr_null(next_game(reader));
    ck_assert_ptr_null(next_game(reader));
}
END_TEST

/* _i is the format. */
START_TEST(each_format_is_written_as_convert_writes_it) {
    char games[2 * sizeof annotated + 1];
    char text[4096] = "";
    (void)snprintf(games, sizeof games, "%s\n%s", annotated, annotated);
    const char *format = pentad_format((size_t)_i);
    PentadReader *reader = reader_of(games, NULL);
    PentadWriter *writer = writer_of(format);
    for (const PentadRecord *record = NULL; (record = next_game(reader)) != NULL;) {
        const PentadWritten *game = written(writer, record);
        ck_assert((*game->lost == '\0') == (_i < 2));
        (void)snprintf(text + strlen(text), sizeof text - strlen(text), "%s", game->text);
    }
    ck_assert_str_eq(
        text, run_expecting(PENTAD("convert", "-", "--to", format), games, 0, NULL)->out.text);
    PentadReader *again = reader_of(text, NULL);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(pentad_game_state(next_game(again)->game)->ply, 4);
}
END_TEST

START_TEST(a_program_writes_its_own_game_and_details) {
    PentadRecord record = *next_game(reader_of(annotated, NULL));
    PentadGame *longer = pentad_game_copy(record.game, NULL);
    PentadWriter *writer = writer_of("PGN");
    PentadError error;
    record.names[0] = "Ada\"]\n[Id \"9";
    assert_has(written(writer, &record)->text, "[Player 1 Name \"Ada\\\"] [Id \\\"9\"]\n");
    assert_has(written(writer, &record)->text, "{Usual.}");

    ck_assert(pentad_game_play(longer, (PentadPoint){0, 0}, NULL) == PENTAD_OK);
    ck_assert_int_eq(pentad_game_state(record.game)->ply, 4);
    record.game = longer;
    ck_assert_ptr_null(pentad_game_write(writer, &record, &error));
    assert_has(error.message, "other moves");
    const char *text = written(writer, &(PentadRecord){.game = longer})->text;
    assert_has(text, "1. K10 L9 2. N10 J7 3. A1 ?");
    assert_lacks(text, "Club night");
    ck_assert_ptr_null(pentad_game_write(writer, &(PentadRecord){longer, .result = "won"}, &error));
    assert_has(error.message, "not 'won'");
    pentad_game_free(longer);
}
END_TEST

static void note_warning(int32_t line, const char *message, void *context) {
    (void)snprintf(context, PENTAD_MESSAGE_SIZE, "%d: %s", line, message);
}

START_TEST(reading_goes_on_after_a_bad_game) {
    char warning[PENTAD_MESSAGE_SIZE] = "";
    const PentadReadOptions options = {"tournament", .on_warning = note_warning,
                                       .context = warning};
    PentadReader *reader = reader_of("book:/no/such\nK10 K10\nnew\nA1 B2\n", &options);
    const PentadRecord *record = NULL;
    PentadError error;
    ck_assert_int_eq(pentad_game_read(reader, &record, &error), PENTAD_ERR_OCCUPIED);
    ck_assert(record == NULL && error.line == 2);
    ck_assert_str_eq(pentad_game_state(next_game(reader)->game)->rules, "tournament");
    assert_has(warning, "4: move 1: A1 breaks");
}
END_TEST

START_TEST(a_file_is_read_in_its_encoding) {
    static const char *const readings[][2] = {{"GBK", "李明"}, {"Windows-1251", "АоГч"}};
    static const char game[] = "(;GM[4]SZ[15]PB[\xC0\xEE\xC3\xF7];B[hh])";
    scratch_write("game.sgf", game, strlen(game));
    for (size_t i = 0; i < COUNT_OF(readings); i++) {
        const PentadReadOptions options = {.encoding = readings[i][0]};
        PentadReader *reader =
            test_keep(pentad_reader_open("game.sgf", &options, NULL), release_reader);
        ck_assert_str_eq(next_game(reader)->names[0], readings[i][1]);
    }
}
END_TEST

static const struct {
    const char *text;
    PentadReadOptions options;
    const char *cause;
} refusals[] = {
    {"PK\3\4", {0}, "this is a zip"},
    {"", {0}, "no game in it"},
    {"Dear all, see you soon\n", {0}, "no game in it"},
    {"K10", {.rules = "chess"}, "unknown rules"},
    {"K10", {.size = 40}, "40"},
    {"K10", {.encoding = "runes"}, "unknown encoding"},
};

START_TEST(what_cannot_be_read_is_refused) {
    const PentadRecord *record = NULL;
    PentadError error;
    PentadReader *reader = pentad_reader_new(refusals[_i].text, strlen(refusals[_i].text),
                                             &refusals[_i].options, &error);
    ck_assert(reader == NULL || pentad_game_read(reader, &record, &error) != PENTAD_OK);
    assert_has(error.message, refusals[_i].cause);
    if (reader != NULL) ck_assert_ptr_null(next_game(reader));
    pentad_reader_free(reader);
}
END_TEST

START_TEST(bad_names_are_refused) {
    PentadError error;
    ck_assert_ptr_null(pentad_reader_open("/no/such.pgn", NULL, &error));
    ck_assert_int_eq(error.cause, PENTAD_ERR_IO);
    assert_has(error.message, "/no/such.pgn: ");
    ck_assert_ptr_null(pentad_writer_new("docx", &error));
    ck_assert_int_eq(error.cause, PENTAD_ERR_NAME);
}
END_TEST

Suite *test_suite(void) {
    int format_count = 0;
    while (pentad_format((size_t)format_count) != NULL)
        format_count++;
    Suite *suite = suite_create("game files");
    TCase *tests = scratch_case(suite, "files");
    tcase_add_test(tests, a_record_shows_what_the_file_says);
    tcase_add_loop_test(tests, each_format_is_written_as_convert_writes_it, 0, format_count);
    tcase_add_test(tests, a_program_writes_its_own_game_and_details);
    tcase_add_test(tests, reading_goes_on_after_a_bad_game);
    tcase_add_test(tests, a_file_is_read_in_its_encoding);
    tcase_add_loop_test(tests, what_cannot_be_read_is_refused, 0, COUNT_OF(refusals));
    tcase_add_test(tests, bad_names_are_refused);
    return suite;
}
