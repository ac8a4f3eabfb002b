/* sprt.h: the generalised sequential probability ratio test, on game pairs and logistic Elo. */
#ifndef PENTAD_PLAYERS_SPRT_H
#define PENTAD_PLAYERS_SPRT_H

#include "base/error.h"
#include "players/elo.h"

typedef struct {
    double elo0, elo1; /* the lead under H0 and under H1 */
    double alpha;      /* the chance of accepting H1 when H0 holds */
    double beta;       /* and of accepting H0 when H1 holds */
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_ACCEPT_H0, SPRT_ACCEPT_H1 } SprtVerdict;

typedef struct {
    double llr;          /* the log-likelihood ratio of H1 to H0 */
    double lower, upper; /* the ratios at which the test ends */
    SprtVerdict verdict;
} SprtState;

/* Reads "ELO0,ELO1" or "ELO0,ELO1,ALPHA,BETA". The error rates default to 5%. */
Status sprt_parse(const char *text, Sprt *sprt, Error *error);

typedef struct {
    char text[96];
} SprtText;

/* The test as sprt_parse reads it. */
SprtText sprt_text(const Sprt *sprt);

SprtState sprt_judge(const Sprt *sprt, const int64_t pairs[PAIR_OUTCOME_COUNT]);

#endif
