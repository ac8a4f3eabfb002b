/* hint.h: what the engine tells a person who asks. */
#ifndef PENTAD_COMMANDS_PLAY_HINT_H
#define PENTAD_COMMANDS_PLAY_HINT_H

#include "cli/engine_options.h"
#include "commands/play/game.h"

/* The best answer to the turn, within the chosen limits but at no weakened level. */
Status hint_print(const PlayedGame *played, const EngineOptions *engine_options, Error *error);

/* The board and both players' threats, as `analyse` shows them. */
Status hint_print_threats(const PlayedGame *played, Error *error);

#endif
