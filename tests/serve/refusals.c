/* refusals.c: what the server will not do, and how it says so. */
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "serve/cases.h"

#define INFO "GET /api/info HTTP/1.0\r\n"
#define HERE " HTTP/1.0\r\nHost: localhost\r\n"

/* The names in these headers are only text: every request goes to the test's own server. */
static const struct {
    const char *request;
    int32_t status;
    const char *cause;
} bad_requests[] = {
    {INFO "\r\n", 403, "Host"},
    {INFO "Host: site.example\r\n\r\n", 403, "Host"},
    {INFO "Host: localhost.example\r\n\r\n", 403, "Host"},
    {INFO "Host: 127.0.0.1:80.example\r\n\r\n", 403, "Host"},
    {"GET / HTTP/1.0\r\nHost: site.example\r\n\r\n", 403, "Host"},
    {INFO "Host: localhost:81\r\nOrigin: http://site.example\r\n\r\n", 403, "Origin"},
    {INFO "Host: localhost:81\r\nOrigin: http://localhost:82\r\n\r\n", 403, "Origin"},
    {INFO "Host: localhost:81\r\nOrigin: null\r\n\r\n", 403, "Origin"},
    {"GET /Makefile" HERE "\r\n", 404, "nothing at this path"},
    {"GET /../Makefile" HERE "\r\n", 404, "nothing at this path"},
    {"GET /api/analyse" HERE "\r\n", 405, "only POST"},
    {"POST /" HERE "\r\n", 405, "only GET"},
    {"POST /api/position" HERE "Transfer-Encoding: chunked\r\n\r\n", 411, "Content-Length"},
    {"POST /api/position" HERE "Content-Length: 65537\r\n\r\n", 413, "at most 65536 bytes"},
    {"POST /api/import" HERE "Content-Length: 33554433\r\n\r\n", 413, "at most 33554432 bytes"},
};

START_TEST(refuses_strangers_and_bad_http) {
    Server server = server_start(NO_OPTIONS);
    for (size_t i = 0; i < COUNT_OF(bad_requests); i++)
        expect_refusal(client_raw(&server, bad_requests[i].request), bad_requests[i].status,
                       bad_requests[i].cause);
    Reply own =
        client_raw(&server, INFO "Host: localhost:81\r\nOrigin: http://localhost:81\r\n\r\n");
    ck_assert_int_eq(own.status, 200);
    reply_free(&own);
    server_stop(&server);
}
END_TEST

#define WON "'moves': ['A1', 'T1', 'B1', 'T3', 'C1', 'T5', 'D1', 'T7', 'E1'"

static const struct {
    const char *path, *body, *cause;
} bad_bodies[] = {
    {"/api/position", "", "the body is not JSON"},
    {"/api/position", "{'moves': [", "line 1, column 11"},
    {"/api/position", "{'rules': '\xFF'}", "the body is not JSON"},
    {"/api/position", "[]", "the body must be a JSON object"},
    {"/api/position", "{'rules': 'chess'}", "unknown rules 'chess'"},
    {"/api/position", "{'size': 23}", "'size' must be a whole number from 5 to 22"},
    {"/api/position", "{'moves': 'K10'}", "'moves' must be a list"},
    {"/api/position", "{'moves': [1]}", "'moves' must be a list of strings"},
    {"/api/position", "{'moves': ['K10', 'K10']}", "move 2: K10 is occupied"},
    {"/api/position", "{'moves': ['K10', 'K10 L9']}", "move 2: 'K10 L9' is not one move"},
    {"/api/position", "{'moves': ['Z99']}", "move 1: "},
    {"/api/position", "{" WON ", 'K10']}", "move 10: "},
    {"/api/position", "{'setup': {}}", "needs 'to_move'"},
    {"/api/position", "{'setup': {'stones': [['A1'], ['A1']], 'to_move': 1}}", "listed twice"},
    {"/api/position", "{'setup': {'stones': [[1], []], 'to_move': 1}}", "must be a string"},
    {"/api/position", "{'setup': {'captured': [-2, 0], 'to_move': 1}}", "'captured' must be"},
    {"/api/analyse", "{" WON "]}", "the game is over"},
    {"/api/analyse", "{'time': 60001}", "'time' must be a whole number from 1 to 60000"},
    {"/api/analyse", "{'time': 'infinite'}", "'time' must be a whole number"},
    {"/api/analyse", "{'lines': 11}", "'lines' must be a whole number from 1 to 10"},
    {"/api/analyse", "{'moves': ['K10'], 'only': ['K10']}", "K10 is occupied"},
    {"/api/analyse", "{'hash': 1}", "unknown field 'hash'"},
    {"/api/analyse", "{'threads': 2}", "unknown field 'threads'"},
    {"/api/analyse", "{'weights': 'file'}", "unknown field 'weights'"},
    {"/api/move", "{'book': 'file'}", "unknown field 'book'"},
    {"/api/move", "{'level': 11}", "level must be"},
    {"/api/move", "{'swap': true}", "no swap is under way"},
    {"/api/review", "{'nodes': 2000001}", "'nodes' must be"},
    {"/api/import", "", "there is no game in it"},
    {"/api/import", "Dear all, hello", "there is no game in it"},
    {"/api/import?name=a.txt", "K10\nK10\n", "a.txt:2: move 2: K10 is occupied"},
    {"/api/import?encoding=Morse", "K10", "unknown encoding 'Morse'"},
    {"/api/import?size=4", "K10", "boardsize must be"},
    {"/api/import", "PK\3\4 and no more", "cannot unpack the zip"},
    {"/api/export", "{}", "'game' must be a JSON object"},
    {"/api/export", "{'format': 'doc', 'game': {}}", "unknown format 'doc'"},
    {"/api/export", "{'game': {'tree': [{'ply': 2, 'move': 'K10'}]}}", "'ply' must be"},
    {"/api/export",
     "{'game': {'tree': [{'move': 'A1'}, {'ply': 1, 'move': 'B1'}, {'move': 'B1'}]}}",
     "in a variation, move 2: B1 is occupied"},
};

