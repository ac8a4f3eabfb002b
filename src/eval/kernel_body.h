/* kernel_body.h: the one source of every kernel. The file that includes it first defines:
 *
 *   KERNEL, TARGET       the kernel's name, and the attributes of its functions
 *   Vector               16-bit lanes, which may also be taken in pairs as 32-bit ones
 *   vector_add16, vector_max16, vector_add_saturating16
 *   vector_scale16       the product over 2^15, rounded; the first factor is never negative
 *   vector_add32, vector_spread32 (one value in every lane), vector_total32
 *   vector_pair_products each 32-bit lane is the sum of the products of its two pairs
 *
 * Vectors are read and written through pointers, so the type must be free to alias. */
#ifndef PENTAD_EVAL_KERNEL_BODY_H
#define PENTAD_EVAL_KERNEL_BODY_H

#include <string.h>

#include "eval/kernel.h"

#define INLINE TARGET __attribute__((always_inline)) static inline
#define EACH(i, count) _Pragma("GCC unroll 8") for (size_t i = 0; (i) < (count); (i)++)

enum {
    FEATURE_VECTORS = sizeof(Features) / sizeof(Vector),
    UNIT_VECTORS = HIDDEN * sizeof(int32_t) / sizeof(Vector),
};

INLINE const Vector *vectors_in(const void *numbers) {
    return numbers;
}

INLINE Vector *vectors_at(void *numbers) {
    return numbers;
}

INLINE Vector vector_positive16(Vector a) {
    return vector_max16(a, vector_spread32(0));
}

/* A layer of `width` vectors of 32-bit sums: each pair of inputs has that many of weights. */
INLINE void add_inputs(Vector *sums, size_t width, const void *weights, const int16_t *inputs,
                       int32_t count) {
    const Vector *next = vectors_in(weights);
#pragma GCC unroll 2
    for (int32_t i = 0; i < count; i += 2, next += width) {
        int32_t pair = 0;
        memcpy(&pair, &inputs[i], sizeof pair);
        const Vector spread = vector_spread32(pair);
        EACH (j, width)
            sums[j] = vector_add32(sums[j], vector_pair_products(spread, next[j]));
    }
}

INLINE int32_t dot_product(const void *a, const void *b, size_t width) {
    Vector sum = vector_spread32(0);
    EACH (i, width)
        sum = vector_add32(sum, vector_pair_products(vectors_in(a)[i], vectors_in(b)[i]));
    return vector_total32(sum);
}

/* ---- The network ---- */

/* Where a point's rows are, and its lines. */
typedef struct {
    Offsets rows;
    const Offsets *lines;
} Crossing;

INLINE Crossing crossing_at(const BoundNetwork *bound, const Board *board, Player mover,
                            Point point) {
    const uint16_t *rows = bound->rows[mover][board_cell(board, point)];
    Crossing crossing = {.lines = &bound->lines[point]};
    EACH (direction, DIRECTION_COUNT)
        crossing.rows.of[direction] = rows[board_pattern(board, point, (Direction)direction)];
    return crossing;
}

INLINE const Vector *vectors_after(const Features *first, size_t offset) {
    return vectors_in((const char *)first + offset * ROW_UNIT);
}

typedef struct {
    Vector of[FEATURE_VECTORS];
} FeatureVectors;

INLINE FeatureVectors features_of(const Network *network, const Activations *activations,
                                  size_t layer, const Crossing *crossing) {
    const NetworkRow *first = &network->rows[0][0];
    FeatureVectors sum;
    EACH (i, FEATURE_VECTORS)
        sum.of[i] = vector_spread32(0);
    EACH (direction, DIRECTION_COUNT) {
        const NetworkRow *row =
            (const void *)vectors_after(first->terms, crossing->rows.of[direction]);
        EACH (i, FEATURE_VECTORS)
            sum.of[i] = vector_add16(sum.of[i], vectors_in(&row->terms[layer])[i]);
        if (layer == 0) continue;
        const Vector *line =
            vectors_after(activations->lines[layer - 1], crossing->lines->of[direction]);
        EACH (i, FEATURE_VECTORS)
            sum.of[i] = vector_add16(
                sum.of[i], vector_scale16(line[i], vectors_in(&row->gates[layer - 1])[i]));
    }
    EACH (i, FEATURE_VECTORS)
        sum.of[i] = vector_positive16(sum.of[i]);
    return sum;
}

/* The sums of one layer's features, and the greatest of each. */
typedef struct {
    Vector sums[FEATURE_VECTORS], tops[FEATURE_VECTORS];
} Pool;

