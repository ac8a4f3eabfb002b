/* files.c: games and books that come in and go out. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "serve/cases.h"
#include "support/scratch.h"

static const char pentad[] = PENTAD_PROGRAM;
static const char table[] = SOURCE_DIR "/data/examples/games.csv";

static const char annotated[] =
    "[Game \"Pente\"]\n[Site \"Club\"]\n[Player 1 Name \"<b>Zoë</b> \\\"Z\\\"\"]\n"
    "[Player 2 Rating \"1500\"]\n[Date \"05/31/2024\"]\n[Result \"0-1\"]\n\n"
    "{Before.} 1. K10 L9?! {Early.} (1... L11 2. N10 (2. G10)) 2. N10 0-1\n";

static json_t *game_of(const Reply *reply, size_t line) {
    return json_object_get(json_array_get(reply->lines, line), "game");
}

static Reply export_game(const Server *server, json_t *game, const char *format) {
    json_t *request = json_pack("{ss sO}", "format", format, "game", game);
    char *body = json_dumps(request, 0);
    const Reply reply = client_call(server, "/api/export", body);
    free(body);
    json_decref(request);
    return reply;
}

static void expect_round_trips(const Server *server, json_t *game) {
    static const char *const formats[] = {"pgn", "sgf"};
    static const char *const kept[] = {"rules", "size", "setup",  "names",  "ratings",
                                       "date",  "tree", "result", "comment"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Reply file = export_game(server, game, formats[i]);
        expect_members(file.last, "{'lost': []}");
        Reply back = client_call(server, "/api/import",
                                 json_string_value(json_object_get(file.last, "text")));
        for (size_t j = 0; j < COUNT_OF(kept); j++)
            ck_assert_msg(json_equal(json_object_get(game, kept[j]),
                                     json_object_get(game_of(&back, 0), kept[j])),
                          "%s by %s: %s", kept[j], formats[i], back.body);
        reply_free(&back);
        reply_free(&file);
    }
}

START_TEST(a_game_keeps_its_details_and_variations) {
    Server server = server_start(NO_OPTIONS);
    Reply reply = client_call(&server, "/api/import", annotated);
    json_t *game = game_of(&reply, 0);
    expect_members(game, "{'names': ['<b>Zoë</b> \\'Z\\'', ''], 'ratings': [0, 1500],"
                         " 'date': '2024-05-31', 'result': '0-1', 'comment': 'Before.', 'tree': ["
                         "{'ply': 1, 'move': 'K10'},"
                         "{'ply': 2, 'move': 'L9', 'mark': 6, 'comment': 'Early.'},"
                         "{'ply': 3, 'move': 'N10'}, {'ply': 2, 'move': 'L11'},"
                         "{'ply': 3, 'move': 'N10'}, {'ply': 3, 'move': 'G10'}]}");
    expect_round_trips(&server, game);
    Reply file = export_game(&server, game, "pgn");
    ck_assert_ptr_nonnull(strstr(file.body, "[Site \\\"Club\\\"]"));
    reply_free(&file);
    file = export_game(&server, game, "moves");
    expect_members(file.last, "{'text': 'K10 L9 N10\\n'}");
    ck_assert_ptr_nonnull(strstr(file.body, "\"variations\""));
    reply_free(&file);
    reply_free(&reply);

    reply =
        client_call(&server, "/api/import", "X: K10 L10\nO: A1\nto move: O\ncaptured: 2, 4\nB2");
    expect_members(game_of(&reply, 0), "{'setup': {'stones': [['K10', 'L10'], ['A1']],"
                                       " 'captured': [2, 4], 'to_move': 2}}");
    expect_round_trips(&server, game_of(&reply, 0));
    reply_free(&reply);
    server_stop(&server);
}
END_TEST

START_TEST(a_bad_game_is_named_and_the_others_are_read) {
    Server server = server_start(NO_OPTIONS);
    Reply reply = client_call(&server, "/api/import?name=club.tsv&rules=gomoku&size=9",
                              "game\tmoves\n1\te5 e6\n2\te5 e5\n3\ta1\n");
    ck_assert_uint_eq(json_array_size(reply.lines), 3);
    expect_members(game_of(&reply, 0), "{'rules': 'gomoku', 'size': 9, 'id': '1'}");
    ck_assert_ptr_nonnull(strstr(reply.body, "{\"problem\":\"club.tsv:3: "));
    expect_members(game_of(&reply, 2), "{'id': '3'}");
    reply_free(&reply);
    server_stop(&server);
}
END_TEST

START_TEST(a_file_is_read_in_the_encoding_that_is_given) {
    static const char game[] = "(;GM[4]SZ[15]PB[\xC8\xE2\xE0\xED];B[hh])";
    Server server = server_start(NO_OPTIONS);
    Reply reply = client_call(&server, "/api/import?encoding=Windows-1251", game);
    expect_members(game_of(&reply, 0), "{'names': ['Иван', '']}");
    reply_free(&reply);
    reply = client_call(&server, "/api/import?encoding=Windows-1252", game);
    expect_members(game_of(&reply, 0), "{'names': ['Èâàí', '']}");
    reply_free(&reply);
    server_stop(&server);
}
END_TEST

/* If the engine were given this book, which does not exist, the import would fail. */
START_TEST(settings_in_a_file_reach_no_engine) {
    Server server = server_start(NO_OPTIONS);
    Reply reply = client_call(&server, "/api/import", "book: no-such.book\nhash: 1000000\nK10\n");
    ck_assert_uint_eq(json_array_size(reply.lines), 1);
    expect_members(game_of(&reply, 0), "{'tree': [{'ply': 1, 'move': 'K10'}]}");
    reply_free(&reply);
    server_stop(&server);
}
END_TEST

