#include "players/process.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"

enum { STREAM_COUNT = 3, READ_END = 0, WRITE_END = 1 };

/* How often a wait looks up to see whether the program has died or the match has stopped. */
enum { POLL_INTERVAL_MS = 20 };

static void close_stream(int *stream) {
    if (*stream >= 0) (void)close(*stream);
    *stream = -1;
}

/* ---- Starting; each step returns 0 or an errno value ---- */

/* The child lists itself for the watchdog, whose lifeline it holds until the exec: so it cannot be
 * missed, at whatever moment the match is killed. */
static _Noreturn void become(pid_t *cell, char *const argv[], const int streams[STREAM_COUNT],
                             int complaints) {
    bool is_ready = setsid() >= 0;
    *cell = getpid();
    (void)signal(SIGPIPE, SIG_DFL);
    for (int stream = 0; stream < STREAM_COUNT && is_ready; stream++)
        is_ready = dup2(streams[stream], stream) >= 0 && fcntl(stream, F_SETFD, 0) == 0;
    if (is_ready) (void)execvp(argv[0], argv);
    const int failure = errno;
    _exit(write(complaints, &failure, sizeof failure) < 0 ? 126 : 127);
}

static int spawn(pid_t *cell, char *const argv[], const int streams[STREAM_COUNT]) {
    int complaints[2];
    if (pipe2(complaints, O_CLOEXEC) != 0) return errno;
    const pid_t pid = fork();
    if (pid == 0) become(cell, argv, streams, complaints[WRITE_END]);
    int failure = pid < 0 ? errno : 0;
    (void)close(complaints[WRITE_END]);
    while (read(complaints[READ_END], &failure, sizeof failure) < 0 && errno == EINTR) {
    }
    (void)close(complaints[READ_END]);
    while (pid > 0 && failure != 0 && waitpid(pid, NULL, 0) < 0 && errno == EINTR) {
    }
    return failure;
}

static int open_pipe(int *ours, int *theirs, int our_end) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return errno;
    *ours = ends[our_end];
    *theirs = ends[1 - our_end];
    return fcntl(*ours, F_SETFL, O_NONBLOCK) == 0 ? 0 : errno;
}

static void close_streams(Process *process) {
    close_stream(&process->input);
    close_stream(&process->output);
    close_stream(&process->errors);
}

static Status refuse_program(const char *program, int failure, Error *error) {
    return error_set(error, STATUS_IO, "cannot run %.150s: %s", program, strerror(failure));
}

Status process_find(const char *program, Error *error) {
    const char *folders = getenv("PATH");
    if (strchr(program, '/') != NULL)
        return access(program, X_OK) == 0 ? STATUS_OK : refuse_program(program, errno, error);
    if (folders == NULL) return STATUS_OK; /* the system has a list of its own */
    int failure = ENOENT;
    for (int length = 0;; folders += length + 1) {
        char path[PATH_MAX];
        length = (int)strcspn(folders, ":");
        (void)snprintf(path, sizeof path, "%.*s%s%s", length, folders, length > 0 ? "/" : "",
                       program);
        if (access(path, X_OK) == 0) return STATUS_OK;
        if (errno == EACCES) failure = EACCES;
        if (folders[length] == '\0') return refuse_program(program, failure, error);
    }
}

Fault process_start(Process *process, char *const argv[], pid_t *cell, const atomic_bool *stop,
                    Error *error) {
    *process = (Process){.cell = cell, .stop = stop, .input = -1, .output = -1, .errors = -1};
    int theirs[STREAM_COUNT] = {-1, -1, -1};
    int failure = open_pipe(&process->input, &theirs[STDIN_FILENO], WRITE_END);
    if (failure == 0) failure = open_pipe(&process->output, &theirs[STDOUT_FILENO], READ_END);
    if (failure == 0) failure = open_pipe(&process->errors, &theirs[STDERR_FILENO], READ_END);
    if (failure == 0) failure = spawn(cell, argv, theirs);
    for (size_t i = 0; i < STREAM_COUNT; i++)
        close_stream(&theirs[i]);
    if (failure == 0) return FAULT_NONE;
    *cell = 0;
    close_streams(process);
    (void)refuse_program(argv[0], failure, error);
    return FAULT_FATAL;
}

/* ---- Waiting ---- */

/* Leaves the program unreaped, so that its process group's number cannot be reused. */
static bool has_exited(const Process *process, siginfo_t *how) {
    *how = (siginfo_t){0};
    return waitid(P_PID, (id_t)*process->cell, how, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           how->si_pid != 0;
}

/* Reads what is there without waiting, and closes the stream at its end. */
static size_t receive(Process *process, int *stream, char *bytes, size_t capacity) {
    const ssize_t count = read(*stream, bytes, capacity);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) close_stream(stream);
    if (count <= 0) return 0;
    process->received += (size_t)count;
    return (size_t)count;
}

static void receive_output(Process *process) {
    process->buffered -= process->taken;
    memmove(process->buffer, process->buffer + process->taken, process->buffered);
    process->taken = 0;
    if (process->buffered == PROCESS_MAX_LINE) return;
    process->buffered += receive(process, &process->output, process->buffer + process->buffered,
                                 PROCESS_MAX_LINE - process->buffered);
}

static void receive_errors(Process *process) {
    char bytes[4096];
    const size_t count = receive(process, &process->errors, bytes, sizeof bytes);
    const size_t used = strlen(process->complaint);
    (void)snprintf(process->complaint + used, sizeof process->complaint - used, "%.*s", (int)count,
                   bytes);
}