INLINE void add_point(const Network *network, Activations *activations, size_t layer, Point point,
                      const Crossing *crossing, Pool *pool) {
    const Offsets lines = *crossing->lines; /* or each store below would make it be read again */
    const FeatureVectors features = features_of(network, activations, layer, crossing);
    EACH (i, FEATURE_VECTORS) {
        pool->sums[i] = vector_add_saturating16(pool->sums[i], features.of[i]);
        pool->tops[i] = vector_max16(pool->tops[i], features.of[i]);
        if (layer == LAYERS - 1) vectors_at(&activations->last[point])[i] = features.of[i];
    }
    if (layer == LAYERS - 1) return;
    EACH (direction, DIRECTION_COUNT) {
        Vector *line =
            vectors_at((char *)activations->lines[layer] + (size_t)lines.of[direction] * ROW_UNIT);
        EACH (i, FEATURE_VECTORS)
            line[i] = vector_add_saturating16(line[i], features.of[i]);
    }
}

INLINE Pool pool_start(void) {
    Pool pool;
    EACH (i, FEATURE_VECTORS)
        pool.sums[i] = pool.tops[i] = vector_spread32(0);
    return pool;
}

INLINE void pool_finish(Pool pool, size_t layer, int16_t *inputs) {
    Vector *sums = vectors_at(&inputs[2 * layer * CHANNELS]);
    EACH (i, FEATURE_VECTORS) {
        for (int32_t factor = 1; factor < TOP_FACTOR; factor *= 2)
            pool.tops[i] = vector_add_saturating16(pool.tops[i], pool.tops[i]);
        sums[i] = pool.sums[i];
        sums[FEATURE_VECTORS + i] = pool.tops[i];
    }
}

/* Those of a board of that size. */
INLINE void clear_lines(Activations *activations, size_t size) {
    EACH (layer, LAYERS - 1) {
        Features *lines = activations->lines[layer];
        memset(&lines[STRIP_COUNT * DIRECTION_ROW], 0, size * sizeof *lines);
        memset(&lines[STRIP_COUNT * DIRECTION_COLUMN], 0, size * sizeof *lines);
        memset(&lines[STRIP_COUNT * DIRECTION_RISING + MAX_SIZE - size], 0,
               (2 * size - 1) * sizeof *lines);
        memset(&lines[STRIP_COUNT * DIRECTION_FALLING], 0, (2 * size - 1) * sizeof *lines);
    }
}

INLINE void pool_layers(const BoundNetwork *bound, const Board *board, Activations *activations,
                        int16_t *inputs) {
    const Network *network = bound->network;
    const Player mover = board->state.to_move;
    Crossing crossings[MAX_BOARD_POINTS];
    Point points[MAX_BOARD_POINTS + 1];
    size_t count = 0;
    clear_lines(activations, (size_t)board->rules.size);
    Pool pool = pool_start();
    for (SetWalk walk = set_walk(&activations->points); set_next(&walk, &points[count]); count++) {
        const Crossing crossing = crossing_at(bound, board, mover, points[count]);
        crossings[count] = crossing;
        add_point(network, activations, 0, points[count], &crossing, &pool);
    }
    pool_finish(pool, 0, inputs);
    EACH (before, LAYERS - 1) {
        pool = pool_start();
        for (size_t i = 0; i < count; i++)
            add_point(network, activations, before + 1, points[i], &crossings[i], &pool);
        pool_finish(pool, before + 1, inputs);
    }
}

/* Sums of 32 bits, which start as biases and end as numbers of 16. */
typedef union {
    Vector vectors[UNIT_VECTORS];
    int32_t numbers[HIDDEN];
} WideSums;

INLINE void narrow(const WideSums *sums, int32_t count, int32_t divisor, int32_t least,
                   int16_t *narrowed) {
#pragma GCC unroll 1
    for (int32_t i = 0; i < count; i++)
        narrowed[i] =
            (int16_t)clamp32(sums->numbers[i] >> lowest_bit((uint64_t)divisor), least, INT16_MAX);
}

TARGET static int32_t kernel_evaluate(const BoundNetwork *bound, const Board *board,
                                      Activations *activations) {
    enum { SUM_ONE = INPUT_ONE * WEIGHT_ONE, HALF_STEP = SUM_ONE / HIDDEN_ONE / 2 };
    const Network *network = bound->network;
    const Player mover = board->state.to_move;
    const Player enemy = player_other(mover);
    _Alignas(32) int16_t inputs[POOLED + LEVEL_COUNT + LEVEL_SLOTS];
    activations->key = board->state.key;
    activations->points = network_points(board);
    pool_layers(bound, board, activations, inputs);
    network_count_inputs(board, mover, COUNT_ONE, &inputs[POOLED]);
    network_count_inputs(board, enemy, COUNT_ONE, &inputs[POOLED + LEVEL_COUNT]);

    const int16_t *own = network->hidden_bias[ROLE_OWN][network_goal_step(board, mover)];
    const int16_t *other = network->hidden_bias[ROLE_OTHER][network_goal_step(board, enemy)];
    WideSums sums;
#pragma GCC unroll 1
    for (int32_t i = 0; i < HIDDEN; i++)
        sums.numbers[i] = (own[i] + other[i]) * (SUM_ONE / BIAS_ONE) + HALF_STEP;
    add_inputs(sums.vectors, UNIT_VECTORS, network->hidden, inputs, INPUTS);
    narrow(&sums, HIDDEN, SUM_ONE / HIDDEN_ONE, 0, activations->hidden);
    const int32_t odds = dot_product(activations->hidden, network->output, UNIT_VECTORS / 2);
    return (int32_t)((uint32_t)odds + (uint32_t)(network->output_bias * (ODDS_ONE / BIAS_ONE)));
}

