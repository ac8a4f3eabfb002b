/* lineup.h: the first game and its players, from the options, a file and the menu. */
#ifndef PENTAD_FRONT_PLAY_LINEUP_H
#define PENTAD_FRONT_PLAY_LINEUP_H

#include "front/play/play.h"
#include "front/play/sitting.h"

/* Starts the sitting's bout. Returns false if the menu was left, or after a failure, which it has
 * reported and noted in the sitting. */
bool lineup_settle(Sitting *sitting, const PlayOptions *options);

#endif
