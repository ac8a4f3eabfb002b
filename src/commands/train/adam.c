#include "commands/train/adam.h"

#include <math.h>

static float limited(float value, float limit) {
    if (value > limit) return limit;
    return value < -limit ? -limit : value;
}

void adam_step(void *parameters, size_t bytes, AdamStep step_size) {
    const float floor = 1e-5F; /* gradients much smaller than this move a value little */
    AdamParameter *end = (AdamParameter *)parameters + bytes / sizeof *end;
    for (AdamParameter *parameter = parameters; parameter < end; parameter++) {
        if (parameter->gradient == 0 && parameter->square == 0) continue;
        const float gradient = parameter->gradient * step_size.per_example;
        parameter->gradient = 0;
        /* The tiny terms keep an idle parameter clear of subnormal numbers, which are slow. */
        parameter->mean += 0.1F * (gradient - parameter->mean) + 1e-20F;
        parameter->square += 0.005F * (gradient * gradient - parameter->square) + 1e-20F;
        const float step = parameter->mean / (sqrtf(parameter->square) + floor) +
                           step_size.decay * parameter->value;
        parameter->value = limited(parameter->value - step_size.rate * step, step_size.limit);
    }
}

int16_t adam_round(float value, int32_t one) {
    const float scaled = limited(value * (float)one, INT16_MAX - 1);
    return (int16_t)(scaled + (scaled < 0 ? -0.5F : 0.5F));
}

ShapeParts shape_parts(int32_t kind) {
    const Shape shape = shape_of_kind(kind);
    /* No player may use a foul, and self-play without fouls never shows one. */
    const int32_t line = shape.line == SHAPE_FOUL ? SHAPE_DEAD : shape.line;
    return (ShapeParts){{kind - shape.line + line, PART_LINE + line, PART_RISK + shape.risk,
                         PART_CAPTURES + shape.captures / SHORTEST_CAPTURE,
                         PART_THREAT + shape.threatens}};
}
