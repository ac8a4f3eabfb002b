#include "commands/train/regression.h"

#include <math.h>
#include <string.h>

/* Newton's step for one weight, held short so that it cannot overshoot far. */
static double step_for(const Buffer *observations, const double weights[MOST_TERMS], int32_t term) {
    const double pull = 0.01;
    const Observation *list = (const void *)observations->bytes;
    double slope = -pull * weights[term];
    double bend = pull;
    for (size_t i = 0; i < observations->used / sizeof *list; i++) {
        double odds = 0;
        for (int32_t j = 0; j < MOST_TERMS; j++)
            odds += weights[j] * list[i].terms[j];
        const double chance = 1 / (1 + exp(-odds));
        slope += (list[i].scored - chance) * list[i].terms[term];
        bend += chance * (1 - chance) * list[i].terms[term] * list[i].terms[term];
    }
    return fmin(fmax(slope / bend, -1), 1);
}

void regression_fit(const Buffer *observations, double weights[MOST_TERMS]) {
    enum { MOST_ROUNDS = 200 };
    const double settled = 1e-5;
    memset(weights, 0, MOST_TERMS * sizeof *weights);
    double moved = 1;
    for (int32_t round = 0; round < MOST_ROUNDS && moved > settled; round++) {
        moved = 0;
        for (int32_t term = 0; term < MOST_TERMS; term++) {
            const double step = step_for(observations, weights, term);
            weights[term] += step;
            moved += fabs(step);
        }
    }
}