INLINE int16_t favour_of(const void *features, const Features *taste) {
    return (int16_t)(dot_product(features, taste, FEATURE_VECTORS) >>
                     lowest_bit(FEATURE_ONE * TASTE_ONE / FAVOUR_ONE));
}

TARGET static void kernel_favour(const BoundNetwork *bound, const Board *board,
                                 const Activations *activations, const PointSet *moves,
                                 int16_t favours[POINT_COUNT]) {
    const Network *network = bound->network;
    WideSums sums;
#pragma GCC unroll 1
    for (int32_t i = 0; i < CHANNELS; i++)
        sums.numbers[i] = network->taste_bias[i] * (ODDS_ONE / BIAS_ONE);
    add_inputs(sums.vectors, 2 * (size_t)FEATURE_VECTORS, network->taste, activations->hidden,
               HIDDEN);
    Features taste;
    narrow(&sums, CHANNELS, ODDS_ONE / TASTE_ONE, INT16_MIN, taste.of);

    PointSet near = *moves;
    PointSet far = *moves;
    set_keep_only(&near, &activations->points);
    set_remove_all(&far, &near);
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&near); set_next(&walk, &point);)
        favours[point] = favour_of(&activations->last[point], &taste);
    for (SetWalk walk = set_walk(&far); set_next(&walk, &point);) {
        const Crossing crossing = crossing_at(bound, board, board->state.to_move, point);
        const FeatureVectors features = features_of(network, activations, LAYERS - 1, &crossing);
        favours[point] = favour_of(features.of, &taste);
    }
}

/* ---- The network of version 1 ---- */

enum { OLD_VECTORS = sizeof(OldFeatures) / sizeof(Vector) };

INLINE OldFeatures sum_old_features(const PackedOldNetwork *packed, const Board *board) {
    const PointSet points = old_network_points(board);
    Vector sums[OLD_VECTORS];
    EACH (i, OLD_VECTORS)
        sums[i] = vector_spread32(0);
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&points); set_next(&walk, &point);) {
        const OldFeatures *rows = packed->of_pattern[board_cell(board, point)];
        EACH (i, OLD_VECTORS) {
            Vector sum = vector_spread32(0);
            EACH (direction, DIRECTION_COUNT)
                sum = vector_add16(
                    sum, vectors_in(&rows[board_pattern(board, point, (Direction)direction)])[i]);
            sums[i] = vector_add16(sums[i], vector_positive16(sum));
        }
    }
    OldFeatures features;
    memcpy(&features, sums, sizeof features);
    return features;
}

TARGET static int32_t kernel_evaluate_old(const PackedOldNetwork *packed, const Board *board) {
    const Player mover = board->state.to_move;
    const OldUnits *own = &packed->capture_bias[ROLE_OWN][network_pairs_to_go(board, mover)];
    const OldUnits *other =
        &packed->capture_bias[ROLE_OTHER][network_pairs_to_go(board, player_other(mover))];
    const OldFeatures features = sum_old_features(packed, board);
    Vector units[UNIT_VECTORS];
    EACH (i, UNIT_VECTORS)
        units[i] = vector_add32(vectors_in(own)[i], vectors_in(other)[i]);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        int16_t counts[LEVEL_SLOTS];
        network_count_inputs(board, player, OLD_INPUT_ONE / 2, counts);
        add_inputs(units, UNIT_VECTORS,
                   &packed->hidden[mover][(OLD_LANES + player * LEVEL_COUNT) / 2], counts,
                   LEVEL_COUNT);
    }
    add_inputs(units, UNIT_VECTORS, packed->hidden[mover], features.lanes, OLD_LANES);
    EACH (i, UNIT_VECTORS)
        units[i] = vector_positive16(units[i]);
    const int32_t odds = dot_product(units, &packed->output, UNIT_VECTORS);
    return (int32_t)((uint32_t)odds + (uint32_t)packed->output_bias);
}

const Kernel KERNEL = {kernel_evaluate, kernel_favour, kernel_evaluate_old};

#endif
