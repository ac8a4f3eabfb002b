/* strip.h: one line of the board in 64 bits, two bits a cell.
 *
 * At least REACH edge cells pad each end, so that the window around any point fits. */
#ifndef PENTAD_BOARD_STRIP_H
#define PENTAD_BOARD_STRIP_H

#include "base/numbers.h"
#include "rules/point.h"

/* The edge blocks a five like an opposing stone, but flanks nothing. */
typedef enum { CELL_EMPTY, CELL_PLAYER_1, CELL_PLAYER_2, CELL_EDGE } Cell;

typedef uint64_t Strip;

enum {
    CELL_BITS = 2,
    CELL_MASK = 3,
    REACH = 5, /* a five spans four cells to a side, and some rules ask what ends it */
    HALF_BITS = REACH * CELL_BITS,
    HALF_COUNT = 1 << HALF_BITS,
    WINDOW_BITS = 2 * HALF_BITS + CELL_BITS,
    STRIP_COUNT = 2 * MAX_SIZE - 1,
};

static inline Cell cell_of(Player player) {
    return (Cell)(player + 1);
}

#define STRIP_LOW_BITS (UINT64_MAX / CELL_MASK)

/* The low bit of each cell that is not the edge, and of each that is empty. */
static inline uint64_t strip_on_board(Strip strip) {
    return ~(strip & strip >> 1) & STRIP_LOW_BITS;
}

static inline uint64_t strip_empty(Strip strip) {
    return ~(strip | strip >> 1) & STRIP_LOW_BITS;
}

/* Which of a direction's strips runs through a point, and at which of its cells. */
typedef struct {
    uint8_t strip, cell;
} Place;

static inline Place place_of(Point point, Direction direction) {
    const uint8_t x = (uint8_t)point_x(point);
    const uint8_t y = (uint8_t)point_y(point);
    switch (direction) {
    case DIRECTION_ROW: return (Place){y, x};
    case DIRECTION_COLUMN: return (Place){x, y};
    case DIRECTION_RISING: return (Place){(uint8_t)(x - y + MAX_SIZE - 1), x};
    default: return (Place){(uint8_t)(x + y), x};
    }
}

/* A strip shifted so that its low bits are REACH cells, a centre, and REACH cells more. */
typedef uint64_t Window;

static inline uint32_t window_behind(Window window) {
    return (uint32_t)window % HALF_COUNT;
}

static inline uint32_t window_ahead(Window window) {
    return (uint32_t)(window >> (HALF_BITS + CELL_BITS)) % HALF_COUNT;
}

/* The cell `steps` from the centre, backwards if negative; the edge beyond REACH. */
static inline Cell window_cell(Window window, int32_t steps) {
    if (steps < -REACH || steps > REACH) return CELL_EDGE;
    return (Cell)(window >> (HALF_BITS + CELL_BITS * steps) & CELL_MASK);
}

static inline Window window_with(Window window, int32_t steps, Cell cell) {
    const int32_t shift = HALF_BITS + CELL_BITS * steps;
    return (window & ~((Window)CELL_MASK << shift)) | (Window)cell << shift;
}

/* How many cells in a row hold `cell`, going from `from` forwards (sign 1) or backwards (-1). */
static inline int32_t window_run(Window window, int32_t from, int32_t sign, Cell cell) {
    const uint32_t others = (uint32_t)(window ^ STRIP_LOW_BITS * cell);
    const int32_t start = HALF_BITS + CELL_BITS * from;
    if (sign > 0)
        return lowest_bit((others | 1U << WINDOW_BITS) >> (start + CELL_BITS)) / CELL_BITS;
    const uint32_t behind = (others & ((1U << start) - 1)) << CELL_BITS | CELL_MASK;
    return (start + 1 - highest_bit(behind)) / CELL_BITS;
}

#endif
