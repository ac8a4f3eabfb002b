/* fit_action.h: the parts of `pentad train fit`. Each reports its own faults. */
#ifndef PENTAD_COMMANDS_TRAIN_FIT_ACTION_H
#define PENTAD_COMMANDS_TRAIN_FIT_ACTION_H

#include "cli/arguments.h"
#include "commands/train/fit.h"

/* Reads --epochs, or takes the usual number. */
bool fit_read_epochs(const Arguments *arguments, FitConfig *config);

bool fit_read_file(const char *path, Dataset *dataset);

/* Those of the operands after the step's name. */
bool fit_read_operands(const Arguments *arguments, Dataset *dataset);

/* Fits, with a line on stderr for each epoch, and writes the weights. */
bool fit_into(const char *path, const Dataset *dataset, FitConfig config);

#endif