/* Waits a moment for output, or for room to write if `is_sending`. Returns whether any came. */
static bool exchange(Process *process, bool is_sending, int64_t wait_ms) {
    struct pollfd streams[] = {
        {.fd = process->output, .events = POLLIN},
        {.fd = process->errors, .events = POLLIN},
        {.fd = is_sending ? process->input : -1, .events = POLLOUT},
    };
    if (poll(streams, COUNT_OF(streams), (int)wait_ms) <= 0) return false;
    if (streams[0].revents != 0) receive_output(process);
    if (streams[1].revents != 0) receive_errors(process);
    return true;
}

static Fault describe_exit(const Process *process, const siginfo_t *how, Error *error) {
    const int shown = (int)strcspn(process->complaint, "\r\n");
    return fault_set(error, FAULT_CRASH, "%s %d before it replied%s%.*s",
                     how->si_code == CLD_EXITED ? "exited with status" : "died of signal",
                     how->si_status, shown > 0 ? ": " : "", shown, process->complaint);
}

static Fault check_limits(const Process *process, Error *error) {
    if (atomic_load(process->stop)) return FAULT_STOPPED;
    if (process->received > PROCESS_MAX_OUTPUT)
        return fault_set(error, FAULT_FLOOD, "wrote more than %d MiB without a reply",
                         PROCESS_MAX_OUTPUT >> 20);
    if (process->buffered - process->taken == PROCESS_MAX_LINE)
        return fault_set(error, FAULT_FLOOD, "wrote %d KiB in one piece", PROCESS_MAX_LINE >> 10);
    if (deadline_has_passed(process->deadline))
        return fault_set(error, FAULT_TIME, "no reply within %" PRId64 " ms",
                         process->deadline.allowed_ns / NS_PER_MS);
    return FAULT_NONE;
}

/* The end of the output proves nothing either way: a program may close it and hang, or die while
 * a descendant keeps it open. Its exit is checked first, so that its last words are still read. */
static Fault wait_a_moment(Process *process, bool is_sending, Error *error) {
    const Fault fault = check_limits(process, error);
    if (fault != FAULT_NONE) return fault;
    siginfo_t how;
    const bool is_gone = has_exited(process, &how);
    const int64_t wait_ms = is_gone ? 0 : process->output < 0 ? 1 : POLL_INTERVAL_MS;
    if (exchange(process, is_sending, wait_ms) || !is_gone) return FAULT_NONE;
    return describe_exit(process, &how, error);
}

/* ---- Talking ---- */

void process_ask(Process *process, Deadline deadline) {
    process->deadline = deadline;
    process->received = 0;
}

Fault process_send(Process *process, const char *text, Error *error) {
    Fault fault = FAULT_NONE;
    for (size_t left = strlen(text); left > 0 && process->input >= 0 && fault == FAULT_NONE;) {
        const ssize_t count = write(process->input, text, left);
        if (count >= 0) {
            text += count;
            left -= (size_t)count;
        } else if (errno == EAGAIN || errno == EINTR) {
            fault = wait_a_moment(process, true, error);
        } else {
            process_close_input(process);
        }
    }
    return fault;
}

void process_close_input(Process *process) {
    close_stream(&process->input);
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\0';
}

/* NULL if no whole line has arrived. The last line needs no line end. */
static const char *take_line(Process *process) {
    char *start = process->buffer + process->taken;
    const char *limit = process->buffer + process->buffered;
    char *end = start;
    while (end < limit && *end != '\n' && *end != '\r')
        end++;
    if (end == limit && (process->output >= 0 || start == limit)) return NULL;
    process->taken += (size_t)(end - start) + (end < limit);
    while (end > start && is_blank(end[-1]))
        end--;
    *end = '\0';
    return start + strspn(start, " \t");
}

Fault process_read_line(Process *process, const char **line, Error *error) {
    for (;;) {
        *line = take_line(process);
        if (*line != NULL && **line != '\0') return FAULT_NONE;
        const Fault fault = *line == NULL ? wait_a_moment(process, false, error) : FAULT_NONE;
        if (fault != FAULT_NONE) return fault;
    }
}

/* ---- Ending ---- */

int64_t process_cpu_ns(const Process *process) {
    clockid_t clock = 0;
    struct timespec used;
    if (clock_getcpuclockid(*process->cell, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return 0;
    return (int64_t)used.tv_sec * 1000 * NS_PER_MS + used.tv_nsec;
}

static void await_exit(const Process *process, int64_t grace_ms) {
    const int64_t deadline_ns = clock_wall_ns() + grace_ms * NS_PER_MS;
    struct timespec pause = {.tv_nsec = NS_PER_MS / 20};
    siginfo_t how;
    while (!has_exited(process, &how) && clock_wall_ns() < deadline_ns &&
           !atomic_load(process->stop)) {
        (void)nanosleep(&pause, NULL);
        if (pause.tv_nsec < NS_PER_MS) pause.tv_nsec *= 2;
    }
}

int64_t process_finish(Process *process, int64_t grace_ms) {
    if (!process_is_running(process)) return 0;
    process_close_input(process);
    await_exit(process, grace_ms);
    const pid_t group = *process->cell;
    (void)kill(-group, SIGKILL);
    *process->cell = 0;
    close_streams(process);

    int64_t cpu_ns = 0;
    for (;;) {
        struct rusage usage;
        if (wait4(-group, NULL, 0, &usage) > 0)
            cpu_ns += usage_cpu_ns(&usage);
        else if (errno != EINTR)
            return cpu_ns;
    }
}
