/* selfplay.h: one game of the engine against itself, varied so that there is much to learn. */
#ifndef PENTAD_COMMANDS_TRAIN_SELFPLAY_H
#define PENTAD_COMMANDS_TRAIN_SELFPLAY_H

#include "commands/train/training_game.h"
#include "search/search.h"

/* Plays the game of the game's number and rules. Under a limit of depth or nodes, those and the
 * settings, seed included, decide it. */
Status selfplay_game(Searcher *searcher, const Settings *settings, TrainingGame *game,
                     Error *error);

#endif
