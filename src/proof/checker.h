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
    StepId step;    /* the number of the step where it failed; NO_STEP if at the claim itself */
    /* A large proof of a win is checked in tasks, which come in the same order every time. */
    uint64_t tasks_done; /* all before this one */
    double share_done;   /* roughly */
} CheckResult;

typedef struct {
    CheckMode mode;
    int32_t threads;     /* 0 is as 1 */
    uint64_t first_task; /* an earlier check has done those before it */
    const Claims *parts; /* what the proof's parts have been found to prove; may be NULL */
    /* May be NULL. It is called on the caller's thread, and stops the check by returning false. */
    bool (*on_progress)(const CheckResult *so_far, void *context);
    void *context;
} CheckPlan;

/* A wrong claim is STATUS_VALUE, with the moves that lead to the fault. A check that was stopped is
 * STATUS_LIMIT. */
Status checker_check(const Claims *claims, const Steps *steps, CheckPlan plan, CheckResult *checked,
                     Error *error);

/* What is claimed of each move of the side to move: that it loses, unless it is spared. */
typedef struct {
    StepView answers; /* has no move, and need not be among the steps */
    bool is_spared[POINT_COUNT];
} Refutations;

Status checker_check_refutations(const Referee *position, const Refutations *refutations,
                                 const Steps *steps, Error *error);

#endif
