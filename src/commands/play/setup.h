/* setup.h: the first game and its players, from the options, a file and the menu. */
#ifndef PENTAD_COMMANDS_PLAY_SETUP_H
#define PENTAD_COMMANDS_PLAY_SETUP_H

#include "commands/play/play.h"
#include "commands/play/session.h"

/* Starts the session's game. Returns false if the menu was left, or after a failure, which it has
 * reported and noted in the session. */
bool setup_first_game(PlaySession *session, const PlayOptions *options);

#endif
