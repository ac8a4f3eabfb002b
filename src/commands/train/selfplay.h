/* selfplay.h: one game of the engine against itself, varied so that there is much to learn. */
#ifndef PENTAD_COMMANDS_TRAIN_SELFPLAY_H
#define PENTAD_COMMANDS_TRAIN_SELFPLAY_H

#include "commands/train/training_game.h"
#include "search/search.h"

enum { MOST_BRANCHES_A_MOVE = 8 };

/* Plays the game of the game's number and rules, with up to `branches` from each move. Under a
 * limit of depth or nodes, those and the settings, seed included, decide it. */
Status selfplay_game(Searcher *searcher, const Settings *settings, int32_t branches,
                     TrainingGame *game, Error *error);

#endif
