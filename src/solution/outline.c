#include "solution/outline.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum {
    LEAST_SIZE = 256, /* of a step that is worth keeping */
    MOST_STEPS_OF_A_REPLY = 1 << 17,
    MOST_STEPS = 1 << 24,
};

static bool open_steps(Steps *steps, const SolutionStart *start) {
    return steps_open(steps, start->rules.size, steps_bytes_for(MOST_STEPS, 0));
}

Status outline_open(Outline *outline, const SolutionStart *start, Error *error) {
    *outline = (Outline){.start = *start};
    return open_steps(&outline->steps, start) ? STATUS_OK : error_no_memory(error);
}

void outline_close(Outline *outline) {
    steps_close(&outline->steps);
}

/* The logarithm, rounded down. */
static int32_t size_class(float size) {
    return highest_bit(size < (float)INT32_MAX ? (uint32_t)size : UINT32_MAX);
}

/* Adds a step, without the answers that `numbers` has no step for. */
static StepId add_trimmed(Steps *steps, Step step, const StepId *numbers) {
    Reply replies[POINT_COUNT];
    int32_t count = 0;
    step.otherwise = step_renumbered(step.otherwise, numbers);
    const StepId easy =
        step.otherwise != NO_STEP ? steps_add(steps, (Step){.move = POINT_NONE}) : NO_STEP;
    for (int32_t i = 0; i < step.reply_count; i++) {
        const StepId next = step_renumbered(step.replies[i].next, numbers);
        replies[count] = (Reply){step.replies[i].point, next != NO_STEP ? next : easy};
        count += replies[count].next != NO_STEP;
    }
    step.replies = replies;
    step.reply_count = count;
    step.size = (float)(1U << size_class(step.size));
    return steps_add(steps, step);
}

static size_t words_of(const Step *step) {
    return 1 + (size_t)step->reply_count + (step->otherwise != NO_STEP);
}

Status outline_open_solution(Outline *outline, const Solution *solution, StepId *id, Error *error) {
    if (outline_open(outline, &solution->start, error) != STATUS_OK) return error->cause;
    StepId *numbers = calloc((size_t)solution->first + 1, sizeof *numbers);
    if (numbers == NULL) return error_no_memory(error);
    Reply replies[POINT_COUNT];
    Step step = {0};
    for (size_t place = SOLUTION_AT_MOVES + (size_t)solution->start.count; place <= solution->first;
         place += solution_step_words(solution, (StepId)place)) {
        step = solution_step(solution, (StepId)place, replies);
        numbers[place] = add_trimmed(&outline->steps, step, numbers);
    }
    for (int32_t i = 0; i < step.reply_count; i++)
        outline->answers[replies[i].point] = step_renumbered(replies[i].next, numbers);
    if (id != NULL) *id = step_renumbered(*id, numbers);
    free(numbers);
    return STATUS_OK;
}

/* Copies the `count` strategies, with only their first steps and those of at least `least` size,
 * and gives each its new id. Returns false if there is no room. */
static bool copy_large(Steps *steps, const Steps *from, float least, StepId *firsts,
                       int32_t count) {
    StepId *numbers = calloc((size_t)from->count + 1, sizeof *numbers);
    if (numbers == NULL) return false;
    for (int32_t i = 0; i < count; i++)
        numbers[step_number(firsts[i])] = 1;
    steps_want_all_below(from, numbers);
    bool has_room = true;
    for (StepId id = 1; id <= from->count && has_room; id++) {
        if (steps_get(from, id)->size < least) numbers[id] = NO_STEP;
        if (numbers[id] == NO_STEP) continue;
        numbers[id] = add_trimmed(steps, *steps_get(from, id), numbers);
        has_room = numbers[id] != NO_STEP;
    }
    for (int32_t i = 0; i < count && has_room; i++) {
        if (firsts[i] == NO_STEP) continue;
        firsts[i] = step_turned(add_trimmed(steps, *steps_get(from, firsts[i]), numbers),
                                step_symmetry(firsts[i]));
        has_room = firsts[i] != NO_STEP;
    }
    free(numbers);
    return has_room;
}

static float least_size_to_keep(const Steps *steps) {
    for (uint64_t least = LEAST_SIZE;; least *= 2) {
        size_t count = 0;
        for (StepId id = 1; id <= steps->count; id++)
            count += steps_get(steps, id)->size >= (float)least;
        if (count <= MOST_STEPS_OF_A_REPLY) return (float)least;
    }
}

Status outline_add(Outline *outline, Point reply, const Steps *steps, StepId first, Error *error) {
    if (!copy_large(&outline->steps, steps, least_size_to_keep(steps), &first, 1))
        return error_no_memory(error);
    const Referee position = solution_position_at(&outline->start, outline->start.count);
    answers_spread(symmetries_of(&position), position.rules.size, (Reply){reply, first},
                   outline->answers);
    return STATUS_OK;
}

/* ---- Writing ---- */

