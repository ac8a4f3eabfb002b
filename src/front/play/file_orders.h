/* file_orders.h: the commands `save` and `load`. `name` is the rest of their line. */
#ifndef PENTAD_FRONT_PLAY_FILE_ORDERS_H
#define PENTAD_FRONT_PLAY_FILE_ORDERS_H

#include "front/play/sitting.h"

void file_orders_save(Sitting *sitting, char *name);
void file_orders_load(Sitting *sitting, char *name);

#endif
