/* training_game.h: a game of self-play with what the search thought at each move, as a row of text.
 */
#ifndef PENTAD_COMMANDS_TRAIN_TRAINING_GAME_H
#define PENTAD_COMMANDS_TRAIN_TRAINING_GAME_H

#include <stdio.h>

#include "eval/score.h"
#include "rules/referee.h"
#include "search/search.h"

enum { MAX_TRAINING_PLIES = 120 };

typedef struct {
    int16_t move;
    int16_t best;  /* the search's choice; POINT_NONE in the random opening */
    int16_t score; /* the search's, for the mover */
} TrainingPly;

typedef struct {
    int64_t number;
    Rules rules;
    Player winner; /* PLAYER_NONE in a draw */
    int32_t length;
    TrainingPly plies[MAX_TRAINING_PLIES];
} TrainingGame;

#define TRAINING_COLUMNS "game\trules\tsize\tresult\tmoves\tsearch"
enum { TRAINING_ROW_SIZE = 64 + 16 * MAX_TRAINING_PLIES };

/* With its newline. */
void training_game_format(const TrainingGame *game, char row[TRAINING_ROW_SIZE]);

/* Reads a row, which it cuts up, and checks that its moves can be played. */
Status training_game_parse(char *row, TrainingGame *game, Error *error);

/* ---- selfplay.c ---- */

/* One game of the engine against itself, varied so that there is much to learn. */

/* Plays the game of the game's number and rules. Under a limit of depth or nodes, those and the
 * settings, seed included, decide it. */
Status selfplay_game(Searcher *searcher, const Settings *settings, TrainingGame *game,
                     Error *error);

#endif