/* With one place for a search, a refusal that kept it would turn the next into a 429. */
START_TEST(names_the_fault_in_a_body) {
    Server server = server_start(COMMAND_LINE("--searches", "1"));
    for (size_t i = 0; i < COUNT_OF(bad_bodies); i++)
        expect_refusal(post(&server, bad_bodies[i].path, bad_bodies[i].body), 400,
                       bad_bodies[i].cause);
    server_stop(&server);
}
END_TEST

/* Each would run for a minute or more. */
static const struct {
    const char *path, *body, *first;
} long_tasks[] = {
    {"/api/analyse", "{\"moves\": [\"K9\", \"L9\"], \"time\": 60000}", "\"done\":false"},
    {"/api/move", "{\"opening\": \"swap\", \"swap\": true, \"time\": 60000}", "200 OK"},
};

static int begin_long_task(const Server *server, size_t index) {
    char *request = client_request(long_tasks[index].path, long_tasks[index].body);
    const int fd = client_send(server, request, strlen(request));
    ck_assert(client_await(fd, long_tasks[index].first));
    free(request);
    return fd;
}

START_TEST(a_search_holds_its_place_until_its_client_hangs_up) {
    enum { TRIES = 20 }; /* of a second each */
    Server server = server_start(COMMAND_LINE("--searches", "1", "--hash", "1"));
    const int fd = begin_long_task(&server, (size_t)_i);
    Reply reply = post(&server, "/api/position", "{}");
    ck_assert_int_eq(reply.status, 200);
    reply_free(&reply);
    expect_refusal(post(&server, "/api/review", "{}"), 429, "limit of searches at a time (1)");
    ck_assert_int_eq(close(fd), 0);
    int32_t status = 429;
    for (int32_t i = 0; i < TRIES && status == 429; i++) {
        reply = post(&server, "/api/analyse", "{'depth': 1}");
        status = reply.status;
        reply_free(&reply);
    }
    ck_assert_int_eq(status, 200);
    server_stop(&server);
}
END_TEST

START_TEST(ctrl_c_cuts_a_search_short) {
    Server server = server_start(COMMAND_LINE("--hash", "1"));
    const int fd = begin_long_task(&server, 0);
    server_stop(&server);
    ck_assert(!client_await(fd, "\"done\":true"));
    ck_assert_int_eq(close(fd), 0);
}
END_TEST

START_TEST(listens_on_loopback_only) {
    Server server = server_start(NO_OPTIONS);
    char wanted[48];
    (void)snprintf(wanted, sizeof wanted, " %08X:%04X 00000000:0000 0A ", htonl(INADDR_LOOPBACK),
                   (unsigned)server.port);
    Program listing = program_run(COMMAND_LINE("grep", "-c", wanted, "/proc/net/tcp"), "");
    ck_assert_msg(listing.status == 0, "no listener at%s", wanted);
    program_free(&listing);
    server_stop(&server);
}
END_TEST

static void expect_failure(const char *port, const char *word, int status, const char *cause) {
    static const char pentad[] = PENTAD_PROGRAM;
    Program run = program_run(COMMAND_LINE(pentad, "serve", "--port", port, word), "K10 K10\n");
    ck_assert_msg(run.status == status && strstr(run.err.text, cause), "%s", run.err.text);
    ck_assert_str_eq(run.out.text, "");
    program_free(&run);
}

START_TEST(says_why_it_cannot_start) {
    Server server = server_start(NO_OPTIONS);
    char taken[16];
    (void)snprintf(taken, sizeof taken, "%d", server.port);
    expect_failure(taken, NULL, 1, "cannot listen on port");
    server_stop(&server);
    expect_failure("65536", NULL, 2, "--port must be from 0 to 65535");
    expect_failure("0", "--threads=0", 2, "threads must be");
    expect_failure("0", "--book=no-such.book", 1, "no-such.book");
    expect_failure("0", "no-such.pgn", 1, "no-such.pgn: ");
    expect_failure("0", "-", 1, "stdin:1: move 2: K10 is occupied");
}
END_TEST

void add_refusal_cases(Suite *suite) {
    TCase *tests = suite_case(suite, "refusals");
    tcase_add_test(tests, refuses_strangers_and_bad_http);
    tcase_add_test(tests, names_the_fault_in_a_body);
    tcase_add_loop_test(tests, a_search_holds_its_place_until_its_client_hangs_up, 0,
                        (int)COUNT_OF(long_tasks));
    tcase_add_test(tests, ctrl_c_cuts_a_search_short);
    tcase_add_test(tests, listens_on_loopback_only);
    tcase_add_test(tests, says_why_it_cannot_start);
}
