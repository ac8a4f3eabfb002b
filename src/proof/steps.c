#include "proof/steps.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/pages.h"
#include "base/rng.h"

enum {
    REPLIES_PER_STEP = 6,
    INDEX_PER_STEP = 2,
    BYTES_PER_STEP =
        sizeof(Step) + REPLIES_PER_STEP * sizeof(Reply) + INDEX_PER_STEP * sizeof(StepId),
    FIRST_INDEX_SIZE = 256,
};

size_t steps_bytes_for(size_t step_count, size_t reply_count) {
    return (step_count + reply_count / REPLIES_PER_STEP + FIRST_INDEX_SIZE) * BYTES_PER_STEP;
}

bool steps_open(Steps *steps, int32_t board_size, size_t bytes) {
    const size_t capacity = (size_t)min64((int64_t)(bytes / BYTES_PER_STEP), 1 << STEP_NUMBER_BITS);
    *steps =
        (Steps){.capacity = capacity, .board_size = board_size, .index_size = FIRST_INDEX_SIZE};
    mutex_open(&steps->lock);
    steps->list = pages_new_sparse(capacity * BYTES_PER_STEP);
    if (steps->list == NULL) return false;
    steps->replies = (void *)&steps->list[capacity];
    steps->index = (void *)&steps->replies[capacity * REPLIES_PER_STEP];
    return true;
}

void steps_close(Steps *steps) {
    pages_free(steps->list, steps->capacity * BYTES_PER_STEP);
    mutex_close(&steps->lock);
}

double steps_fullness(const Steps *steps) {
    return (double)max64(steps->count, (int64_t)steps->reply_count / REPLIES_PER_STEP) /
           (double)steps->capacity;
}

bool steps_are_equal(const Step *a, const Step *b) {
    return a->move == b->move && a->otherwise == b->otherwise && a->reply_count == b->reply_count &&
           a->part == b->part && (b->depth == 0 || (a->depth == b->depth && a->size == b->size)) &&
           (a->reply_count == 0 ||
            memcmp(a->replies, b->replies, (size_t)a->reply_count * sizeof(Reply)) == 0);
}

uint64_t step_hash(const Step *step) {
    uint64_t hash =
        rng_mix(((uint64_t)step->otherwise + step->part) * POINT_COUNT + (uint64_t)step->move);
    for (int32_t i = 0; i < step->reply_count; i++)
        hash = rng_mix(hash + (uint64_t)step->replies[i].next * POINT_COUNT +
                       (uint64_t)step->replies[i].point);
    return hash;
}

