/* trial.h: whether new weights beat the old, by a sequential test that is kept in a file. */
#ifndef PENTAD_COMMANDS_TRAIN_TRIAL_H
#define PENTAD_COMMANDS_TRAIN_TRIAL_H

#include "commands/train/setup.h"
#include "players/sprt.h"

typedef enum { TRIAL_OPEN, TRIAL_PROMOTED, TRIAL_REJECTED } TrialVerdict;

/* All zero before the first game. */
typedef struct {
    Sample sample; /* of the new weights */
    TrialVerdict verdict;
} Trial;

typedef struct {
    Sprt sprt;
    int64_t most_games; /* after which weights that are not shown to be better are rejected */
    int64_t nodes;      /* a move */
} TrialPlan;

static inline int64_t trial_games(const Trial *trial) {
    int64_t pairs = 0;
    for (int32_t i = 0; i < PAIR_OUTCOME_COUNT; i++)
        pairs += trial->sample.pairs[i];
    return 2 * pairs;
}

/* A missing file is a trial not yet begun. */
Status trial_read(const char *path, Trial *trial, Error *error);

/* Plays the weights against the setup's until there is a verdict, and saves the trial as it goes.
 * Faults are reported. */
bool trial_run(TrainSetup *setup, const TrialPlan *plan, const Model *weights, const char *path,
               Trial *trial);

#endif
