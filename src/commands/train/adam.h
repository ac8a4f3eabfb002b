/* adam.h: what fitting the network and fitting the policies share. */
#ifndef PENTAD_COMMANDS_TRAIN_ADAM_H
#define PENTAD_COMMANDS_TRAIN_ADAM_H

#include <stddef.h>

#include "board/shape.h"

/* The Adam optimiser, over arrays of floats that are `bytes` long. It adds the slopes of a batch to
 * the running `means` and `squares`, and replaces each by how far to move down it: about 1 for a
 * steady slope, however steep. */
void adam_turn(void *slopes, void *means, void *squares, size_t bytes);

/* Adds `scale` times each float of `more` to its place in `sums`. */
void floats_add(void *sums, const void *more, float scale, size_t bytes);

/* The nearest 16-bit number, where `one` stands for 1. */
int16_t floats_round(float value, int32_t one);

/* A shape's weights also move with those of the shapes that share a part with it, so that a rare
 * kind, or one from other rules, borrows from those like it. Its first part is its whole kind. */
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
