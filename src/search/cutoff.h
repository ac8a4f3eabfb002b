/* cutoff.h: judging a node without searching its moves. Private to this folder.
 *
 * A function that returns true has set `score`. */
#ifndef PENTAD_SEARCH_CUTOFF_H
#define PENTAD_SEARCH_CUTOFF_H

#include "search/node.h"

bool cutoff_by_table(const Worker *worker, const Node *node, TtEntry known, Score *score);

/* The node must not face a four. If it is not cut off, its deficit is set. */
bool cutoff_by_estimate(Worker *worker, Node *node, TtEntry known, Score *score);

/* Either of those, or a leaf's score, from the table alone: the step is not yet made. */
bool cutoff_before_step(Worker *worker, const SearchStep *step, Node *node, Score *score);

/* The score of a node whose moves have been searched, which is also kept for later cutoffs. */
Score cutoff_conclude(const Worker *worker, const Node *node, Point best_move);

#endif
