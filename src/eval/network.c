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
            const size_t pair =
                (size_t)network_find_pair(network->pairs, network_pair(table->shapes[id], mover));
            for (Cell cell = CELL_EMPTY; cell <= CELL_PLAYER_2; cell++)
                bound->rows[mover][cell][id] =
                    (uint16_t)((pair * CENTRE_COUNT + centre_of(cell, mover)) *
                               (sizeof(NetworkRow) / ROW_UNIT));
        }
    }
}
