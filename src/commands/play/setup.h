/* setup.h: the first game and its players, from the options, a file and the menu. */
#ifndef PENTAD_COMMANDS_PLAY_SETUP_H
#define PENTAD_COMMANDS_PLAY_SETUP_H

#include "commands/play/play.h"
#include "commands/play/session.h"

/* Starts the sitting's bout. Returns false if the menu was left, or after a failure, which it has
 * reported and noted in the sitting. */
bool lineup_settle(Sitting *sitting, const PlayOptions *options);

#endif
