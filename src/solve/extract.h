/* extract.h: writes down, as steps, a win that the prover or the exhaustive search can find. */
#ifndef PENTAD_SOLVE_EXTRACT_H
#define PENTAD_SOLVE_EXTRACT_H

#include "solve/replay.h"

enum { OPEN_FOUR_PLIES = 3 }; /* the four, a reply and a five */

/* The attacker is to move. Searches within the worker's allowance; once a win is found, writing it
 * down is limited by the whole budget alone. */
Strategy extract_win(SolveWorker *worker, int32_t plies);

/* The defender is to move, and is known to lose within `plies`. The step has no move. */
Strategy extract_loss(SolveWorker *worker, int32_t plies);

/* Either may be to move. Searches for the attacker's win as extract_win does. */
Strategy extract_by(SolveWorker *worker, Method method, int32_t plies);

/* The attacker is to move, and wins by a few fours. */
Strategy extract_fours(SolveWorker *worker, int32_t plies);

/* The same within OPEN_FOUR_PLIES, but quicker, and it may miss one that begins with a capture. */
Strategy extract_short_win(SolveWorker *worker);

/* What the attacker would win with, by fours alone, if the defender passed. */
Strategy extract_threat(SolveWorker *worker, int32_t plies);

#endif