static void put_word(Buffer *file, size_t place, size_t word) {
    for (size_t i = 0; i < SOLUTION_WORD; i++)
        file->bytes[place * SOLUTION_WORD + i] = (char)(uint8_t)(word >> 8 * i);
}

static size_t reply_word(Point point, StepId place) {
    const size_t rest = (size_t)step_number(place) << SOLUTION_SYMMETRY_BITS | step_symmetry(place);
    return rest << SOLUTION_POINT_BITS | (size_t)point;
}

static void put_step(Buffer *file, size_t place, const Step *step, const StepId *places) {
    size_t head = (size_t)size_class(step->size);
    head = head << SOLUTION_DEPTH_BITS | step->depth;
    head = head << SOLUTION_COUNT_BITS | (words_of(step) - 1);
    put_word(file, place++, head << SOLUTION_POINT_BITS | (size_t)step->move);
    for (const Reply *reply = step->replies; reply < step->replies + step->reply_count; reply++)
        put_word(file, place++, reply_word(reply->point, step_renumbered(reply->next, places)));
    if (step->otherwise != NO_STEP)
        put_word(file, place, reply_word(POINT_NONE, step_renumbered(step->otherwise, places)));
}

static void put_header(Buffer *file, const SolutionStart *start, StepId first) {
    const char *variant = rules_variant(start->rules)->name;
    const char *opening = opening_name(start->rules.opening);
    memset(file->bytes, 0, SOLUTION_AT_MOVES * SOLUTION_WORD);
    memcpy(file->bytes, solution_magic, strlen(solution_magic));
    memcpy(&file->bytes[SOLUTION_AT_VARIANT * SOLUTION_WORD], variant, strlen(variant) + 1);
    memcpy(&file->bytes[SOLUTION_AT_OPENING * SOLUTION_WORD], opening, strlen(opening) + 1);
    put_word(file, SOLUTION_AT_VERSION, SOLUTION_VERSION);
    put_word(file, SOLUTION_AT_LENGTH, file->used / SOLUTION_WORD);
    put_word(file, SOLUTION_AT_SIZE, (size_t)start->rules.size);
    put_word(file, SOLUTION_AT_FIRST_STEP, first);
    put_word(file, SOLUTION_AT_MOVE_COUNT, (size_t)start->count);
    for (int32_t i = 0; i < start->count; i++)
        put_word(file, SOLUTION_AT_MOVES + (size_t)i, (size_t)start->moves[i]);
    put_word(file, SOLUTION_AT_CHECKSUM, solution_checksum((uint8_t *)file->bytes, file->used));
}

/* The last of the steps is the first to be played. Leaves the file empty if they do not fit. */
static Status put_steps(Buffer *file, const SolutionStart *start, const Steps *steps,
                        size_t most_bytes, Error *error) {
    StepId *places = calloc((size_t)steps->count + 1, sizeof *places);
    if (places == NULL) return error_no_memory(error);
    size_t length = SOLUTION_AT_MOVES + (size_t)start->count;
    for (StepId id = 1; id <= steps->count; id++) {
        if (steps_get(steps, id)->move == POINT_NONE) continue;
        places[id] = (StepId)length;
        length += words_of(steps_get(steps, id));
    }
    const bool fits = length * SOLUTION_WORD <= most_bytes;
    const Status status = fits ? buffer_reserve(file, length * SOLUTION_WORD, error) : STATUS_OK;
    if (fits && status == STATUS_OK) {
        file->used = length * SOLUTION_WORD;
        for (StepId id = 1; id <= steps->count; id++)
            if (places[id] != NO_STEP) put_step(file, places[id], steps_get(steps, id), places);
        put_header(file, start, places[steps->count]);
    }
    free(places);
    return status;
}

static Status write_large(const Outline *outline, float least, size_t most_bytes, Buffer *file,
                          Error *error) {
    const SolutionStart *start = &outline->start;
    Steps steps;
    StepId answers[POINT_COUNT];
    Reply replies[POINT_COUNT];
    memcpy(answers, outline->answers, sizeof answers);
    const bool has_room =
        open_steps(&steps, start) &&
        copy_large(&steps, &outline->steps, least, answers, POINT_COUNT) &&
        steps_append(&steps, step_of_answers(start->moves[start->count - 1], NO_STEP, answers,
                                             replies)) != NO_STEP;
    const Status status =
        has_room ? put_steps(file, start, &steps, most_bytes, error) : error_no_memory(error);
    steps_close(&steps);
    return status;
}

Status outline_write(const Outline *outline, size_t most_bytes, Buffer *file, Error *error) {
    file->used = 0;
    for (uint64_t least = LEAST_SIZE; least <= UINT64_C(1) << 32 && file->used == 0; least *= 2)
        if (write_large(outline, (float)least, most_bytes, file, error) != STATUS_OK)
            return error->cause;
    if (file->used > 0) return STATUS_OK;
    return error_set(error, STATUS_LIMIT, "not even the first moves fit in %zu bytes", most_bytes);
}
