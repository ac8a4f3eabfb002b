/* classify.h: the definition of every shape. The pattern tables are made from it at build time. */
#ifndef PENTAD_BOARD_CLASSIFY_H
#define PENTAD_BOARD_CLASSIFY_H

#include "board/shape.h"

/* Start it zeroed but for the variant. */
typedef struct {
    const Variant *variant;
    uint8_t known[PLAYER_COUNT][HALF_COUNT][HALF_COUNT]; /* a LineShape plus 1, or 0 */
} Classifier;

/* The shape of the player's stone on the window's empty centre. */
Shape classify_shape(Classifier *classifier, Window window, Player player);

#endif
