/* calibration.h: how well the engine's chances and moves predict what happened in games. */
#ifndef PENTAD_COMMANDS_TRAIN_CALIBRATION_H
#define PENTAD_COMMANDS_TRAIN_CALIBRATION_H

#include "commands/train/regression.h"
#include "formats/record.h"
#include "search/search.h"

enum { CALIBRATION_BINS = 10 };

/* The positions whose chances fall in one tenth of the range. */
typedef struct {
    int64_t count;
    double predicted, scored; /* sums, with a draw as a half */
} Bin;

/* All zero when new. */
typedef struct {
    int64_t games, positions, same_moves;
    double surprise; /* the sum of the cross-entropies of the results */
    Bin bins[CALIBRATION_BINS];
    Buffer by_score; /* an Observation of each position, with its score in logits */
    /* Likewise with the RatedTerms, of every position in a game between rated players. */
    Buffer by_rating;
    double rated_surprise;
} Calibration;

/* Searches each position of a game that has a result. A position that is proved won or lost is left
 * out, since its chance is not an estimate. */
Status calibration_add(Calibration *calibration, Searcher *searcher, const Settings *settings,
                       const Record *record, Error *error);

/* The mean gap between chance and score, over the bins by their counts. */
double calibration_miscalibration(const Calibration *calibration);

/* The score that should multiply the odds by e, for the chances to fit best; 0 if none would. */
double calibration_best_scale(const Calibration *calibration);

void calibration_free(Calibration *calibration);

#endif
