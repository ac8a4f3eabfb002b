/* watchdog.h: sees to it that no program outlives the match, however the match ends.
 *
 * The warden is a small process that sleeps until its parent is gone, even by SIGKILL, and then
 * kills every process group still listed in their shared memory. While it runs, the parent ignores
 * SIGPIPE and, on Linux, adopts its orphaned descendants. */
#ifndef PENTAD_PLAYERS_WATCHDOG_H
#define PENTAD_PLAYERS_WATCHDOG_H

#include <signal.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct {
    pid_t *cells; /* each holds a running program's process group, or 0 */
    size_t cell_count;
    pid_t pid;
    int lifeline; /* a pipe whose closing wakes the warden */
    struct sigaction former_sigpipe;
} Warden;

/* Call it before starting threads. */
Status warden_start(Warden *warden, size_t cell_count, Error *error);

/* Also kills the adopted descendants that left their process group. */
void warden_stop(Warden *warden);

#endif
