/* meter.h: a review's progress on stderr: a bar on a terminal, or else a line now and then. */
#ifndef PENTAD_COMMANDS_REVIEW_METER_H
#define PENTAD_COMMANDS_REVIEW_METER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t game; /* counts from 1 through the batch */
    bool is_terminal, is_drawn;
    int64_t shown_ns;
} Meter;

Meter meter_start(void);

/* Fit for a ReviewRequest's `on_progress`, with a Meter as the context. */
void meter_show(int32_t done, int32_t total, void *context);

/* Call it before anything else is printed. */
void meter_clear(Meter *meter);

#endif
