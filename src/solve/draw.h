/* draw.h: a strategy by which the worker's attacker at least draws, on a board with few points
 * left.
 */
#ifndef PENTAD_SOLVE_DRAW_H
#define PENTAD_SOLVE_DRAW_H

#include "solve/worker.h"

/* Either player may be to move. What it learns before giving up serves the next call. */
Strategy draw_find(SolveWorker *worker);

#endif
