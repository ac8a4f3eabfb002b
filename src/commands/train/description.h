/* description.h: whether a saved run of self-play or tuning may go on with today's settings. */
#ifndef PENTAD_COMMANDS_TRAIN_DESCRIPTION_H
#define PENTAD_COMMANDS_TRAIN_DESCRIPTION_H

#include "base/error.h"

/* Both are descriptions, as a TrainSetup has one. They must be equal, except that a run begun with
 * an earlier release's built-in weights goes on with this release's, as it does with its search. */
Status description_check(const char *begun, const char *now, Error *error);

#endif
