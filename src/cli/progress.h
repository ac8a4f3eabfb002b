/* progress.h: a line of progress on stderr: redrawn on a terminal, and now and then in a log. */
#ifndef PENTAD_CLI_PROGRESS_H
#define PENTAD_CLI_PROGRESS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

/* In milliseconds. */
typedef struct {
    int32_t delay;  /* before the line is first drawn on a terminal, or drawn again once cleared */
    int32_t redraw; /* between drawings */
    int32_t log;    /* between lines, where stderr is no terminal */
} ProgressPace;

#define PROGRESS_USUAL_PACE ((ProgressPace){.delay = 250, .redraw = 250, .log = 30000})

/* All zero shows nothing. */
typedef struct {
    bool is_started, is_terminal;
    ProgressPace pace;
    int64_t start_ns;
    _Atomic int64_t due_ns;
    atomic_bool is_drawn;
} Progress;

void progress_start(Progress *progress, ProgressPace pace);
bool progress_is_due(const Progress *progress);

/* Since the start. */
double progress_seconds(const Progress *progress);

/* Shows the line if it is time to. Any thread may call it. */
PRINTF_LIKE(2, 3) void progress_show(Progress *progress, const char *format, ...);

/* As progress_show, for `done` out of `total` things, with an estimate of the time left. */
void progress_count(Progress *progress, int64_t done, int64_t total, const char *things);

/* Takes the line off a terminal, so that something else can be written. */
void progress_clear(Progress *progress);

#endif
