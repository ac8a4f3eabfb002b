/* renju.c: the referee's test for Black's fouls, following the RIF definitions. */
#include "rules/grid.h"

static const Player BLACK = PLAYER_1;

static bool makes_exact_five(const Referee *referee, Point point) {
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
        if (grid_run(referee, point, direction, BLACK).length == FIVE) return true;
    return false;
}

/* The empty points that would make exactly five along a line with the black stone at `point`. */
static int32_t count_completions(const Referee *referee, Point point, Direction direction) {
    const Run run = grid_run(referee, point, direction, BLACK);
    const int32_t ends[] = {run.first - 1, run.last + 1};
    int32_t count = 0;
    for (int32_t i = 0; i < 2; i++) {
        const Point end = grid_walk(referee, point, direction, ends[i]);
        count += referee_is_empty(referee, end) &&
                 grid_run(referee, end, direction, BLACK).length == FIVE;
    }
    return count;
}

static bool is_straight_four(const Referee *referee, Point point, Direction direction) {
    return grid_run(referee, point, direction, BLACK).length == 4 &&
           count_completions(referee, point, direction) == 2;
}

static int32_t count_fours(const Referee *referee, Point point, Direction direction) {
    if (is_straight_four(referee, point, direction)) return 1;
    return count_completions(referee, point, direction);
}

static Foul foul_at(Referee *referee, Point point);

/* A three can become a straight four by a stone that makes no five and is no foul itself. */
static bool is_three(Referee *referee, Point point, Direction direction) {
    const Run run = grid_run(referee, point, direction, BLACK);
    const int32_t ends[] = {run.first - 1, run.last + 1};
    for (int32_t i = 0; i < 2; i++) {
        const Point end = grid_walk(referee, point, direction, ends[i]);
        if (!referee_is_empty(referee, end)) continue;
        referee->grid[end] = BLACK;
        const bool straight = is_straight_four(referee, point, direction);
        referee->grid[end] = PLAYER_NONE;
        if (straight && !makes_exact_five(referee, end) && foul_at(referee, end) == FOUL_NONE)
            return true;
    }
    return false;
}

/* Leaves the grid as it found it. */
static Foul foul_at(Referee *referee, Point point) {
    if (makes_exact_five(referee, point)) return FOUL_NONE;
    int32_t overlines = 0;
    int32_t fours = 0;
    int32_t threes = 0;
    referee->grid[point] = BLACK;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        overlines += grid_run(referee, point, direction, BLACK).length > FIVE;
        fours += count_fours(referee, point, direction);
    }
    if (overlines == 0 && fours < 2)
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            threes += is_three(referee, point, direction);
    referee->grid[point] = PLAYER_NONE;
    if (overlines > 0) return FOUL_OVERLINE;
    if (fours >= 2) return FOUL_DOUBLE_FOUR;
    return threes >= 2 ? FOUL_DOUBLE_THREE : FOUL_NONE;
}

Foul referee_foul_kind(const Referee *referee, Point point) {
    Referee scratch = *referee;
    return foul_at(&scratch, point);
}

bool referee_is_foul(const Referee *referee, Point point) {
    return rules_variant(referee->rules)->line[referee->to_move] == LINE_RENJU_BLACK &&
           referee_foul_kind(referee, point) != FOUL_NONE;
}
