/* soak_test.c: twenty clients at once, some careless, against a server of the test's own.
 *
 * Usage: soak_test [SECONDS]. Every answer must be about the position asked for, and between
 * rounds the server must be back at its idle threads and files, with its memory flat. */
#include <check.h>
#include <dirent.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "base/text.h"
#include "serve/client.h"
#include "support/expect.h"

enum { CLIENTS = 20, ROUNDS = 6, USUAL_SECONDS = 2, MOST_SECONDS = 86400 };

static int64_t seconds = USUAL_SECONDS;

typedef enum { ANSWERED, BUSY, MALFORMED, DROPPED, WRONG, OUTCOME_COUNT } HttpResult;

typedef struct {
    const Server *server;
    int32_t index;
    Rng rng;
    int64_t end_ns;
    int64_t outcomes[OUTCOME_COUNT];
} Client;

/* ---- Clients ---- */

/* A first stone in the client's own column, which no other uses, and a second anywhere above. */
typedef struct {
    char first[8], second[8];
} Stones;

static Stones draw_stones(Client *client) {
    Stones stones;
    (void)snprintf(stones.first, sizeof stones.first, "%c%d", 'a' + client->index,
                   (uint8_t)(1 + rng_below(&client->rng, 5)));
    (void)snprintf(stones.second, sizeof stones.second, "%c%d", 'a' + rng_below(&client->rng, 20),
                   (uint8_t)(10 + rng_below(&client->rng, 10)));
    return stones;
}

static char *request_about(const char *path, const Stones *stones, const char *more) {
    char body[160];
    (void)snprintf(body, sizeof body,
                   "{\"rules\":\"gomoku\",\"size\":20,\"moves\":[\"%s\",\"%s\"]%s}", stones->first,
                   stones->second, more);
    return client_request(path, body);
}

/* Frees the request. The answer must be whole, and must hold `mark` on every line, or else once. */
static HttpResult ask(const Client *client, char *request, const char *mark, bool on_every_line) {
    Reply reply = client_raw(client->server, request);
    const size_t marks = (size_t)occurrences(reply.body, mark);
    const bool is_right = reply.status == 200 && reply.last != NULL &&
                          !json_is_false(json_object_get(reply.last, "done")) &&
                          marks == (on_every_line ? json_array_size(reply.lines) : 1);
    HttpResult outcome = is_right ? ANSWERED : WRONG;
    if (reply.status == 429) outcome = BUSY;
    if (outcome == WRONG) fprintf(stderr, "%s\ngot: %.1000s\n", request, reply.text);
    reply_free(&reply);
    free(request);
    return outcome;
}

static HttpResult ask_about_position(Client *client, const char *path, const char *more) {
    const Stones stones = draw_stones(client);
    char mark[48];
    (void)snprintf(mark, sizeof mark, "\"stones\":[[\"%s\"],[\"%s\"]]", stones.first,
                   stones.second);
    return ask(client, request_about(path, &stones, more), mark, true);
}

static HttpResult ask_about_game(Client *client) {
    const Stones stones = draw_stones(client);
    char mark[32];
    (void)snprintf(mark, sizeof mark, "\"move\":\"%s\"", stones.first);
    char *request = rng_below(&client->rng, 2) == 0
                        ? request_about("/api/review", &stones, ",\"nodes\":300")
                        : client_request("/api/import?rules=gomoku&size=20", stones.first);
    return ask(client, request, mark, false);
}

/* Spoils a few bytes. Whatever that makes of the request, it must not be the server's fault. */
static HttpResult send_malformed(Client *client) {
    const Stones stones = draw_stones(client);
    char *request = request_about("/api/position", &stones, "");
    const size_t length = strlen(request);
    for (int32_t i = rng_below(&client->rng, 3); i >= 0; i--)
        request[rng_below(&client->rng, (int32_t)length)] = (char)rng_below(&client->rng, 256);
    const int fd = client_send(client->server, request, length);
    (void)shutdown(fd, SHUT_WR); /* or the server may wait for more */
    Reply reply = client_receive(fd);
    const bool is_fine = fd >= 0 && reply.status != 500;
    reply_free(&reply);
    free(request);
    return is_fine ? MALFORMED : WRONG;
}

/* Within the request, straight after it, or once a minute's search is under way. */
static HttpResult drop_connection(Client *client) {
    const Stones stones = draw_stones(client);
    char *request = request_about("/api/analyse", &stones, ",\"time\":60000");
    const int32_t length = (int32_t)strlen(request);
    const int32_t when = rng_below(&client->rng, 3);
    const int32_t sent = when == 0 ? rng_below(&client->rng, length) : length;
    const int fd = client_send(client->server, request, (size_t)sent);
    free(request);
    if (fd < 0) return WRONG;
    if (when == 2) (void)client_await(fd, "}\n");
    const struct linger by_reset = {.l_onoff = rng_below(&client->rng, 2)};
    (void)setsockopt(fd, SOL_SOCKET, SO_LINGER, &by_reset, sizeof by_reset);
    (void)close(fd);
    return DROPPED;
}

