/* actions.h: the steps of `pentad train`. The first operand is the step's name. */
#ifndef PENTAD_COMMANDS_TRAIN_ACTIONS_H
#define PENTAD_COMMANDS_TRAIN_ACTIONS_H

#include "cli/arguments.h"

ExitStatus train_play(const Arguments *arguments);
ExitStatus train_fit(const Arguments *arguments);
ExitStatus train_check(const Arguments *arguments);
ExitStatus train_generation(const Arguments *arguments);

#endif
