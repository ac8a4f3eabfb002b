/* adam.h: what fitting the network and fitting the policy share. */
#ifndef PENTAD_COMMANDS_TRAIN_ADAM_H
#define PENTAD_COMMANDS_TRAIN_ADAM_H

#include <stddef.h>

#include "board/shape.h"

/* One number being fitted by Adam. */
typedef struct {
    float value, gradient, mean, square;
} AdamParameter;

typedef struct {
    float rate;
    float per_example; /* what turns a sum of gradients into their mean */
    float decay;       /* the pull towards zero, relative to the rate */
    float limit;       /* on the size of a value */
} AdamStep;

/* Moves each of the parameters in `bytes` of memory against its gradient, which it then clears. */
void adam_step(void *parameters, size_t bytes, AdamStep step_size);

/* The nearest 16-bit number, where `one` stands for 1. */
int16_t adam_round(float value, int32_t one);

/* A shape's weight is its kind's own plus one for each of its parts, so that a rare kind, or one
 * from other rules, borrows from those like it. */
enum {
    SHAPE_PARTS = 5,
    PART_LINE = SHAPE_KINDS,
    PART_RISK = PART_LINE + LINE_SHAPE_COUNT,
    PART_CAPTURES = PART_RISK + RISK_COUNT,
    PART_THREAT = PART_CAPTURES + 3,
    SHAPE_PART_COUNT = PART_THREAT + 2,
};

typedef struct {
    int32_t index[SHAPE_PARTS];
} ShapeParts;

ShapeParts shape_parts(int32_t kind);

#endif