static HttpResult take_turn(Client *client, int32_t kind) {
    switch (kind) {
    case 0: return ask_about_position(client, "/api/position", "");
    case 1: return ask_about_position(client, "/api/analyse", ",\"nodes\":2000,\"lines\":2");
    case 2: return ask_about_position(client, "/api/move", ",\"level\":3");
    case 3: return ask_about_game(client);
    case 4: return send_malformed(client);
    default: return drop_connection(client);
    }
}

static void *run_client(void *context) {
    Client *client = context;
    do
        client->outcomes[take_turn(client, rng_below(&client->rng, 6))]++;
    while (clock_wall_ns() < client->end_ns);
    return NULL;
}

static void run_round(Client clients[CLIENTS]) {
    const int64_t end_ns = clock_wall_ns() + seconds * 1000 * NS_PER_MS / ROUNDS;
    pthread_t threads[CLIENTS];
    for (int32_t i = 0; i < CLIENTS; i++) {
        clients[i].end_ns = end_ns;
        ck_assert_int_eq(pthread_create(&threads[i], NULL, run_client, &clients[i]), 0);
    }
    for (int32_t i = 0; i < CLIENTS; i++)
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
}

/* ---- The server's health ---- */

static int32_t count_entries(const Server *server, const char *kind) {
    char path[48];
    (void)snprintf(path, sizeof path, "/proc/%d/%s", (int)server->program.pid, kind);
    DIR *folder = opendir(path);
    ck_assert_ptr_nonnull(folder);
    int32_t count = 0;
    while (readdir(folder) != NULL)
        count++;
    (void)closedir(folder);
    return count;
}

static int32_t count_holdings(const Server *server) {
    return count_entries(server, "task") + count_entries(server, "fd");
}

/* A search that was not cancelled would outlast this. */
static void await_idle(const Server *server, int32_t idle) {
    enum { LOOKS = 2000, PAUSE_US = 10000 };
    for (int32_t i = 0; i < LOOKS && count_holdings(server) > idle; i++)
        (void)usleep(PAUSE_US);
    ck_assert_int_le(count_holdings(server), idle);
}

static int64_t resident_kib(const Server *server) {
    char path[48];
    (void)snprintf(path, sizeof path, "/proc/%d/status", (int)server->program.pid);
    Program line = program_run(COMMAND_LINE("grep", "VmRSS:", path), "");
    ck_assert_int_eq(line.status, 0);
    const int64_t kib = strtoll(line.out.text + strlen("VmRSS:"), NULL, 10);
    program_free(&line);
    return kib;
}

/* A sanitizer keeps freed memory aside; there, the leak check at the server's exit stands in. */
static bool has_sanitizer(const Server *server) {
    char path[48];
    (void)snprintf(path, sizeof path, "/proc/%d/exe", (int)server->program.pid);
    Program search = program_run(COMMAND_LINE("grep", "-q", "__[at]san_init", path), "");
    const bool is_found = search.status == 0;
    program_free(&search);
    return is_found;
}

START_TEST(twenty_clients_leave_the_server_as_it_was) {
    enum { SLACK_KIB = 2048 }; /* for the allocator's arenas to fill */
    json_object_seed(0);
    Server server = server_start((const char *const[]){NULL});
    const int32_t idle = count_holdings(&server);
    Client clients[CLIENTS];
    for (int32_t i = 0; i < CLIENTS; i++)
        clients[i] = (Client){.server = &server, .index = i, .rng = rng_from_seed((uint64_t)i)};
    int64_t resident[ROUNDS];
    for (int32_t round = 0; round < ROUNDS; round++) {
        run_round(clients);
        await_idle(&server, idle);
        resident[round] = resident_kib(&server);
        printf("round %d: %lld KiB resident\n", round + 1, (long long)resident[round]);
    }
    long long sums[OUTCOME_COUNT] = {0};
    for (int32_t i = 0; i < CLIENTS * OUTCOME_COUNT; i++)
        sums[i % OUTCOME_COUNT] += clients[i / OUTCOME_COUNT].outcomes[i % OUTCOME_COUNT];
    printf("%lld answered, %lld busy, %lld malformed, %lld dropped, %lld wrong\n", sums[ANSWERED],
           sums[BUSY], sums[MALFORMED], sums[DROPPED], sums[WRONG]);
    ck_assert_int_eq(fflush(stdout), 0);
    ck_assert(sums[WRONG] == 0 && sums[ANSWERED] > 0 && sums[MALFORMED] > 0 && sums[DROPPED] > 0);
    if (!has_sanitizer(&server))
        ck_assert_int_le(resident[ROUNDS - 1], resident[ROUNDS / 2 - 1] + SLACK_KIB);
    server_stop(&server);
}
END_TEST

int main(int argc, char **argv) {
    if (argc > 2 || (argc == 2 && !text_to_integer(argv[1], &seconds)) || seconds < 1 ||
        seconds > MOST_SECONDS) {
        fputs("Usage: soak_test [SECONDS]\n", stderr);
        return 2;
    }
    Suite *suite = suite_create("soak");
    TCase *tests = tcase_create("soak");
    tcase_set_timeout(tests, (double)seconds + 240);
    tcase_add_test(tests, twenty_clients_leave_the_server_as_it_was);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
