/* estimate.h: what a node is worth before any move is tried. Private to this folder.
 *
 * Half the positions that a search meets it has met before, so the table keeps a NodeSummary of
 * each. None is kept of a position in which either player can win at once. */
#ifndef PENTAD_SEARCH_ESTIMATE_H
#define PENTAD_SEARCH_ESTIMATE_H

#include "search/node.h"

/* Of the position on the board: the table's, or else a new one without an evaluation. */
NodeSummary estimate_summarise(Worker *worker, const Node *node);

/* Likewise gives the summary an evaluation, if it lacks one, and bases the guesses below on it. */
void estimate_evaluate(Worker *worker, const Node *node, NodeSummary *summary);

/* A guess is nearly free, and will do where it is more than `margin` outside the window. The
 * root's own moves are few, and are always evaluated. */
static inline bool estimate_guess(const Worker *worker, const Node *node, NodeSummary summary,
                                  int32_t margin, Score *score) {
    if (margin == 0 || node->ply <= 1 || !eval_has_guess(&worker->shared->evaluator)) return false;
    const Score guess = clamp32(summary.linear + worker->frames[node->ply].surplus,
                                -SCORE_MOST_STATIC, SCORE_MOST_STATIC);
    *score = guess - margin >= node->beta ? guess - margin / 2 : guess + margin / 2;
    return guess - margin >= node->beta || guess + margin <= node->alpha;
}

#endif
