/* parallel.h: numbered tasks, shared out among threads. */
#ifndef PENTAD_BASE_PARALLEL_H
#define PENTAD_BASE_PARALLEL_H

#include "base/error.h"

enum { MAX_PARALLEL_THREADS = 256 };

/* `thread` counts from 0 and is the same for all the tasks of one thread. */
typedef Status ParallelTask(void *context, int32_t thread, int64_t task, Error *error);

/* Runs the tasks from 0 to `count` - 1 on `threads` threads, of which the caller's is the first.
 * The first failure is returned, and no task is begun after it. */
Status parallel_run(int32_t threads, int64_t count, ParallelTask *task, void *context,
                    Error *error);

/* The same, but it makes do with fewer threads if one cannot start. */
Status parallel_run_up_to(int32_t threads, int64_t count, ParallelTask *task, void *context,
                          Error *error);

#endif
