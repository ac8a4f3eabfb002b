#include "commands/review/meter.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"

Meter meter_start(void) {
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    return (Meter){.is_terminal = isatty(STDERR_FILENO) && !is_dumb, .shown_ns = clock_wall_ns()};
}

void meter_show(int32_t done, int32_t total, void *context) {
    enum { BAR_INTERVAL_MS = 50, LOG_INTERVAL_MS = 30000 };
    static const char bar[] = "====================";
    const int32_t width = sizeof bar - 1;
    Meter *meter = context;
    const int64_t now = clock_wall_ns();
    const int64_t waited_ms = (now - meter->shown_ns) / NS_PER_MS;
    if (meter->is_terminal ? meter->is_drawn && waited_ms < BAR_INTERVAL_MS
                           : waited_ms < LOG_INTERVAL_MS)
        return;
    if (meter->is_terminal) (void)fprintf(stderr, "\r[%-*.*s] ", width, width * done / total, bar);
    (void)fprintf(stderr, "Game %" PRId64 ": %d of %d positions%s", meter->game, done, total,
                  meter->is_terminal ? "\033[K" : "\n");
    meter->is_drawn = meter->is_terminal;
    meter->shown_ns = now;
}

void meter_clear(Meter *meter) {
    if (meter->is_drawn) (void)fputs("\r\033[K", stderr);
    meter->is_drawn = false;
}
