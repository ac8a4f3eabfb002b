/* parallel.h: numbered tasks, shared out among threads. */
#ifndef PENTAD_BASE_PARALLEL_H
#define PENTAD_BASE_PARALLEL_H

#include <stdbool.h>

#include "base/error.h"

enum { MAX_TEAM = 256 };

/* `hand` counts from 0 and is the same for all the tasks of one thread. */
typedef Status TeamTask(void *context, int32_t hand, int64_t task, Error *error);

/* Runs the tasks from 0 to `count` - 1 on `hands` threads, of which the caller's is the first. The
 * first failure is returned, and no task is begun after it. */
Status team_run(int32_t hands, int64_t count, TeamTask *task, void *context, Error *error);

#endif
