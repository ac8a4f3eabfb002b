/* shelf.h: the folder where a game is kept when it is left unsaved.
 *
 * Each unfinished game has a file of its own, so none displaces another. */
#ifndef PENTAD_FRONT_PLAY_SHELF_H
#define PENTAD_FRONT_PLAY_SHELF_H

#include <limits.h>

#include "front/play/bout.h"

/* Finds the unfinished game that was left last. */
bool shelf_latest(char path[PATH_MAX]);

/* Writes the game and says where. On failure it prints the game instead, and returns false if
 * that is unfinished. */
bool shelf_keep(const Bout *bout);

#endif
