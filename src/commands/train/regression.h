/* regression.h: a logistic model of a few terms, fitted to results. */
#ifndef PENTAD_COMMANDS_TRAIN_REGRESSION_H
#define PENTAD_COMMANDS_TRAIN_REGRESSION_H

#include "base/buffer.h"

enum { MOST_TERMS = 4 };

typedef struct {
    double terms[MOST_TERMS]; /* 0 beyond those in use */
    double scored;            /* from 0 to 1 */
} Observation;

/* The weights of the terms under which the Observations in the buffer are likeliest. A slight pull
 * towards 0 keeps them finite where the terms foretell every result. */
void regression_fit(const Buffer *observations, double weights[MOST_TERMS]);

#endif
