#include "commands/train/adam.h"

#include <math.h>

void adam_turn(void *slopes, void *means, void *squares, size_t bytes) {
    const float least = 1e-5F; /* the square of a slope so gentle that it moves a weight less */
    float *restrict slope = slopes;
    float *restrict mean = means;
    float *restrict square = squares;
    for (size_t i = 0; i < bytes / sizeof(float); i++) {
        /* The tiny terms keep an idle weight clear of subnormal numbers, which are slow. */
        mean[i] += 0.1F * (slope[i] - mean[i]) + 1e-20F;
        square[i] += 0.005F * (slope[i] * slope[i] - square[i]) + 1e-20F;
        slope[i] = mean[i] / sqrtf(square[i] + least);
    }
}

void floats_add(void *sums, const void *more, float scale, size_t bytes) {
    float *restrict sum = sums;
    const float *restrict part = more;
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        sum[i] += scale * part[i];
}

int16_t floats_round(float value, int32_t one) {
    return (int16_t)lrintf(fminf(fmaxf(value * (float)one, -INT16_MAX), INT16_MAX));
}

ShapeParts shape_parts(int32_t kind) {
    const Shape shape = shape_of_kind(kind);
    /* No player may use a foul, and most self-play never shows one. */
    const int32_t line = shape.line == SHAPE_FOUL ? SHAPE_DEAD : shape.line;
    return (ShapeParts){{kind - shape.line + line, PART_LINE + line, PART_RISK + shape.risk,
                         PART_CAPTURES + shape.captures / SHORTEST_CAPTURE,
                         PART_THREAT + shape.threatens}};
}
