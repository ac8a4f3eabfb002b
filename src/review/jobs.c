#include "review/jobs.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/numbers.h"

typedef struct {
    ReviewJobs *jobs;
    ReviewedPosition *const *positions;
    int32_t count, total;
    atomic_bool is_stopped;
    pthread_mutex_t lock; /* over the rest, and the crew's count */
    int32_t taken;
    Error failure;
} Round;

static bool should_stop(void *context) {
    Round *round = context;
    const ReviewRequest *request = round->jobs->request;
    if (request->should_stop != NULL && request->should_stop(request->context))
        round->is_stopped = true;
    return round->is_stopped;
}

static PentadEngine *new_engine(const EngineOptions *engine_options, Error *error) {
    PentadEngine *engine = engine_options_new_engine(engine_options, error);
    if (engine == NULL || review_has_limit(engine_options) ||
        pentad_engine_set(engine, "nodes", REVIEW_DEFAULT_NODES, error) == STATUS_OK)
        return engine;
    pentad_engine_free(engine);
    return NULL;
}

/* NULL when none is left, or once a thread has failed. */
static ReviewedPosition *take(Round *round) {
    pthread_mutex_lock(&round->lock);
    const bool has_more = round->taken < round->count && round->failure.cause == STATUS_OK;
    ReviewedPosition *position = has_more ? round->positions[round->taken++] : NULL;
    pthread_mutex_unlock(&round->lock);
    return position;
}

static void hand_in(Round *round, const Error *failure) {
    const ReviewRequest *request = round->jobs->request;
    pthread_mutex_lock(&round->lock);
    if (failure != NULL)
        round->failure = *failure;
    else if (request->on_progress != NULL)
        request->on_progress(++round->jobs->done, round->total, request->context);
    pthread_mutex_unlock(&round->lock);
}

static void *work(void *context) {
    Round *round = context;
    const ReviewJobs *jobs = round->jobs;
    Error error;
    const ReviewWorker worker = {jobs->record, jobs->end,
                                 new_engine(jobs->request->engine_options, &error), should_stop,
                                 round};
    if (worker.engine == NULL) hand_in(round, &error);
    for (ReviewedPosition *position = NULL; (position = take(round)) != NULL;)
        hand_in(round,
                review_position_advance(position, &worker, &error) == STATUS_OK ? NULL : &error);
    pentad_engine_free(worker.engine);
    return NULL;
}

Status review_jobs_run(ReviewJobs *jobs, ReviewedPosition *const *positions, int32_t count,
                             Error *error) {
    Round round = {.jobs = jobs,
                   .positions = positions,
                   .count = count,
                   .total = jobs->done + count,
                   .lock = PTHREAD_MUTEX_INITIALIZER};
    const int32_t helpers = min32(min32(jobs->request->jobs, REVIEW_MAX_JOBS), count) - 1;
    pthread_t threads[REVIEW_MAX_JOBS];
    int32_t started = 0; /* fewer than were asked for find the same, only later */
    while (started < helpers && pthread_create(&threads[started], NULL, work, &round) == 0)
        started++;
    (void)work(&round);
    for (int32_t i = 0; i < started; i++)
        (void)pthread_join(threads[i], NULL);
    pthread_mutex_destroy(&round.lock);
    jobs->was_stopped |= round.is_stopped;
    if (round.failure.cause != STATUS_OK) *error = round.failure;
    return round.failure.cause;
}
