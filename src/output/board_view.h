/* board_view.h: a position drawn on stdout, in a form that the readers take back. */
#ifndef PENTAD_OUTPUT_BOARD_VIEW_H
#define PENTAD_OUTPUT_BOARD_VIEW_H

#include "output/palette.h"
#include "pentad.h"

/* The rules in force, the board, the side to move, the captures and the last move. */
void board_view_print(const PentadGame *game, const Palette *palette);

#endif
