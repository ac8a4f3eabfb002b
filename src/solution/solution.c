#include "solution/solution.h"

#include <stdlib.h>
#include <string.h>

#include "base/key_map.h"

const char solution_magic[] = "PentadSo";

Referee solution_position_at(const SolutionStart *start, int32_t ply) {
    Referee position = referee_start(start->rules);
    while (position.ply < ply)
        referee_play(&position, start->moves[position.ply]);
    return position;
}

uint32_t solution_word(const uint8_t *bytes, size_t place) {
    uint32_t word = 0;
    for (size_t i = SOLUTION_WORD; i-- > 0;)
        word = word << 8 | bytes[place * SOLUTION_WORD + i];
    return word;
}

uint32_t solution_checksum(const uint8_t *bytes, size_t size) {
    uint64_t hash = 0;
    for (size_t place = SOLUTION_AT_CHECKSUM + 1; place < size / SOLUTION_WORD; place++)
        hash = key_fold(hash, solution_word(bytes, place));
    return (uint32_t)hash;
}

/* Takes a field from the low end of a word. */
static uint32_t take(uint32_t *word, int32_t bits) {
    const uint32_t field = *word % (1U << bits);
    *word >>= bits;
    return field;
}

Step solution_step(const Solution *solution, StepId id, Reply replies[POINT_COUNT]) {
    uint32_t head = solution_word(solution->bytes, step_number(id));
    Step step = {.move = (Point)take(&head, SOLUTION_POINT_BITS), .replies = replies};
    const uint32_t count = take(&head, SOLUTION_COUNT_BITS);
    step.depth = (uint16_t)take(&head, SOLUTION_DEPTH_BITS);
    step.size = (float)(1U << head);
    for (uint32_t i = 1; i <= count; i++) {
        uint32_t word = solution_word(solution->bytes, step_number(id) + i);
        const Point point = (Point)take(&word, SOLUTION_POINT_BITS);
        const Symmetry symmetry = take(&word, SOLUTION_SYMMETRY_BITS);
        if (point == POINT_NONE)
            step.otherwise = step_turned(word, symmetry);
        else
            replies[step.reply_count++] = (Reply){point, step_turned(word, symmetry)};
    }
    return step;
}

size_t solution_step_words(const Solution *solution, StepId id) {
    uint32_t head = solution_word(solution->bytes, step_number(id)) >> SOLUTION_POINT_BITS;
    return 1 + take(&head, SOLUTION_COUNT_BITS);
}

static Status damaged(Error *error, size_t place, const char *cause) {
    return error_set(error, STATUS_VALUE, "the solution is damaged at byte %zu: %s",
                     place * SOLUTION_WORD, cause);
}

static bool is_on_board(Rules rules, uint32_t point) {
    return point < POINT_COUNT &&
           rules_on_board(rules, point_x((Point)point), point_y((Point)point));
}

static Status read_start(SolutionStart *start, const uint8_t *bytes, size_t length, Error *error) {
    char variant[SOLUTION_NAME_SIZE + 1] = "";
    char opening[SOLUTION_NAME_SIZE + 1] = "";
    memcpy(variant, &bytes[SOLUTION_AT_VARIANT * SOLUTION_WORD], SOLUTION_NAME_SIZE);
    memcpy(opening, &bytes[SOLUTION_AT_OPENING * SOLUTION_WORD], SOLUTION_NAME_SIZE);
    if (rules_parse(variant, solution_word(bytes, SOLUTION_AT_SIZE), opening, &start->rules,
                    error) != STATUS_OK)
        return damaged(error, SOLUTION_AT_VARIANT, "its rules are unknown");
    const uint32_t count = solution_word(bytes, SOLUTION_AT_MOVE_COUNT);
    if (count < 1 || count > MAX_SOLUTION_MOVES || SOLUTION_AT_MOVES + count >= length)
        return damaged(error, SOLUTION_AT_MOVE_COUNT, "the number of first moves is wrong");
    Referee position = referee_start(start->rules);
    for (start->count = 0; start->count < (int32_t)count; start->count++) {
        const size_t place = SOLUTION_AT_MOVES + (size_t)start->count;
        const uint32_t move = solution_word(bytes, place);
        if (!is_on_board(start->rules, move) || !referee_is_legal(&position, (Point)move))
            return damaged(error, place, "a first move is not legal");
        referee_play(&position, start->moves[start->count] = (Point)move);
    }
    return referee_is_over(&position) ? damaged(error, SOLUTION_AT_MOVES, "the game is over")
                                      : STATUS_OK;
}

Status solution_open_trusted(Solution *solution, const uint8_t *bytes, size_t size, Error *error) {
    if (size < SOLUTION_AT_MOVES * SOLUTION_WORD ||
        memcmp(bytes, solution_magic, strlen(solution_magic)) != 0)
        return error_set(error, STATUS_VALUE, "it is not a solution");
    const uint32_t version = solution_word(bytes, SOLUTION_AT_VERSION);
    if (version != SOLUTION_VERSION)
        return error_set(error, STATUS_VALUE, "this release reads solutions of version %d, not %u",
                         SOLUTION_VERSION, version);
    if (size > MAX_SOLUTION_BYTES ||
        size != (size_t)solution_word(bytes, SOLUTION_AT_LENGTH) * SOLUTION_WORD)
        return damaged(error, SOLUTION_AT_LENGTH, "the file has the wrong length");
    *solution = (Solution){bytes, .first = solution_word(bytes, SOLUTION_AT_FIRST_STEP)};
    return read_start(&solution->start, bytes, size / SOLUTION_WORD, error);
}

/* Returns the place after the step, or 0 if it is wrong. `is_step` has the earlier steps. */
static size_t check_step(const Solution *solution, size_t place, size_t length,
                         const bool *is_step) {
    uint32_t head = solution_word(solution->bytes, place);
    const uint32_t move = take(&head, SOLUTION_POINT_BITS);
    const size_t end = place + 1 + take(&head, SOLUTION_COUNT_BITS);
    if (end > length || !is_on_board(solution->start.rules, move) ||
        take(&head, SOLUTION_DEPTH_BITS) == 0)
        return 0;
    for (Point last = -1; ++place < end;) {
        uint32_t word = solution_word(solution->bytes, place);
        const Point point = (Point)take(&word, SOLUTION_POINT_BITS);
        (void)take(&word, SOLUTION_SYMMETRY_BITS);
        if (point <= last || (word != NO_STEP && (word >= length || !is_step[word])) ||
            (point != POINT_NONE && !is_on_board(solution->start.rules, (uint32_t)point)))
            return 0;
        last = point;
    }
    return end;
}

Status solution_open(Solution *solution, const uint8_t *bytes, size_t size, Error *error) {
    if (solution_open_trusted(solution, bytes, size, error) != STATUS_OK) return error->cause;
    if (solution_checksum(bytes, size) != solution_word(bytes, SOLUTION_AT_CHECKSUM))
        return damaged(error, SOLUTION_AT_CHECKSUM, "the checksum is wrong");
    const size_t length = size / SOLUTION_WORD;
    bool *is_step = calloc(length, sizeof *is_step);
    if (is_step == NULL) return error_no_memory(error);
    size_t place = 0;
    size_t next = SOLUTION_AT_MOVES + (size_t)solution->start.count;
    while (next != 0 && next < length) {
        place = next;
        next = check_step(solution, place, length, is_step);
        is_step[place] = true;
    }
    free(is_step);
    if (next == 0) return damaged(error, place, "a step is wrong");
    return solution->first == place
               ? STATUS_OK
               : damaged(error, SOLUTION_AT_FIRST_STEP, "the first step is wrong");
}