START_TEST(a_long_file_is_cut_at_the_limit) {
    enum { ROWS = 100002 };
    static char rows[sizeof "game\tmoves\n" + ROWS * sizeof "g\ta1\n"];
    char *end = stpcpy(rows, "game\tmoves\n");
    for (int32_t i = 0; i < ROWS; i++)
        end = stpcpy(end, "g\ta1\n");
    Server server = server_start(NO_OPTIONS);
    Reply reply = client_call(&server, "/api/import?rules=gomoku&size=5", rows);
    ck_assert_uint_eq(json_array_size(reply.lines), 100001);
    expect_members(reply.last,
                   "{'problem': 'the page takes only the first 100000 games of this file'}");
    reply_free(&reply);
    server_stop(&server);
}
END_TEST

START_TEST(serves_the_file_and_the_book_that_it_was_started_with) {
    const char *book = "players.book";
    Program builder =
        program_run(COMMAND_LINE(pentad, "book", "build", "-", "--out", book),
                    "name_1\tresult\tmoves\nAda\t1-0\tK10 L9\nAda\t0-1\tK10 L9\nBo\t1-0\tK10 K9\n");
    ck_assert_msg(builder.status == 0, "%s", builder.err.text);
    program_free(&builder);
    Server server = server_start(COMMAND_LINE(table, "--book", book));

    Reply reply = client_call(&server, "/api/file", NULL);
    Program source = program_run(COMMAND_LINE("cat", table), "");
    Reply imported = client_call(&server, "/api/import?name=games.csv", source.out.text);
    ck_assert(json_array_size(reply.lines) > 1 && json_equal(reply.lines, imported.lines));
    reply_free(&imported);
    program_free(&source);
    reply_free(&reply);

    reply = post(&server, "/api/explore", "{'moves': ['K10']}");
    expect_members(reply.last, "{'games': 3, 'wins_1': 2}");
    reply_free(&reply);
    reply = post(&server, "/api/explore", "{'moves': ['K10'], 'player': 'ada'}");
    expect_members(reply.last, "{'games': 2, 'wins_1': 1}");
    reply_free(&reply);
    server_stop(&server);
}
END_TEST

void add_file_cases(Suite *suite) {
    TCase *tests = scratch_case(suite, "files");
    tcase_add_test(tests, a_game_keeps_its_details_and_variations);
    tcase_add_test(tests, a_bad_game_is_named_and_the_others_are_read);
    tcase_add_test(tests, a_file_is_read_in_the_encoding_that_is_given);
    tcase_add_test(tests, settings_in_a_file_reach_no_engine);
    tcase_add_test(tests, a_long_file_is_cut_at_the_limit);
    tcase_add_test(tests, serves_the_file_and_the_book_that_it_was_started_with);
}
