/* kernel_body.h: the one source of every kernel. The file that includes it first defines:
 *
 *   KERNEL, TARGET       the kernel's name, and the attributes of its functions
 *   Vector               16-bit lanes, which may also be taken in pairs as 32-bit ones
 *   vector_add16, vector_subtract16, vector_positive16 (which zeroes negative lanes)
 *   vector_add32, vector_spread32 (one value in every lane), vector_total32
 *   vector_pair_products each 32-bit lane is the sum of the products of its two pairs
 *
 * Vectors are read and written through pointers, so the type must be free to alias. */
#ifndef PENTAD_EVAL_KERNEL_BODY_H
#define PENTAD_EVAL_KERNEL_BODY_H

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "eval/kernel.h"

#define INLINE TARGET __attribute__((always_inline)) static inline

enum {
    FEATURE_VECTORS = sizeof(Features) / sizeof(Vector),
    UNIT_VECTORS = sizeof(Units) / sizeof(Vector),
};

typedef struct {
    Vector part[FEATURE_VECTORS];
} Wide;

INLINE Wide wide_load(const Features *features) {
    Wide wide;
#pragma GCC unroll 16
    for (size_t i = 0; i < FEATURE_VECTORS; i++)
        wide.part[i] = ((const Vector *)(const void *)features)[i];
    return wide;
}

INLINE void wide_store(Features *features, Wide wide) {
#pragma GCC unroll 16
    for (size_t i = 0; i < FEATURE_VECTORS; i++)
        ((Vector *)(void *)features)[i] = wide.part[i];
}

INLINE Wide wide_add(Wide a, Wide b) {
#pragma GCC unroll 16
    for (size_t i = 0; i < FEATURE_VECTORS; i++)
        a.part[i] = vector_add16(a.part[i], b.part[i]);
    return a;
}

INLINE Wide wide_subtract(Wide a, Wide b) {
#pragma GCC unroll 16
    for (size_t i = 0; i < FEATURE_VECTORS; i++)
        a.part[i] = vector_subtract16(a.part[i], b.part[i]);
    return a;
}

INLINE Wide wide_positive(Wide a) {
#pragma GCC unroll 16
    for (size_t i = 0; i < FEATURE_VECTORS; i++)
        a.part[i] = vector_positive16(a.part[i]);
    return a;
}

/* The sum of a point's vectors in the three directions other than `but`. */
INLINE Wide crossing(const Features *rows, const Board *board, Point point, Direction but) {
    const Wide first = wide_load(&rows[board_pattern(board, point, but ^ 1U)]);
    const Wide second = wide_load(&rows[board_pattern(board, point, but ^ 2U)]);
    return wide_add(wide_add(first, second),
                    wide_load(&rows[board_pattern(board, point, but ^ 3U)]));
}

INLINE Wide features_of(const Features *rows, const Board *board, Point point) {
    const Wide along = wide_load(&rows[board_pattern(board, point, DIRECTION_ROW)]);
    return wide_positive(wide_add(along, crossing(rows, board, point, DIRECTION_ROW)));
}

TARGET static void kernel_load(Accumulator *accumulator, const PackedNetwork *packed,
                               const Board *board) {
    Wide sum = wide_load(&(Features){{0}});
    for (int32_t y = 0; y < board->rules.size; y++)
        for (Point point = point_at(0, y); point < point_at(board->rules.size, y); point++)
            sum = wide_add(sum,
                           features_of(packed->of_pattern[board_cell(board, point)], board, point));
    wide_store(&accumulator->sums[0], sum);
}

/* A bit for each cell whose pattern differs. */
INLINE uint32_t differences(const StripInfo *a, const StripInfo *b) {
#ifdef __SSE2__
    const __m128i *x = (const void *)a->patterns;
    const __m128i *y = (const void *)b->patterns;
    const __m128i low = _mm_packs_epi16(_mm_cmpeq_epi16(x[0], y[0]), _mm_cmpeq_epi16(x[1], y[1]));
    const __m128i high = _mm_packs_epi16(_mm_cmpeq_epi16(x[2], y[2]), _mm_set1_epi16(-1));
    return ~((uint32_t)_mm_movemask_epi8(low) | (uint32_t)_mm_movemask_epi8(high) << 16);
#else
    uint32_t cells = 0;
    for (uint32_t i = 0; i < STRIP_INFO_CELLS; i++)
        cells |= (uint32_t)(a->patterns[i] != b->patterns[i]) << i;
    return cells;
#endif
}

