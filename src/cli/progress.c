#include "cli/progress.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/streams.h"

static int32_t terminal_columns(void) {
    enum { USUAL_COLUMNS = 80 };
    const int32_t columns = streams_columns(STDERR_FILENO);
    return columns > 0 ? columns : USUAL_COLUMNS;
}

static int64_t ns_from_now(int32_t ms) {
    return clock_wall_ns() + (int64_t)ms * NS_PER_MS;
}

void progress_start(Progress *progress, ProgressPace pace) {
    progress->is_started = true;
    progress->is_terminal = streams_take_codes(STDERR_FILENO);
    progress->pace = pace;
    progress->start_ns = clock_wall_ns();
    progress->due_ns = ns_from_now(progress->is_terminal ? pace.delay : pace.log);
    progress->is_drawn = false;
}

bool progress_is_due(const Progress *progress) {
    return progress->is_started && clock_wall_ns() >= progress->due_ns;
}

double progress_seconds(const Progress *progress) {
    return (double)(clock_wall_ns() - progress->start_ns) / 1e9;
}

/* Of the threads that find it due, one gets to show it. */
static bool take_turn(Progress *progress) {
    int64_t due = progress->due_ns;
    const int32_t interval = progress->is_terminal ? progress->pace.redraw : progress->pace.log;
    return progress->is_started && clock_wall_ns() >= due &&
           atomic_compare_exchange_strong(&progress->due_ns, &due, ns_from_now(interval));
}

void progress_show(Progress *progress, const char *format, ...) {
    if (!take_turn(progress)) return;
    char line[256];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(line, sizeof line, format, values);
    va_end(values);
    if (progress->is_terminal) /* a line that wrapped could not be drawn over */
        fprintf(stderr, "\r%.*s\033[K", terminal_columns() - 1, line);
    else
        fprintf(stderr, "%s\n", line);
    progress->is_drawn = progress->is_terminal;
}

void progress_count(Progress *progress, int64_t done, int64_t total, const char *things) {
    progress_show(progress, "%" PRId64 " of %" PRId64 " %s, about %.0f s left", done, total, things,
                  progress_seconds(progress) * (double)(total - done) / (double)done);
}

void progress_clear(Progress *progress) {
    if (!atomic_exchange(&progress->is_drawn, false)) return;
    fputs("\r\033[K", stderr);
    progress->due_ns = ns_from_now(progress->pace.delay);
}
