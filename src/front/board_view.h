/* board_view.h: a position drawn on stdout, in a form that the readers take back. */
#ifndef PENTAD_FRONT_BOARD_VIEW_H
#define PENTAD_FRONT_BOARD_VIEW_H

#include "api/pentad.h"
#include "front/palette.h"

/* The rules in force, the board, the side to move, the captures and the last move. */
void board_view_print(const PentadGame *game, const Palette *palette);

#endif
