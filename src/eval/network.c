#include "eval/network.h"

#include <assert.h>

static_assert(sizeof(NetworkRow) * MAX_PAIRS * CENTRE_COUNT / ROW_UNIT <= UINT16_MAX,
              "offsets fit");

int32_t network_find_pair(const ShapePair pairs[MAX_PAIRS], ShapePair pair) {
    int32_t first = 0;
    for (int32_t count = MAX_PAIRS; count > 1; count -= count / 2)
        first += pairs[first + count / 2] <= pair ? count / 2 : 0;
    return pairs[first] == pair ? first : MAX_PAIRS - 1;
}

void network_bind(const Network *network, VariantId variant, BoundNetwork *bound) {
    const PatternTable *table = pattern_tables[variant];
    bound->network = network;
    for (Point point = 0; point < POINT_COUNT; point++)
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            bound->lines[point].of[direction] =
                (uint16_t)((size_t)network_line(point, direction) * (sizeof(Features) / ROW_UNIT));
    for (Player mover = PLAYER_1; mover <= PLAYER_2; mover++) {
        for (int32_t id = 0; id < table->count; id++) {
            const size_t pair = (size_t)network_find_pair(
                network->pairs, network_pair(variant, table->shapes[id], mover));
            for (Cell cell = CELL_EMPTY; cell <= CELL_PLAYER_2; cell++)
                bound->rows[mover][cell][id] =
                    (uint16_t)((pair * CENTRE_COUNT + centre_of(cell, mover)) *
                               (sizeof(NetworkRow) / ROW_UNIT));
        }
    }
}

/* The points that lie in line with two of the stones, each near enough to make an open two. */
static PointSet crossings_of(const PointSet *stones) {
    PointSet once = {{0}};
    PointSet twice = {{0}};
    Point stone = POINT_NONE;
    for (SetWalk walk = set_walk(stones); set_next(&walk, &stone);) {
        PointSet again = point_stars[SPAN_THREE][stone];
        set_keep_only(&again, &once);
        set_add_all(&twice, &again);
        set_add_all(&once, &point_stars[SPAN_THREE][stone]);
    }
    return twice;
}

/* Removes from the empty points those where either player would make two open twos. */
static void remove_double_twos(const Board *board, PointSet *points) {
    const PointSet stones = board_stones(board);
    PointSet crossings = crossings_of(&stones);
    set_keep_only(&crossings, points);
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&crossings); set_next(&walk, &point);)
        set_flip_if(points, point, board_has_double_two(board, point));
}

PointSet network_points(const Board *board) {
    PointSet quiet = board->empty;
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        set_keep_only(&quiet, &board->at_level[player][LEVEL_NONE]);
    if (board->variant->longest_capture == 0) remove_double_twos(board, &quiet);
    PointSet points = board->points;
    set_remove_all(&points, &quiet);
    return points;
}
