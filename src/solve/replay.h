/* replay.h: plays a strategy out on a SolveWorker's board, to see whether it wins there too. */
#ifndef PENTAD_SOLVE_REPLAY_H
#define PENTAD_SOLVE_REPLAY_H

#include "solve/worker.h"

/* What a strategy is asked for: to win within `plies`, and its zone up to order `wanted`. */
typedef struct {
    int32_t plies, wanted;
    Zone *zone; /* added to on success; may be NULL if `wanted` is 0 */
} ReplayBounds;

static inline ReplayBounds bounds_after_move(ReplayBounds bounds) {
    return (ReplayBounds){bounds.plies - 1, bounds.wanted, bounds.zone};
}

enum { LARGE_STRATEGY = 20000 }; /* in size: too large to play out merely for its length */

/* These return the plies that it takes, or NOT_PROVED, and leave the board as it was. */

/* The attacker is to move, or else the step has no move. */
int32_t replay_step(SolveWorker *worker, StepId id, ReplayBounds bounds);

/* The defender plays `reply`, and the attacker goes on by `answer`, which may be NO_STEP. */
int32_t replay_reply(SolveWorker *worker, Point reply, StepId answer, ReplayBounds bounds);

/* The defender is to move. Stores the replies that must be tried, given that the others are met by
 * `otherwise`, which may be NO_STEP; and returns the plies within which those others lose. */
int32_t replay_pass(SolveWorker *worker, StepId otherwise, ReplayBounds bounds, PointSet *replies);

/* The defender is to move. If `answer` wins after a pass, this keeps of `replies` only those that
 * it is sure to meet as well. */
int32_t replay_cover(SolveWorker *worker, StepId answer, int32_t plies, PointSet *replies);

/* Tries a step that won elsewhere, or NO_STEP. */
Strategy replay_strategy(SolveWorker *worker, StepId id, int32_t plies);

/* The same, but it gives up where the step fails to beat a pass. */
Strategy replay_hint(SolveWorker *worker, StepId hint, int32_t plies);

/* The line in which the defender holds out longest, and its length. */
int32_t replay_main_line(SolveWorker *worker, StepId id, Point line[MAX_STRATEGY_PLIES]);

#endif
