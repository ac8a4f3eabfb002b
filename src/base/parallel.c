#include "base/parallel.h"

#include <stdatomic.h>

#include "base/thread.h"

typedef struct {
    ParallelTask *task;
    void *context;
    int64_t count;
    _Atomic int64_t next;
    _Atomic int32_t thread_count;
    atomic_bool has_failed;
    Error *error; /* written by the first to fail */
} Loop;

static void fail(Loop *loop, const Error *error) {
    if (!atomic_exchange(&loop->has_failed, true)) *loop->error = *error;
}

static void work_as(Loop *loop, int32_t thread) {
    for (int64_t task = loop->next++; task < loop->count && !loop->has_failed;
         task = loop->next++) {
        Error error;
        if (loop->task(loop->context, thread, task, &error) != STATUS_OK) fail(loop, &error);
    }
}

static void *work(void *argument) {
    Loop *loop = argument;
    work_as(loop, loop->thread_count++);
    return NULL;
}

static Status run(Loop *loop, int32_t wanted, bool needs_all) {
    Thread threads[MAX_PARALLEL_THREADS];
    int32_t started = 1;
    while (started < wanted && thread_start(&threads[started], work, loop))
        started++;
    if (started < wanted && needs_all) {
        Error failure;
        error_format(&failure, STATUS_MEMORY, "cannot start %d threads", wanted);
        fail(loop, &failure);
    }
    work_as(loop, 0);
    for (int32_t i = 1; i < started; i++)
        thread_join(threads[i]);
    return loop->has_failed ? loop->error->cause : STATUS_OK;
}

Status parallel_run(int32_t threads, int64_t count, ParallelTask *task, void *context,
                    Error *error) {
    return run(&(Loop){task, context, count, .thread_count = 1, .error = error}, threads, true);
}

Status parallel_run_up_to(int32_t threads, int64_t count, ParallelTask *task, void *context,
                          Error *error) {
    return run(&(Loop){task, context, count, .thread_count = 1, .error = error}, threads, false);
}
