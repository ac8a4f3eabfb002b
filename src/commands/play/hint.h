/* hint.h: what the engine tells a person who asks. */
#ifndef PENTAD_COMMANDS_PLAY_HINT_H
#define PENTAD_COMMANDS_PLAY_HINT_H

#include "cli/engine_options.h"
#include "commands/play/game.h"

/* The best answer to the task, within the chosen limits but at no weakened level. */
Status advice_hint(const Bout *bout, const Choices *choices, Error *error);

/* The board and both players' threats, as `analyse` shows them. */
Status advice_threats(const Bout *bout, Error *error);

#endif
