#include "suggest/suggest.h"

static const int16_t nothing[POINT_COUNT];

/* By the position alone. */
static void rank(Suggester *suggester, const PointSet *points) {
    const Hints *hints = &suggester->hints;
    const int16_t *favours = hints->favour ? hints->favour(hints->context, points) : nothing;
    const Board *board = suggester->board;
    const PolicyTable *policy_table = suggester->policy_table;
    const Player mover = board->state.to_move;
    const Pressure pressure = policy_pressure(board);
    const int16_t *of_pattern = policy_table->of_pattern[pressure][mover];
    const int16_t(*of_levels)[LEVEL_SLOTS] = policy_table->of_levels[pressure];
    const uint8_t *own = board->levels[mover];
    const uint8_t *other = board->levels[player_other(mover)];
    const int16_t *beside_last = policy_beside(policy_table, board, 0);
    const int16_t *beside_own = policy_beside(policy_table, board, 1);
    int32_t *next = suggester->ranked;
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(points); set_next(&walk, &point);) {
        int32_t urgency = of_levels[own[point]][other[point]] + beside_last[point] +
                          beside_own[point] + favours[point];
#pragma GCC unroll 4
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            urgency += of_pattern[board_pattern(board, point, direction)];
        *next++ = urgency * POINT_COUNT + point;
    }
    suggester->count = (int32_t)(next - suggester->ranked);
}

static void add_histories(Suggester *suggester) {
    const int16_t *history = suggester->hints.history;
    const int16_t *replies = suggester->hints.replies ? suggester->hints.replies : nothing;
    for (int32_t i = 0; i < suggester->count && history != NULL; i++) {
        const Point point = suggest_point_of(suggester->ranked[i]);
        suggester->ranked[i] += ((history[point] + replies[point]) >> HISTORY_BITS) * POINT_COUNT;
    }
}

/* Few of many moves are ever asked for, so only those near the most urgent are put in order. */
static void sort_most_urgent(Suggester *suggester, int32_t logits) {
    int32_t *ranked = suggester->ranked;
    const int32_t count = suggester->count;
    int32_t best = INT32_MIN;
    for (int32_t i = 0; i < count; i++)
        best = max32(best, ranked[i]);
    int32_t band[POINT_COUNT];
    int32_t inside = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t rank = band[inside] = ranked[i];
        ranked[i - inside] = rank;
        inside += rank > best - logits * URGENCY_PER_LOGIT * POINT_COUNT;
    }
    for (int32_t i = 0; i < inside; i++) {
        int32_t higher = 0;
        for (int32_t j = 0; j < inside; j++)
            higher += band[j] > band[i];
        ranked[count - 1 - higher] = band[i];
    }
    suggester->sorted = inside;
}

static int32_t urgency_of(int32_t rank) {
    return (rank - suggest_point_of(rank)) / POINT_COUNT;
}

/* Sorting takes the square of the number sorted, so among many moves the list reaches less far. */
Shortlist suggest_shortlist(Suggester *suggester) {
    enum { MANY = 2 * SHORTLIST_LENGTH, LOGITS_AMONG_MANY = 4, LOGITS = 7 };
    PointSet points = suggester->waiting;
    if (suggester->hints.first != POINT_NONE) set_add(&points, suggester->hints.first);
    rank(suggester, &points);
    sort_most_urgent(suggester, suggester->count > MANY ? LOGITS_AMONG_MANY : LOGITS);
    const int32_t *best = &suggester->ranked[suggester->count - 1];
    Shortlist list = {(int16_t)urgency_of(*best), {0}};
    for (int32_t i = 0; i < SHORTLIST_LENGTH; i++)
        list.moves[i] = POINT_NONE;
    for (int32_t i = 0; i < min32(suggester->sorted, SHORTLIST_LENGTH); i++)
        list.moves[i] =
            (uint16_t)((list.top - urgency_of(best[-i])) / SHORTFALL_GRAIN * POINT_COUNT +
                       suggest_point_of(best[-i]));
    suggester->count = suggester->sorted = 0;
    return list;
}

static void rank_shortlist(Suggester *suggester) {
    const Shortlist list = suggester->hints.shortlist(suggester->hints.context, suggester);
    suggester->top = list.top * POINT_COUNT;
    for (int32_t i = 0; i < SHORTLIST_LENGTH && list.moves[i] != POINT_NONE; i++) {
        const Point point = list.moves[i] % POINT_COUNT;
        const int32_t urgency = list.top - list.moves[i] / POINT_COUNT * SHORTFALL_GRAIN;
        suggester->ranked[suggester->count] = urgency * POINT_COUNT + point;
        suggester->count += set_has(&suggester->waiting, point);
        set_remove(&suggester->waiting, point);
    }
}

static void rank_levels(Suggester *suggester) {
    PointSet points = suggester->waiting;
    set_keep_only(&suggester->waiting, &suggester->board->at_level[PLAYER_1][LEVEL_NONE]);
    set_keep_only(&suggester->waiting, &suggester->board->at_level[PLAYER_2][LEVEL_NONE]);
    set_remove_all(&points, &suggester->waiting);
    if (!set_is_empty(&points)) rank(suggester, &points);
}

static void open_stage(Suggester *suggester) {
    const bool is_first = suggester->stage == STAGE_URGENT;
    suggester->stage = STAGE_REST;
    if (is_first && !suggester->hints.mix_quiet) {
        rank_levels(suggester);
    } else if (is_first && suggester->hints.shortlist != NULL) {
        rank_shortlist(suggester);
    } else {
        rank(suggester, &suggester->waiting);
        suggester->stage = STAGE_DONE;
    }
    add_histories(suggester);
}

static Point take_most_urgent(Suggester *suggester) {
    enum { LOGITS = 3 };
    if (suggester->sorted == 0) sort_most_urgent(suggester, LOGITS);
    suggester->sorted--;
    const int32_t best = suggester->ranked[--suggester->count];
    suggester->top = max32(suggester->top, best);
    suggester->shortfall = (suggester->top - best) / POINT_COUNT;
    return suggest_point_of(best);
}

bool suggest_next(Suggester *suggester, Point *point) {
    if (suggester->stage == STAGE_HINT) {
        suggester->stage = STAGE_URGENT;
        *point = suggester->hints.first;
        if (set_has(&suggester->waiting, *point)) {
            set_remove(&suggester->waiting, *point);
            return true;
        }
        suggester->hints.first = POINT_NONE;
    }
    while (suggester->count == 0) {
        if (suggester->stage == STAGE_DONE || set_is_empty(&suggester->waiting)) return false;
        open_stage(suggester);
    }
    *point = take_most_urgent(suggester);
    return true;
}
