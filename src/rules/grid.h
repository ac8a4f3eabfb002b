/* grid.h: how the referee walks along a line of its grid. */
#ifndef PENTAD_RULES_GRID_H
#define PENTAD_RULES_GRID_H

#include "rules/referee.h"

/* The point `steps` along the direction, backwards if negative; POINT_NONE off the board. */
static inline Point grid_walk(const Referee *referee, Point from, Direction direction,
                              int32_t steps) {
    const int32_t x = point_x(from) + steps * direction_dx(direction);
    const int32_t y = point_y(from) + steps * direction_dy(direction);
    return rules_on_board(referee->rules, x, y) ? point_at(x, y) : POINT_NONE;
}

static inline bool grid_holds(const Referee *referee, Point from, Direction direction,
                              int32_t steps, Player player) {
    const Point point = grid_walk(referee, from, direction, steps);
    return point != POINT_NONE && referee_stone(referee, point) == player;
}

/* The player's unbroken stones next to `from`, going forwards (sign 1) or backwards (-1). */
static inline int32_t grid_count(const Referee *referee, Point from, Direction direction,
                                 int32_t sign, Player player) {
    int32_t count = 0;
    while (grid_holds(referee, from, direction, sign * (count + 1), player))
        count++;
    return count;
}

/* An unbroken line of stones, from `first` to `last` steps along a direction from some point. */
typedef struct {
    int32_t first, last, length;
} Run;

/* The run that a stone of the player's at `point` is, or would be, part of. */
static inline Run grid_run(const Referee *referee, Point point, Direction direction,
                           Player player) {
    const int32_t back = grid_count(referee, point, direction, -1, player);
    const int32_t ahead = grid_count(referee, point, direction, 1, player);
    return (Run){-back, ahead, back + 1 + ahead};
}

/* How many of the run's two ends hold `player`, which may be PLAYER_NONE. */
static inline int32_t grid_ends(const Referee *referee, Point point, Direction direction, Run run,
                                Player player) {
    return grid_holds(referee, point, direction, run.first - 1, player) +
           grid_holds(referee, point, direction, run.last + 1, player);
}

#endif
