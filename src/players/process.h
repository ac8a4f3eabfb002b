/* process.h: a conversation, a line at a time, with a program that may misbehave in any way.
 *
 * No call blocks past its deadline, or for long after `stop` is raised. */
#ifndef PENTAD_PLAYERS_PROCESS_H
#define PENTAD_PLAYERS_PROCESS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/types.h>

#include "base/clock.h"
#include "players/fault.h"

enum {
    PROCESS_MAX_LINE = 16 << 10,  /* bytes */
    PROCESS_MAX_OUTPUT = 4 << 20, /* bytes on both streams in answer to one request */
};

typedef struct {
    int64_t start_ns, allowed_ns;
} Deadline;

static inline bool deadline_has_passed(Deadline deadline) {
    return clock_wall_ns() - deadline.start_ns > deadline.allowed_ns;
}

typedef struct {
    pid_t *cell; /* the watchdog's note of the program; 0 while none runs */
    const atomic_bool *stop;
    int input, output, errors; /* our ends of its standard streams; -1 once closed */
    Deadline deadline;
    size_t received;        /* bytes since the last request */
    size_t taken, buffered; /* the unread output is buffer[taken] up to buffer[buffered] */
    char buffer[PROCESS_MAX_LINE + 1];
    char complaint[96]; /* the start of what it wrote to standard error */
} Process;

/* Fails as process_start would, if there is no such program to run. */
Status process_find(const char *program, Error *error);

/* Starts argv[0], found as the shell would but without one, in a session of its own. */
Fault process_start(Process *process, char *const argv[], pid_t *cell, const atomic_bool *stop,
                    Error *error);

static inline bool process_is_running(const Process *process) {
    return process->cell != NULL && *process->cell != 0;
}

/* Begins a request: what is sent and read from now on must be done by the deadline. */
void process_ask(Process *process, Deadline deadline);

/* A program that has stopped reading is no fault here: the wait for its reply tells why. */
Fault process_send(Process *process, const char *text, Error *error);
void process_close_input(Process *process);

/* The next line that is not blank, trimmed. It is valid until the next call. */
Fault process_read_line(Process *process, const char **line, Error *error);

/* CPU time so far of the program itself, or 0 where the system does not tell. */
int64_t process_cpu_ns(const Process *process);

/* Gives the program `grace_ms` to exit, then kills its whole process group. Returns the CPU time
 * of all of them, in nanoseconds. */
int64_t process_finish(Process *process, int64_t grace_ms);

static inline int64_t usage_cpu_ns(const struct rusage *usage) {
    const int64_t seconds = (int64_t)usage->ru_utime.tv_sec + usage->ru_stime.tv_sec;
    return (seconds * 1000000 + usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * 1000;
}

#endif
