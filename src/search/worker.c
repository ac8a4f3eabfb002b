#include "search/worker.h"

#include "base/clock.h"

/* Every thread watches the limits, for the leader may be waiting for a processor. */
static bool must_stop(const Worker *worker, uint64_t nodes) {
    const Shared *shared = worker->shared;
    const Limits *limits = &shared->config.limits;
    const SearchRequest *request = shared->request;
    return nodes >= (uint64_t)limits->nodes ||
           (limits->time_ns != UNLIMITED &&
            clock_wall_ns() - shared->start_ns >= limits->time_ns) ||
           (worker->index == 0 && request->should_stop != NULL &&
            request->should_stop(request->context));
}

void worker_poll(Worker *worker) {
    enum { NODES_PER_POLL = 256 };
    Shared *shared = worker->shared;
    const uint64_t news = worker->nodes - worker->nodes_told;
    const uint64_t nodes = atomic_fetch_add(&shared->nodes, news) + news;
    worker->nodes_told = worker->nodes;
    if (!worker->stopped && must_stop(worker, nodes)) shared->stop = true;
    worker->stopped = shared->stop;
    const int64_t left = shared->config.limits.nodes - (int64_t)nodes;
    worker->next_poll = worker->nodes + (uint64_t)max64(min64(left, NODES_PER_POLL), 1);
}
