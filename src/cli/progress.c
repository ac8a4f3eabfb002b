#include "cli/progress.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

static int64_t interval_ns(const Ticker *ticker) {
    return (int64_t)(ticker->is_terminal ? 250 : 30000) * NS_PER_MS;
}

void ticker_start(Ticker *ticker) {
    ticker->is_terminal = isatty(STDERR_FILENO);
    ticker->start_ns = clock_wall_ns();
    ticker->due_ns = ticker->start_ns + interval_ns(ticker);
    ticker->is_drawn = false;
}

bool ticker_is_due(const Ticker *ticker) {
    return clock_wall_ns() >= ticker->due_ns;
}

void ticker_show(Ticker *ticker, const char *format, ...) {
    const int64_t now = clock_wall_ns();
    int64_t due = ticker->due_ns;
    if (now < due ||
        !atomic_compare_exchange_strong(&ticker->due_ns, &due, now + interval_ns(ticker)))
        return;
    char line[160];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(line, sizeof line, format, values);
    va_end(values);
    fprintf(stderr, ticker->is_terminal ? "\r%s\033[K" : "%s\n", line);
    ticker->is_drawn = ticker->is_terminal;
}

void ticker_count(Ticker *ticker, int64_t done, int64_t total, const char *things) {
    const double seconds = (double)(clock_wall_ns() - ticker->start_ns) / 1e9;
    ticker_show(ticker, "%" PRId64 " of %" PRId64 " %s, about %.0f s left", done, total, things,
                seconds * (double)(total - done) / (double)done);
}

void ticker_clear(Ticker *ticker) {
    if (atomic_exchange(&ticker->is_drawn, false)) fputs("\r\033[K", stderr);
}
