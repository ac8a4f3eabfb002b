/* threats.h: the board's shapes, gathered into threats that a person would name. */
#ifndef PENTAD_BOARD_THREATS_H
#define PENTAD_BOARD_THREATS_H

#include "board/board.h"

/* Stores up to `capacity` threats of both players, most urgent first, and returns their full
 * number. The game must not be over. The board ends as it began. */
size_t threats_list(Board *board, PentadThreat *threats, size_t capacity);

#endif
