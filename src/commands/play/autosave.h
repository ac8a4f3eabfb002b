/* autosave.h: the folder where a game is kept when it is left unsaved.
 *
 * Each unfinished game has a file of its own, so none displaces another. */
#ifndef PENTAD_COMMANDS_PLAY_AUTOSAVE_H
#define PENTAD_COMMANDS_PLAY_AUTOSAVE_H

#include <limits.h>

#include "commands/play/game.h"

/* Finds the unfinished game that was left last. */
bool autosave_latest(char path[PATH_MAX]);

/* Writes the game and says where. On failure it prints the game instead, and returns false if
 * that is unfinished. */
bool autosave_keep(const PlayedGame *played);

#endif
