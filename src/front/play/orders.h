/* orders.h: a person's turn at the prompt: a move, a colour or a command. */
#ifndef PENTAD_FRONT_PLAY_ORDERS_H
#define PENTAD_FRONT_PLAY_ORDERS_H

#include "front/play/sitting.h"

/* Reads one line and carries it out. A wrong one is explained, and changes nothing. */
void orders_take(Sitting *sitting);

#endif