/* What the last change that the board shows added to the sum. Each point around the changed one
 * shares a single line with it, so its other three patterns are as they were. */
INLINE Wide gain_of(const PackedNetwork *packed, const Board *board, const StoneChange *change) {
    const Point centre = change->point;
    const Cell cell = board_cell(board, centre);
    Wide gain = wide_subtract(features_of(packed->of_pattern[cell], board, centre),
                              features_of(packed->of_pattern[cell ^ change->cell], board, centre));
#pragma GCC unroll 4
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const Place place = point_addresses[centre].places[direction];
        const StripInfo *before = &change->before[direction];
        const StripInfo *after = &board->strips[direction][place.strip];
        const Point first = centre - place.cell * direction_step(direction);
        for (uint32_t cells = differences(before, after); cells != 0; cells &= cells - 1) {
            const int32_t i = lowest_bit(cells);
            const Point point = first + i * direction_step(direction);
            const Features *rows = packed->of_pattern[board_cell(board, point)];
            const Wide rest = crossing(rows, board, point, direction);
            const Wide new = wide_positive(wide_add(rest, wide_load(&rows[after->patterns[i]])));
            const Wide old = wide_positive(wide_add(rest, wide_load(&rows[before->patterns[i]])));
            gain = wide_add(gain, wide_subtract(new, old));
        }
    }
    return gain;
}

/* Steps the board back through the changes that are new, and then forwards again. */
INLINE void catch_up(Accumulator *accumulator, const PackedNetwork *packed, Board *board) {
    const int32_t count = board->state.stone_changes;
    for (int32_t i = count - 1; i >= accumulator->known; i--) {
        wide_store(&accumulator->sums[i + 1], gain_of(packed, board, &board->stone_journal[i]));
        if (i > accumulator->known) board_toggle_change(board, i);
    }
    for (int32_t i = accumulator->known; i < count; i++) {
        if (i > accumulator->known) board_toggle_change(board, i);
        wide_store(&accumulator->sums[i + 1], wide_add(wide_load(&accumulator->sums[i]),
                                                       wide_load(&accumulator->sums[i + 1])));
    }
    accumulator->known = count;
}

INLINE const Vector *vectors_of(const Units *units) {
    return (const void *)units;
}

INLINE void add_inputs(Vector units[UNIT_VECTORS], const Units *weights, const int16_t *inputs,
                       int32_t count) {
    for (int32_t i = 0; i < count; i += 2, weights++) {
        int32_t pair = 0;
        memcpy(&pair, &inputs[i], sizeof pair);
        const Vector spread = vector_spread32(pair);
#pragma GCC unroll 16
        for (size_t j = 0; j < UNIT_VECTORS; j++)
            units[j] = vector_add32(units[j], vector_pair_products(spread, vectors_of(weights)[j]));
    }
}

INLINE int32_t head(const Accumulator *accumulator, const PackedNetwork *packed,
                    const Board *board) {
    const Player mover = board->state.to_move;
    const int32_t goal = board->variant->capture_goal;
    const int32_t *captured = board->state.captured;
    const Units *own = &packed->capture_bias[ROLE_OWN][network_capture_step(goal, captured[mover])];
    const Units *other =
        &packed
             ->capture_bias[ROLE_OTHER][network_capture_step(goal, captured[player_other(mover)])];
    Vector units[UNIT_VECTORS];
#pragma GCC unroll 16
    for (size_t j = 0; j < UNIT_VECTORS; j++)
        units[j] = vector_add32(vectors_of(own)[j], vectors_of(other)[j]);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        int16_t counts[LEVEL_SLOTS];
        network_count_inputs(board, player, counts);
        add_inputs(units, &packed->hidden[mover][(LANES + player * LEVEL_COUNT) / 2], counts,
                   LEVEL_COUNT);
    }
    add_inputs(units, packed->hidden[mover], accumulator->sums[accumulator->known].lanes, LANES);
    Vector sum = vector_spread32(0);
#pragma GCC unroll 16
    for (size_t j = 0; j < UNIT_VECTORS; j++)
        sum = vector_add32(
            sum, vector_pair_products(vector_positive16(units[j]), vectors_of(&packed->output)[j]));
    return (int32_t)((uint32_t)vector_total32(sum) + (uint32_t)packed->output_bias);
}

TARGET static int32_t kernel_evaluate(Accumulator *accumulator, const PackedNetwork *packed,
                                      Board *board) {
    catch_up(accumulator, packed, board);
    return head(accumulator, packed, board);
}

const Kernel KERNEL = {kernel_load, kernel_evaluate};

#endif
