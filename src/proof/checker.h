/* checker.h: plays a claim's strategy out on the referee, against every reply that can matter.
 *
 * It uses nothing of the board or the prover, so that it shares no fault with them. */
#ifndef PENTAD_PROOF_CHECKER_H
#define PENTAD_PROOF_CHECKER_H

#include "proof/proof.h"

typedef enum {
    CHECK_BY_RELEVANCE, /* passes over the replies that it shows not to matter */
    CHECK_EVERY_REPLY,
} CheckMode;

typedef struct {
    uint64_t moves; /* played on the referee */
    StepId step;    /* where it failed; NO_STEP if at the claim itself */
} CheckResult;

/* A wrong claim is STATUS_VALUE, with the moves that lead to the fault. */
Status checker_check(const Claims *claims, const Steps *steps, CheckMode mode, CheckResult *checked,
                     Error *error);

/* What is claimed of each move of the side to move: that it loses, unless it is spared. */
typedef struct {
    Step answers; /* has no move, and need not be among the steps */
    bool is_spared[POINT_COUNT];
} Refutations;

Status checker_check_refutations(const Referee *position, const Refutations *refutations,
                                 const Steps *steps, Error *error);

#endif
