#include "suggest/suggest.h"

#include "board/tactics.h"

PointSet suggest_nearby(const Board *board) {
    const PointSet legal = board_legal_moves(board);
    PointSet nearby = board->state.near;
    if (board->state.empty_count == board->rules.size * board->rules.size)
        set_add(&nearby, rules_centre(board->rules));
    set_keep_only(&nearby, &legal);
    return set_first(&nearby) != POINT_NONE ? nearby : legal;
}

/* The points that would give the attacker a four on a line where `threat` gives it one. */
static void add_blocks(const Board *board, Player attacker, Point threat, PointSet *blocks) {
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        if (board_shape(board, attacker, threat, direction).line < SHAPE_FOUR) continue;
        const Window window = board_window(board, threat, direction);
        for (int32_t sign = -1; sign <= 1; sign += 2) {
            const int32_t gap = sign * (window_run(window, 0, sign, cell_of(attacker)) + 1);
            if (window_cell(window, gap) != CELL_EMPTY) continue;
            const Point point = threat + gap * direction_step(direction);
            if (board_shape(board, attacker, point, direction).line >= SHAPE_FOUR)
                set_add(blocks, point);
        }
    }
}

/* One stone must stop every open four, so the first of them tells where it may go. */
PointSet suggest_three_defences(const Board *board) {
    const Player defender = board->state.to_move;
    const Player attacker = player_other(defender);
    const PointSet *threats = &board->at_level[attacker][LEVEL_OPEN_FOUR];
    PointSet defences = *threats;
    if (board->variant->line[attacker] == LINE_UNSHUT_FIVE)
        board_add_levels(board, attacker, LEVEL_THREE, LEVEL_FOUR_THREE, &defences);
    const Point threat = set_first(threats);
    add_blocks(board, attacker, threat, &defences);
    /* A flank beside the point leaves the open four to be cut by a capture. */
    if (board->variant->longest_capture > 0)
        tactics_add_run_ends(board, attacker, threat, &defences);
    board_add_levels(board, defender, LEVEL_FOUR, LEVEL_POOF, &defences);
    tactics_add_capture_threats(board, defender, &defences);
    return defences;
}

static void rank(Suggester *suggester, const PointSet *points) {
    static const int16_t nothing[POINT_COUNT];
    const Hints *hints = &suggester->hints;
    const int16_t *history = hints->history ? hints->history : nothing;
    const int16_t *replies = hints->replies ? hints->replies : nothing;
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
                          beside_own[point] + favours[point] +
                          ((history[point] + replies[point]) >> HISTORY_BITS);
#pragma GCC unroll 4
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            urgency += of_pattern[board_pattern(board, point, direction)];
        *next++ = urgency * POINT_COUNT + point;
    }
    suggester->count = (int32_t)(next - suggester->ranked);
}

static void open_stage(Suggester *suggester) {
    PointSet points = suggester->waiting;
    if (suggester->stage == STAGE_URGENT && !suggester->hints.mix_quiet) {
        set_keep_only(&suggester->waiting, &suggester->board->at_level[PLAYER_1][LEVEL_NONE]);
        set_keep_only(&suggester->waiting, &suggester->board->at_level[PLAYER_2][LEVEL_NONE]);
        set_remove_all(&points, &suggester->waiting);
        suggester->stage = STAGE_QUIET;
    } else {
        suggester->stage = STAGE_DONE;
    }
    if (!set_is_empty(&points)) rank(suggester, &points);
}

/* Few of many moves are ever asked for, so only those near the most urgent are put in order. */
static void sort_most_urgent(Suggester *suggester) {
    enum { BAND = 3 * URGENCY_PER_LOGIT * POINT_COUNT };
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
        inside += rank > best - BAND;
    }
    for (int32_t i = 0; i < inside; i++) {
        int32_t higher = 0;
        for (int32_t j = 0; j < inside; j++)
            higher += band[j] > band[i];
        ranked[count - 1 - higher] = band[i];
    }
    suggester->sorted = inside;
}

static Point take_most_urgent(Suggester *suggester) {
    if (suggester->sorted == 0) sort_most_urgent(suggester);
    suggester->sorted--;
    const int32_t best = suggester->ranked[--suggester->count];
    suggester->top = max32(suggester->top, best);
    suggester->shortfall = (suggester->top - best) / POINT_COUNT;
    return (Point)((uint32_t)best % POINT_COUNT);
}

bool suggest_next(Suggester *suggester, Point *point) {
    if (suggester->stage == STAGE_HINT) {
        suggester->stage = STAGE_URGENT;
        *point = suggester->hints.first;
        if (set_has(&suggester->waiting, *point)) {
            set_remove(&suggester->waiting, *point);
            return true;
        }
    }
    while (suggester->count == 0) {
        if (suggester->stage == STAGE_DONE) return false;
        open_stage(suggester);
    }
    *point = take_most_urgent(suggester);
    return true;
}
