/* progress.h: a line of progress on stderr: redrawn on a terminal, and now and then in a log. */
#ifndef PENTAD_CLI_PROGRESS_H
#define PENTAD_CLI_PROGRESS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool is_terminal;
    int64_t start_ns;
    _Atomic int64_t due_ns;
    atomic_bool is_drawn;
} Ticker;

void ticker_start(Ticker *ticker);

bool ticker_is_due(const Ticker *ticker);

/* Shows the line if it is time to. Any thread may call it. */
__attribute__((format(printf, 2, 3))) void ticker_show(Ticker *ticker, const char *format, ...);

/* As ticker_show, for `done` out of `total` things, with an estimate of the time left. */
void ticker_count(Ticker *ticker, int64_t done, int64_t total, const char *things);

/* Takes the line off a terminal. */
void ticker_clear(Ticker *ticker);

#endif
