/* training_game.h: a game of self-play with what the search thought at each move, as a row of text.
 */
#ifndef PENTAD_COMMANDS_TRAIN_TRAINING_GAME_H
#define PENTAD_COMMANDS_TRAIN_TRAINING_GAME_H

#include "eval/score.h"
#include "rules/referee.h"

enum { MAX_TRAINING_PLIES = 120, MAX_BRANCHES = 240, MAX_BRANCH_PLIES = 16 };

typedef struct {
    int16_t move;
    int16_t best;  /* the search's choice; POINT_NONE in the random opening */
    int16_t score; /* the search's, for the mover */
} TrainingPly;

/* A position that one of the game's searches looked at, and what a search of its own found. */
typedef struct {
    int16_t ply; /* of the game, at which it leaves it */
    int16_t length;
    int16_t moves[MAX_BRANCH_PLIES];
    int16_t best, score;
} Branch;

typedef struct {
    int64_t number;
    Rules rules;
    Player winner; /* PLAYER_NONE in a draw */
    int32_t length;
    TrainingPly plies[MAX_TRAINING_PLIES];
    int32_t branch_count;
    Branch branches[MAX_BRANCHES]; /* in the order of their plies */
} TrainingGame;

#define TRAINING_COLUMNS "game\trules\tsize\tresult\tmoves\tsearch"
#define BRANCHES_COLUMN "\tbranches"
enum {
    TRAINING_ROW_SIZE = 64 + 16 * MAX_TRAINING_PLIES + (16 + 4 * MAX_BRANCH_PLIES) * MAX_BRANCHES
};

/* With its newline. */
void training_game_format(const TrainingGame *game, bool has_branches, char row[TRAINING_ROW_SIZE]);

/* Reads a row, which it cuts up, and checks that its moves can be played. */
Status training_game_parse(char *row, bool has_branches, TrainingGame *game, Error *error);

#endif
