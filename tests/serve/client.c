#include "serve/client.h"

#include <check.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

Server server_start(const char *const *options) {
    static const char pentad[] = PENTAD_PROGRAM;
    static const char address[] = "http://127.0.0.1:";
    const char *words[16] = {pentad, "serve", "--port", "0"};
    for (size_t i = 0; options[i] != NULL; i++)
        words[4 + i] = options[i];
    Server server = {.program = program_start(words)};
    const char *url = program_reply(&server.program);
    ck_assert_msg(strncmp(url, address, strlen(address)) == 0, "%s", url);
    server.port = (int32_t)strtol(url + strlen(address), NULL, 10);
    ck_assert_int_gt(server.port, 0);
    return server;
}

void server_stop(Server *server) {
    Program *program = &server->program;
    ck_assert_int_eq(kill(program->pid, SIGINT), 0);
    program_finish(program);
    const char *said = program->err.text;
    ck_assert_msg(program->status == 0 && *said == '\0', "status %d: %.2000s", program->status,
                  said);
    program_free(program);
}

void reply_free(Reply *reply) {
    free(reply->text);
    json_decref(reply->lines);
}

int client_send(const Server *server, const void *bytes, size_t count) {
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)server->port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd >= 0 && connect(fd, (const struct sockaddr *)&address, sizeof address) == 0) {
        (void)send(fd, bytes, count, MSG_NOSIGNAL); /* a refusal may come before the end */
        return fd;
    }
    if (fd >= 0) (void)close(fd);
    return -1;
}

/* Up to the end, or until `wanted` has come if it is not NULL. */
static char *read_until(int fd, const char *wanted) {
    enum { CHUNK = 1 << 14 };
    char *text = NULL;
    for (size_t used = 0, capacity = 0;;) {
        if (used + CHUNK >= capacity) {
            capacity = 2 * (used + CHUNK);
            char *larger = realloc(text, capacity);
            if (larger == NULL) abort();
            text = larger;
        }
        const ssize_t count = read(fd, text + used, CHUNK);
        if (count > 0) used += (size_t)count;
        text[used] = '\0';
        if (count <= 0 || (wanted != NULL && strstr(text, wanted) != NULL)) return text;
    }
}

bool client_await(int fd, const char *text) {
    char *received = read_until(fd, text);
    const bool has_come = strstr(received, text) != NULL;
    free(received);
    return has_come;
}

Reply client_receive(int fd) {
    Reply reply = {.text = read_until(fd, NULL), .body = "", .lines = json_array()};
    (void)close(fd);
    const char *gap = strstr(reply.text, "\r\n\r\n");
    if (gap == NULL) return reply;
    reply.status = (int32_t)strtol(reply.text + strlen("HTTP/1.1"), NULL, 10);
    reply.body = gap + 4;
    for (const char *line = reply.body, *end = NULL; (end = strchr(line, '\n')); line = end + 1) {
        reply.last = json_loadb(line, (size_t)(end - line), 0, NULL);
        (void)json_array_append_new(reply.lines, reply.last);
    }
    return reply;
}

char *client_request(const char *path, const char *body) {
    char *request = NULL;
    if (asprintf(&request, "%s %s HTTP/1.0\r\nHost: localhost\r\nContent-Length: %zu\r\n\r\n%s",
                 body != NULL ? "POST" : "GET", path, body != NULL ? strlen(body) : 0,
                 body != NULL ? body : "") < 0)
        abort();
    return request;
}

Reply client_raw(const Server *server, const char *request) {
    return client_receive(client_send(server, request, strlen(request)));
}

Reply client_call(const Server *server, const char *path, const char *body) {
    char *request = client_request(path, body);
    const Reply reply = client_raw(server, request);
    free(request);
    return reply;
}

char *quoted(const char *text) {
    char *json = strdup(text);
    if (json == NULL) abort();
    for (char *mark = json; (mark = strchr(mark, '\'')) != NULL;)
        *mark = '"';
    return json;
}
