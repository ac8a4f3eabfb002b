/* rated_chance.h: the chance of winning between people of given ratings.
 *
 * People let go of leads that the engine would keep, and the weaker they are the more. The model is
 * logistic, and docs/strength.md says how it was fitted. */
#ifndef PENTAD_REVIEW_RATED_CHANCE_H
#define PENTAD_REVIEW_RATED_CHANCE_H

#include "review/line.h"

enum { LEAST_RATING = 500, MOST_RATING = 3000, RATED_TERMS = 4 };

/* What the model weighs. */
typedef struct {
    double of[RATED_TERMS];
} RatedTerms;

/* For the player whose line it is. A rating beyond those fitted counts as the nearest of them. */
RatedTerms rated_terms(const ScoredLine *scored, int32_t own_rating, int32_t other_rating);

/* Likewise, and at CHANCE_SURE. It is certain only if the line's first move ends the game. */
int32_t rated_chance(const ScoredLine *scored, int32_t own_rating, int32_t other_rating);

#endif
