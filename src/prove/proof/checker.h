/* checker.h: plays a claim's strategy out on the referee, against every reply that can matter.
 *
 * It uses nothing of the board or the prover, so that it shares no fault with them. */
#ifndef PENTAD_PROVE_PROOF_CHECKER_H
#define PENTAD_PROVE_PROOF_CHECKER_H

#include "prove/proof/proof.h"

typedef enum {
    CHECK_BY_RELEVANCE, /* passes over the replies that it shows not to matter */
    CHECK_EVERY_REPLY,
} CheckMode;

typedef struct {
    uint64_t moves; /* played on the referee */
    StepId step;    /* where it failed; NO_STEP if at the claim itself */
} Findings;

/* A wrong claim is STATUS_VALUE, with the moves that lead to the fault. */
Status checker_check(const Thesis *thesis, const Steps *steps, CheckMode mode, Findings *findings,
                     Error *error);

#endif
