#include "search/iterate.h"

#include <string.h>

#include "base/clock.h"
#include "search/baseline.h"
#include "search/root.h"

/* Half the helpers stay a ply ahead of the leader, so that the threads do different work. */
static void *help(void *argument) {
    Worker *worker = argument;
    for (int32_t depth = 1; !worker->stopped && depth <= MAX_DEPTH; depth++) {
        depth = clamp32(worker->shared->depth + worker->index % 2, depth, MAX_DEPTH);
        root_iterate(worker, depth);
    }
    worker_poll(worker);
    return NULL;
}

static void restore_line(const Shared *shared, SearchLine *line) {
    Point images[SYMMETRY_COUNT];
    line->twin_count = symmetries_images(shared->symmetries, shared->image.position.rules.size,
                                         line->moves[0], images) -
                       1;
    memcpy(line->twins, &images[1], (size_t)line->twin_count * sizeof *images);
    image_restore_line(&shared->image, line);
}

static void update_result(Certifier *certifier, SearchLine *lines, SearchResult *result) {
    Worker *leader = certifier->worker;
    certify_lines(certifier, lines);
    for (int32_t i = 0; i < leader->root.line_count; i++)
        restore_line(leader->shared, &lines[i]);
    worker_poll(leader);
    result->nodes = leader->shared->nodes;
    result->time_ns = clock_wall_ns() - leader->shared->start_ns;
    result->line_count = leader->root.line_count;
    result->lines = lines;
}

/* On a game clock, time saved is time gained. `fall` is that of the score in the last iteration. */
static bool has_spent_enough(const Worker *leader, Score fall) {
    const Shared *shared = leader->shared;
    const Limits *limits = &shared->config.limits;
    if (shared->config.only_advises && score_is_win(leader->root.lines[0].score)) return true;
    return limits->enough_ns != UNLIMITED &&
           (leader->root.suggested == 1 ||
            clock_wall_ns() - shared->start_ns >= limits_enough_after(limits, fall));
}

/* A ply adds so few nodes that an iteration for each would mostly walk the last one's tree again.
 * But a caller that watches is told of every depth, and a search that can be repeated must not
 * depend on whether it is watched. */
static int32_t next_depth(const Worker *leader, int32_t depth) {
    enum { LAST_SINGLE = 5 };
    const Limits *limits = &leader->shared->config.limits;
    const bool may_skip = depth >= LAST_SINGLE && leader->shared->request->on_progress == NULL &&
                          limits->depth == MAX_DEPTH && limits->nodes == UNLIMITED;
    return depth + (may_skip ? max32(leader->parameters.stride, 1) : 1);
}

static void lead(Certifier *certifier, SearchLine *lines, SearchResult *result) {
    Worker *leader = certifier->worker;
    Shared *shared = leader->shared;
    const SearchRequest *request = shared->request;
    for (int32_t depth = 1; depth <= shared->config.limits.depth;
         depth = next_depth(leader, depth)) {
        shared->depth = depth;
        const Score before = leader->root.lines[0].score;
        root_iterate(leader, depth);
        if (leader->stopped) return;
        result->depth = depth;
        certify_round(certifier, depth == shared->config.limits.depth);
        if (request->on_progress != NULL) {
            update_result(certifier, lines, result);
            request->on_progress(result, request->context);
        }
        if (certify_is_done(certifier) ||
            has_spent_enough(leader, before - leader->root.lines[0].score))
            return;
    }
}

static int32_t start_helpers(Worker *const *workers, int32_t threads) {
    int32_t started = 1;
    while (started < threads && thread_start(&workers[started]->thread, help, workers[started]))
        started++;
    return started;
}

Status iterate_run(Worker *const *workers, Certifier *certifier, SearchLine *lines,
                   SearchResult *result, Error *error) {
    Shared *shared = workers[0]->shared;
    *result = (SearchResult){0};
    if (baseline_plays(shared->config.player_kind)) {
        baseline_choose(workers[0]);
    } else {
        const int32_t started = start_helpers(workers, shared->config.threads);
        if (started == shared->config.threads) lead(certifier, lines, result);
        shared->stop = true;
        for (int32_t i = 1; i < started; i++)
            thread_join(workers[i]->thread);
        if (started < shared->config.threads)
            return error_set(error, STATUS_MEMORY, "cannot start %d threads",
                             shared->config.threads);
    }
    update_result(certifier, lines, result);
    return STATUS_OK;
}