/* Where an equal step is in the index, or else a free place. */
static StepId *place_of_step(const Steps *steps, const Step *step) {
    size_t i = scale_down(step_hash(step), steps->index_size);
    while (steps->index[i] != NO_STEP && !steps_are_equal(steps_get(steps, steps->index[i]), step))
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

static void add_to_measures(Step *step, const Step *next) {
    step->depth = (uint16_t)clamp32(next->depth + 1, step->depth, UINT16_MAX);
    step->size += next->size;
    for (int32_t i = 0; i < STEP_SKETCH_SIZE; i++)
        step->sketch[i] = (uint8_t)max32(step->sketch[i], next->sketch[i]);
}

static float count_of_different_steps(const Step *step) {
    float sum = 0;
    for (int32_t i = 0; i < STEP_SKETCH_SIZE; i++)
        sum += 1 / (float)(UINT64_C(1) << step->sketch[i]);
    return 0.63F * STEP_SKETCH_SIZE * STEP_SKETCH_SIZE / sum;
}

/* `otherwise` is played after a pass and after some replies, and a common answer once. That count
 * explodes where many orders of moves lead to one position, so it is bounded by the number of
 * different steps. */
static void measure(const Steps *steps, Step *step) {
    enum { RECENT = 61, MOST_PLAYS_OF_A_STEP = 100 };
    const uint64_t hash = step_hash(step);
    const Step *otherwise = steps_get(steps, step->otherwise);
    StepId recent[RECENT] = {NO_STEP};
    memset(step->sketch, 0, sizeof step->sketch);
    step->sketch[hash % STEP_SKETCH_SIZE] = (uint8_t)(1 + lowest_bit(hash >> 32 | 1U << 31));
    step->size = 1 + otherwise->size;
    add_to_measures(step, otherwise);
    for (int32_t i = 0; i < step->reply_count; i++) {
        const StepId next = step->replies[i].next;
        if (recent[next % RECENT] != next) add_to_measures(step, steps_get(steps, next));
        recent[next % RECENT] = next;
    }
    const float most = MOST_PLAYS_OF_A_STEP * count_of_different_steps(step);
    if (step->size > most) step->size = most;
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
    if (step.depth == 0) measure(steps, &step);
    steps->reply_count += count;
    steps->list[++steps->count] = step;
    *place_of_step(steps, &step) = steps->count;
    return steps->count;
}

StepId steps_add(Steps *steps, Step step) {
    mutex_lock(&steps->lock);
    StepId id = *place_of_step(steps, &step);
    if (id == NO_STEP) id = steps_append(steps, step);
    mutex_unlock(&steps->lock);
    return id;
}

void steps_want_all_below(const Steps *steps, StepId *numbers) {
    for (StepId id = steps->count; id != NO_STEP; id--) {
        if (numbers[id] == 0) continue;
        const Step *step = steps_get(steps, id);
        numbers[step_number(step->otherwise)] = 1;
        for (int32_t i = 0; i < step->reply_count; i++)
            numbers[step_number(step->replies[i].next)] = 1;
    }
    numbers[NO_STEP] = NO_STEP;
}

static Step renumber(Step step, const StepId *numbers, Reply replies[POINT_COUNT]) {
    for (int32_t i = 0; i < step.reply_count; i++)
        replies[i] = (Reply){step.replies[i].point, step_renumbered(step.replies[i].next, numbers)};
    step.replies = replies;
    step.otherwise = step_renumbered(step.otherwise, numbers);
    return step;
}

/* A step never moves to a later place, so none is overwritten before it is read. */
void steps_compact(Steps *steps, StepId *numbers) {
    const StepId count = steps->count;
    steps_want_all_below(steps, numbers);
    steps->count = 0;
    steps->reply_count = 0;
    memset(steps->index, 0, steps->index_size * sizeof *steps->index);
    for (StepId id = 1; id <= count; id++) {
        Reply replies[POINT_COUNT];
        if (numbers[id] != 0)
            numbers[id] = steps_append(steps, renumber(steps->list[id], numbers, replies));
    }
}

StepId steps_import(Steps *steps, const Steps *from, StepId first) {
    StepId *numbers = calloc((size_t)from->count + 1, sizeof *numbers);
    if (numbers == NULL) return NO_STEP;
    numbers[step_number(first)] = 1;
    steps_want_all_below(from, numbers);
    bool has_room = true;
    for (StepId id = 1; id <= step_number(first) && has_room; id++) {
        Reply replies[POINT_COUNT];
        if (numbers[id] == 0) continue;
        numbers[id] = steps_add(steps, renumber(from->list[id], numbers, replies));
        has_room = numbers[id] != NO_STEP;
    }
    const StepId imported = has_room ? step_renumbered(first, numbers) : NO_STEP;
    free(numbers);
    return imported;
}

static int compare_replies(const void *a, const void *b) {
    return ((const Reply *)a)->point - ((const Reply *)b)->point;
}

/* `numbers` has an entry for each image of each step, by image_index. */
static size_t image_index(StepId id) {
    return (size_t)step_number(id) * SYMMETRY_COUNT + step_symmetry(id);
}

static StepId add_upright(Steps *steps, StepView view, const StepId *numbers) {
    Reply replies[POINT_COUNT];
    const Step step = {view_move(view), numbers[image_index(view_otherwise(view))],
                       view.stored->reply_count, replies, .part = view.stored->part};
    for (int32_t i = 0; i < step.reply_count; i++) {
        replies[i] = view_reply(view, i);
        replies[i].next = numbers[image_index(replies[i].next)];
    }
    if (view.symmetry != 0)
        qsort(replies, (size_t)step.reply_count, sizeof *replies, compare_replies);
    return steps_add(steps, step);
}

static StepView view_of_image(const Steps *steps, size_t index) {
    return steps_view(steps, step_turned((StepId)(index / SYMMETRY_COUNT), index % SYMMETRY_COUNT));
}

StepId steps_import_upright(Steps *steps, const Steps *from, StepId first) {
    const size_t last = image_index(first);
    StepId *numbers = calloc(last + 1, sizeof *numbers);
    if (numbers == NULL) return NO_STEP;
    numbers[last] = 1;
    for (size_t index = last; index >= SYMMETRY_COUNT; index--) {
        if (numbers[index] == 0) continue;
        const StepView view = view_of_image(from, index);
        numbers[image_index(view_otherwise(view))] = 1;
        for (int32_t i = 0; i < view.stored->reply_count; i++)
            numbers[image_index(view_reply(view, i).next)] = 1;
    }
    numbers[NO_STEP] = NO_STEP;
    StepId added = first;
    for (size_t index = SYMMETRY_COUNT; index <= last && added != NO_STEP; index++)
        if (numbers[index] != 0)
            added = numbers[index] = add_upright(steps, view_of_image(from, index), numbers);
    free(numbers);
    return added;
}

StepId view_listed(StepView view, Point reply) {
    const Step *step = view.stored;
    if (view.symmetry != 0)
        reply = symmetry_apply(symmetry_inverse(view.symmetry), view.board_size, reply);
    int32_t low = 0;
    for (int32_t high = step->reply_count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (step->replies[middle].point < reply)
            low = middle + 1;
        else
            high = middle;
    }
    const bool is_listed = low < step->reply_count && step->replies[low].point == reply;
    return is_listed ? step_turned(step->replies[low].next, view.symmetry) : NO_STEP;
}

int32_t view_common_answers(StepView view, StepId answers[MAX_COMMON_ANSWERS]) {
    enum { SEVERAL = 3, LEAST_REPLIES = 8 };
    const Reply *replies = view.stored->replies;
    const int32_t reply_count = view.stored->reply_count;
    int32_t count = 0;
    if (reply_count < LEAST_REPLIES) return 0;
    for (int32_t i = 0; i < reply_count && count < MAX_COMMON_ANSWERS; i++) {
        int32_t earlier = 0;
        for (int32_t j = 0; j < i; j++)
            earlier += replies[j].next == replies[i].next;
        if (earlier == SEVERAL - 1 && replies[i].next != view.stored->otherwise)
            answers[count++] = step_turned(replies[i].next, view.symmetry);
    }
    return count;
}

/* The reply itself comes last, so that it keeps its answer unturned. */
void answers_spread(SymmetrySet symmetries, int32_t board_size, Reply reply,
                    StepId answers[POINT_COUNT]) {
    for (Symmetry symmetry = SYMMETRY_COUNT; symmetry-- > 0;)
        if (symmetries >> symmetry & 1U)
            answers[symmetry_apply(symmetry, board_size, reply.point)] =
                step_turned(reply.next, symmetry);
}

Step step_of_answers(Point move, StepId otherwise, const StepId answers[POINT_COUNT],
                     Reply replies[POINT_COUNT]) {
    Step step = {move, otherwise, .replies = replies};
    for (Point point = 0; point < POINT_COUNT; point++)
        if (answers[point] != NO_STEP && answers[point] != otherwise)
            replies[step.reply_count++] = (Reply){point, answers[point]};
    return step;
}
