#include "proof/steps.h"

#include <string.h>

#include "base/numbers.h"
#include "base/pages.h"
#include "base/rng.h"

enum {
    REPLIES_PER_STEP = 4,
    INDEX_PER_STEP = 2,
    BYTES_PER_STEP =
        sizeof(Step) + REPLIES_PER_STEP * sizeof(Reply) + INDEX_PER_STEP * sizeof(StepId),
    FIRST_INDEX_SIZE = 256,
};

size_t steps_bytes_for(size_t step_count, size_t reply_count) {
    return (step_count + reply_count / REPLIES_PER_STEP + FIRST_INDEX_SIZE) * BYTES_PER_STEP;
}

bool steps_open(Steps *steps, size_t bytes) {
    const size_t capacity = (size_t)min64((int64_t)(bytes / BYTES_PER_STEP), INT32_MAX);
    *steps = (Steps){.capacity = capacity, .index_size = FIRST_INDEX_SIZE};
    (void)pthread_mutex_init(&steps->lock, NULL);
    steps->list = pages_new_sparse(capacity * BYTES_PER_STEP);
    if (steps->list == NULL) return false;
    steps->replies = (void *)&steps->list[capacity];
    steps->index = (void *)&steps->replies[capacity * REPLIES_PER_STEP];
    return true;
}

void steps_close(Steps *steps) {
    pages_free(steps->list, steps->capacity * BYTES_PER_STEP);
    (void)pthread_mutex_destroy(&steps->lock);
}

static bool are_equal(const Step *a, const Step *b) {
    return a->move == b->move && a->otherwise == b->otherwise && a->reply_count == b->reply_count &&
           (a->reply_count == 0 ||
            memcmp(a->replies, b->replies, (size_t)a->reply_count * sizeof(Reply)) == 0);
}

/* Where an equal step is in the index, or else a free place. */
static StepId *place_of_step(const Steps *steps, const Step *step) {
    uint64_t hash = rng_mix((uint64_t)step->otherwise * POINT_COUNT + (uint64_t)step->move);
    for (const Reply *reply = step->replies; reply != step->replies + step->reply_count; reply++)
        hash = rng_mix(hash + (uint64_t)reply->next * POINT_COUNT + (uint64_t)reply->point);
    size_t i = scale_down(hash, steps->index_size);
    while (steps->index[i] != NO_STEP && !are_equal(steps_get(steps, steps->index[i]), step))
        i = (i + 1) % steps->index_size;
    return &steps->index[i];
}

static void grow_index(Steps *steps) {
    steps->index_size =
        (size_t)min64((int64_t)steps->index_size * 4, (int64_t)steps->capacity * INDEX_PER_STEP);
    memset(steps->index, 0, steps->index_size * sizeof *steps->index);
    for (StepId id = 1; id <= steps->count; id++)
        *place_of_step(steps, steps_get(steps, id)) = id;
}

StepId steps_append(Steps *steps, Step step) {
    const size_t count = (size_t)step.reply_count;
    if (steps->count + 2 > steps->capacity ||
        steps->reply_count + count > steps->capacity * REPLIES_PER_STEP)
        return NO_STEP;
    if ((size_t)steps->count * INDEX_PER_STEP >= steps->index_size) grow_index(steps);
    Reply *replies = &steps->replies[steps->reply_count];
    if (count > 0) memcpy(replies, step.replies, count * sizeof *replies);
    step.replies = replies;
    steps->reply_count += count;
    steps->list[++steps->count] = step;
    *place_of_step(steps, &step) = steps->count;
    return steps->count;
}

StepId steps_add(Steps *steps, Step step) {
    (void)pthread_mutex_lock(&steps->lock);
    if (step.replies == NULL) step.replies = steps->replies;
    StepId id = *place_of_step(steps, &step);
    if (id == NO_STEP) id = steps_append(steps, step);
    (void)pthread_mutex_unlock(&steps->lock);
    return id;
}

StepId step_listed(const Step *step, Point reply) {
    int32_t low = 0;
    for (int32_t high = step->reply_count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (step->replies[middle].point < reply)
            low = middle + 1;
        else
            high = middle;
    }
    const bool is_listed = low < step->reply_count && step->replies[low].point == reply;
    return is_listed ? step->replies[low].next : NO_STEP;
}
