/* elo.h: a score as an Elo difference, with an interval that respects game pairs. */
#ifndef PENTAD_PLAYERS_ELO_H
#define PENTAD_PLAYERS_ELO_H

#include <stdint.h>

/* What one player made of a game, in half points. */
typedef enum { OUTCOME_LOSS, OUTCOME_DRAW, OUTCOME_WIN } Outcome;
enum { OUTCOME_COUNT = 3, PAIR_OUTCOME_COUNT = 5 };

static inline Outcome outcome_reverse(Outcome outcome) {
    return (Outcome)(OUTCOME_WIN - outcome);
}

/* Games in independent groups, indexed by the half points won. The two games of a pair share an
 * opening, so they count as one observation. A game is single while its partner is not played. */
typedef struct {
    int64_t pairs[PAIR_OUTCOME_COUNT];
    int64_t singles[OUTCOME_COUNT];
} Sample;

typedef struct {
    double score; /* 0 to 1, a draw counting half */
    double elo;
    double error; /* the 95% interval is elo - error to elo + error */
} EloEstimate;

/* The score that a lead of `elo` is expected to make. */
double elo_to_score(double elo);

/* Every member is finite. A clean sweep is rated as if one more game had been drawn; an empty
 * sample is even, with an error of 0. */
EloEstimate elo_estimate(const Sample *sample);

#endif
