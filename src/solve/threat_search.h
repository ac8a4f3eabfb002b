/* threat_search.h: wins in which every move threatens to win by fours.
 *
 * It is a depth-first proof-number search of a small graph of positions. The network's opinion of a
 * position is its first cost, and its opinion of a move says how much dearer than the best that is.
 * The graph is kept from one search to the next, until it is full. */
#ifndef PENTAD_SOLVE_THREAT_SEARCH_H
#define PENTAD_SOLVE_THREAT_SEARCH_H

#include "solve/replay.h"

/* NULL if there is no memory. */
ThreatGraph *threat_graph_new(void);
void threat_graph_free(ThreatGraph *graph);
void threat_graph_clear(ThreatGraph *graph);

/* The attacker is to move. It stops when the worker's allowance is spent, or when a win looks to
 * cost more than `most_cost`. */
Strategy threat_search(SolveWorker *worker, float most_cost);

#endif
