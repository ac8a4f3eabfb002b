#include "service/foul.h"

#include "rules/grid.h"

/* Four stones in a row are one four, even if they can become five at either end. */
static int32_t fours_along(const Referee *played, Point point, Direction direction, Run run) {
    int32_t fours = 0;
    for (int32_t steps = run.first - 1; steps <= run.last + 1; steps += run.length + 1) {
        const Point gap = grid_walk(played, point, direction, steps);
        if (referee_is_empty(played, gap))
            fours += grid_run(played, gap, direction, PLAYER_1).length == FIVE;
    }
    return run.length == FIVE - 1 ? fours > 0 : fours;
}

const char *foul_name(const Referee *referee, Point point) {
    Referee played = *referee;
    played.grid[point] = PLAYER_1;
    int32_t fours = 0;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const Run run = grid_run(&played, point, direction, PLAYER_1);
        if (run.length > FIVE) return "overline";
        fours += fours_along(&played, point, direction, run);
    }
    return fours >= 2 ? "double-four" : "double-three";
}
