#include "support/program.h"

#include <check.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Another build's programs stand in for this one's, if PENTAD_PROGRAMS names their folder. */
static const char *relocated(const char *word, char path[PATH_MAX]) {
    const char *folder = getenv("PENTAD_PROGRAMS");
    const size_t length = strlen(BUILD_DIR);
    if (folder == NULL || strncmp(word, BUILD_DIR, length) != 0 ||
        (word[length] != '\0' && strncmp(word + length, "/p", 2) != 0))
        return word;
    (void)snprintf(path, PATH_MAX, "%s%s", folder, word + length);
    return path;
}

static void become_program(const char *const *argv, const int streams[3]) {
    size_t count = 0;
    while (argv[count] != NULL)
        count++;
    char **words = calloc(count + 1, sizeof *words);
    for (size_t i = 0; words != NULL && i < count; i++)
        words[i] = strdup(relocated(argv[i], (char[PATH_MAX]){0}));
    if (words == NULL || words[0] == NULL) _exit(126);
    for (int fd = 0; fd < 3; fd++)
        if (dup2(streams[fd], fd) < 0) _exit(126);
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGINT, SIG_DFL);
    (void)signal(SIGHUP, SIG_DFL);
    (void)execvp(words[0], words);
    _exit(127);
}

static Capture capture_start(int fd) {
    const Capture capture = {.fd = fd, .text = calloc(1, 1)};
    if (capture.text == NULL) abort();
    return capture;
}

Program program_start(const char *const *argv) {
    int in[2];
    int out[2];
    int err[2];
    if (pipe2(in, O_CLOEXEC) != 0 || pipe2(out, O_CLOEXEC) != 0 || pipe2(err, O_CLOEXEC) != 0)
        abort();
    (void)signal(SIGPIPE, SIG_IGN); /* the program may exit without reading its input */
    const pid_t pid = fork();
    ck_assert_int_ge(pid, 0);
    if (pid == 0) become_program(argv, (const int[]){in[0], out[1], err[1]});
    (void)close(in[0]);
    (void)close(out[1]);
    (void)close(err[1]);
    ck_assert_int_eq(fcntl(in[1], F_SETFL, O_NONBLOCK), 0);
    return (Program){
        .pid = pid, .input = in[1], .out = capture_start(out[0]), .err = capture_start(err[0])};
}

static void capture_more(Capture *capture) {
    enum { CHUNK = 1 << 16 };
    char *text = realloc(capture->text, capture->length + CHUNK + 1);
    if (text == NULL) abort();
    capture->text = text;
    const ssize_t count = read(capture->fd, text + capture->length, CHUNK);
    if (count > 0) {
        capture->length += (size_t)count;
    } else {
        (void)close(capture->fd);
        capture->fd = -1;
    }
    text[capture->length] = '\0';
}

/* Waits for output, or for room in `input` if that is not -1, so that no pipe can deadlock. */
static void pump(Program *program, int input) {
    struct pollfd fds[] = {
        {program->out.fd, POLLIN, 0}, {program->err.fd, POLLIN, 0}, {input, POLLOUT, 0}};
    if (poll(fds, 3, -1) < 0) return;
    if (fds[0].revents != 0) capture_more(&program->out);
    if (fds[1].revents != 0) capture_more(&program->err);
}

static void send_bytes(Program *program, const char *bytes, size_t length) {
    while (length > 0) {
        const ssize_t count = write(program->input, bytes, length);
        if (count < 0 && errno != EAGAIN) return;
        if (count < 0) {
            pump(program, program->input);
        } else {
            bytes += count;
            length -= (size_t)count;
        }
    }
}

void program_send(Program *program, const char *text) {
    send_bytes(program, text, strlen(text));
}

const char *program_reply(Program *program) {
    while (strchr(program->out.text + program->replied, '\n') == NULL) {
        ck_assert_msg(program->out.fd >= 0, "no reply; stderr: %.500s", program->err.text);
        pump(program, -1);
    }
    const char *line = program->out.text + program->replied;
    const size_t length = strcspn(line, "\n");
    (void)snprintf(program->reply, sizeof program->reply, "%.*s", (int)length, line);
    program->replied += length + 1;
    return program->reply;
}

void program_await_error(Program *program, const char *text) {
    while (strstr(program->err.text, text) == NULL) {
        ck_assert_msg(program->err.fd >= 0, "no '%s' in stderr: %.500s", text, program->err.text);
        pump(program, -1);
    }
}

static void end_input(Program *program) {
    if (program->input >= 0) (void)close(program->input);
    program->input = -1;
}

void program_wait(Program *program) {
    while (program->out.fd >= 0 || program->err.fd >= 0)
        pump(program, -1);
    int status = 0;
    ck_assert_int_eq(waitpid(program->pid, &status, 0), program->pid);
    program->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    end_input(program);
    /* A sanitizer exits with status 1, which a test of bad input would take for a pass. */
    ck_assert_msg(strstr(program->err.text, "Sanitizer") == NULL &&
                      strstr(program->err.text, "runtime error:") == NULL,
                  "%.1500s", program->err.text);
}

void program_finish(Program *program) {
    end_input(program);
    program_wait(program);
}

Program program_run_bytes(const char *const *argv, const void *input, size_t length) {
    Program program = program_start(argv);
    send_bytes(&program, input, length);
    program_finish(&program);
    return program;
}

Program program_run(const char *const *argv, const char *input) {
    return program_run_bytes(argv, input, strlen(input));
}

Program program_start_script(const char *script) {
    return program_start(SCRIPT_LINE(script));
}

Program program_run_script(const char *script, const char *input) {
    return program_run(SCRIPT_LINE(script), input);
}

void program_free(Program *program) {
    free(program->out.text);
    free(program->err.text);
}
