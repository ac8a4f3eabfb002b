/* stream_test.c: a search's lines on their way to a client, however long they take to come. */
#include "commands/serve/stream.h"
#include "service/endpoints.h"

#include <sys/socket.h>
#include <unistd.h>

#include "support/suite.h"

enum { AT_ONCE = 0, NEVER = -1 };

static sem_t may_answer;

static Status answer_when_allowed(Call *call, Error *error) {
    (void)error;
    call_accept(call);
    (void)sem_wait(&may_answer);
    call_send(call, json_pack("{ss}", "move", "K10"));
    return STATUS_OK;
}

static void expect_bytes(Stream *stream, size_t capacity, int32_t silent_ms, const char *wanted) {
    char bytes[64] = "";
    ck_assert_int_ge(stream_read(stream, bytes, capacity, silent_ms), 0);
    ck_assert_str_eq(bytes, wanted);
}

START_TEST(a_silent_search_sends_spaces_and_then_its_line) {
    int sockets[2];
    sem_t place;
    ck_assert(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) == 0 && sem_init(&place, 0, 0) == 0 &&
              sem_init(&may_answer, 0, 0) == 0);
    const Route route = {.endpoint = answer_when_allowed, .work = WORK_SEARCH};
    Error error;
    Stream *stream =
        stream_open(&(Service){0}, &(ServiceRequest){.route = &route}, &place, sockets[0], &error);
    ck_assert_ptr_nonnull(stream);
    expect_bytes(stream, 60, AT_ONCE, " ");
    expect_bytes(stream, 60, AT_ONCE, " ");
    ck_assert_int_eq(sem_post(&may_answer), 0);
    expect_bytes(stream, 10, NEVER, "{\"move\":\"K");
    expect_bytes(stream, 60, AT_ONCE, "10\",\"version\":1}\n");
    expect_bytes(stream, 60, NEVER, "");
    stream_close(stream);
    ck_assert(close(sockets[0]) == 0 && close(sockets[1]) == 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("stream");
    tcase_add_test(suite_case(suite, "silence"), a_silent_search_sends_spaces_and_then_its_line);
    return suite;
}
