/* watchdog.h: sees to it that no program outlives the match, however the match ends.
 *
 * The watchdog is a small process that sleeps until its parent is gone, even by SIGKILL, and then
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
    int lifeline; /* a pipe whose closing wakes the watchdog */
    struct sigaction former_sigpipe;
} Watchdog;

/* Call it before starting threads. */
Status watchdog_start(Watchdog *watchdog, size_t cell_count, Error *error);

/* Also kills the adopted descendants that left their process group. */
void watchdog_stop(Watchdog *watchdog);

#endif
