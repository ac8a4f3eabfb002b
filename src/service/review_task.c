/* review_task.c: a review of the moves that a request names. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "output/review_json.h"
#include "service/endpoints.h"
#include "service/limits.h"
#include "service/request_position.h"

typedef struct {
    Task task;
    Record record;
    char nodes[24];
    int64_t deadline_ns;
} Reviewing;

static void release(Task *task) {
    free(task);
}

static void send_progress(int32_t done, int32_t total, void *context) {
    const Reviewing *reviewing = context;
    stream_send(reviewing->task.stream,
                json_pack("{si si sb}", "searched", done, "total", total, "done", false));
}

static bool should_stop(void *context) {
    const Reviewing *reviewing = context;
    return stream_is_cancelled(reviewing->task.stream) || clock_wall_ns() > reviewing->deadline_ns;
}

static Status run(Task *task, Error *error) {
    Reviewing *reviewing = (Reviewing *)task;
    reviewing->deadline_ns = clock_wall_ns() + (int64_t)MOST_REVIEW_MS * NS_PER_MS;
    Setting limit = {"nodes", reviewing->nodes, .is_foreign = false};
    const SettingList settings = {&limit, 1};
    const ReviewRequest request = {&settings, .jobs = 1, send_progress, should_stop, reviewing};
    Review *review = review_new(&reviewing->record, &request, error);
    if (review == NULL) return error->cause;
    stream_send(task->stream, json_with_field(review_json(review), "done", json_true()));
    review_free(review);
    return STATUS_OK;
}

Status endpoint_review(Call *call, Answer *answer, Error *error) {
    Reviewing *reviewing = calloc(1, sizeof *reviewing);
    if (reviewing == NULL) return error_no_memory(error);
    reviewing->task = (Task){.run = run, .release = release};
    answer->task = &reviewing->task;
    int64_t nodes = strtoll(REVIEW_DEFAULT_NODES, NULL, 10);
    fields_integer(&call->fields, "nodes", 1, MOST_REVIEW_NODES, &nodes);
    (void)snprintf(reviewing->nodes, sizeof reviewing->nodes, "%" PRId64, nodes);
    return request_read_position(&reviewing->record, &call->fields);
}
