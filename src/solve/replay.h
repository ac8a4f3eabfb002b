/* replay.h: plays a strategy out on a Hand's board, to see whether it wins there too. */
#ifndef PENTAD_SOLVE_REPLAY_H
#define PENTAD_SOLVE_REPLAY_H

#include "solve/worker.h"

/* What a strategy is asked for: to win within `plies`, and its zone up to order `wanted`. */
typedef struct {
    int32_t plies, wanted;
    Zone *zone; /* added to on success; may be NULL if `wanted` is 0 */
} Demand;

static inline Demand demand_after_move(Demand demand) {
    return (Demand){demand.plies - 1, demand.wanted, demand.zone};
}

/* These return the plies that it takes, or NOT_PROVED, and leave the board as it was. */

/* The attacker is to move, or else the step has no move. */
int32_t rehearse_step(Hand *hand, StepId id, Demand demand);

/* The defender plays `reply`, and the attacker goes on by `answer`, which may be NO_STEP. */
int32_t rehearse_reply(Hand *hand, Point reply, StepId answer, Demand demand);

/* The defender is to move. Stores the replies that must be tried, given that the others are met by
 * `otherwise`, which may be NO_STEP; and returns the plies within which those others lose. */
int32_t rehearse_pass(Hand *hand, StepId otherwise, Demand demand, PointSet *replies);

/* The line in which the defender holds out longest, and its length. */
int32_t rehearse_main_line(Hand *hand, StepId id, Point line[MAX_STRATEGY_PLIES]);

#endif
