/* node.h: alpha-beta over the suggester's moves. Private to this folder. */
#ifndef PENTAD_SEARCH_NODE_H
#define PENTAD_SEARCH_NODE_H

#include "search/worker.h"

/* What the side to move faces. */
typedef enum {
    DANGER_NONE,
    DANGER_THREE, /* the opponent can make an open four */
    DANGER_FOUR,  /* the opponent can win at once, by a five or otherwise */
} Danger;

typedef struct {
    Score alpha, beta;
    Depth depth;
    int32_t ply;
    bool is_pv;
    Danger danger;
    Point enemy_win; /* under DANGER_FOUR; POINT_NONE for a pending five */
    int32_t tried;   /* moves searched so far */
    Score deficit;   /* by how much a calm node seems to fall short of alpha; or 0 */
    Score best;
} Node;

/* The score for the side to move; outside the window, a bound. */
Score node_search(Worker *worker, Score alpha, Score beta, Depth depth, int32_t ply);

/* The phases of a node that the root and the quiescence search share. */

/* Whether the game is over, is won in one move or has run too deep; and if so the score. */
bool node_is_settled(Worker *worker, int32_t ply, Score *score);

void node_find_danger(Worker *worker, Node *node);

/* Under DANGER_FOUR, the moves that may hold. Sets `node->best` to the score of the others. */
PointSet node_defences(const Worker *worker, Node *node);

/* The moves worth trying. Sets `node->best` to the score of the others, if they are known to lose.
 */
PointSet node_candidates(const Worker *worker, Node *node);

/* Whether the next move, and so every later one, is too unlikely to be worth a search. */
bool node_has_tried_enough(const Worker *worker, const Node *node, int32_t shortfall);

/* Searches one move, only as deeply as it takes to see that it does not beat alpha. */
Score node_try(Worker *worker, Node *node, Point move, int32_t shortfall);

/* Follows forcing moves only, at most `budget` of them by choice. */
Score node_quiesce(Worker *worker, Score alpha, Score beta, int32_t ply, int32_t budget);

/* Whether a position's summary is enough to give the score of that search. */
bool node_recall_leaf(Worker *worker, const Node *node, NodeSummary summary, int32_t budget,
                      Score *score);

/* The score of a win by at most that many fours and then an open one, or 0 if none is seen. */
Score node_win_by_fours(Worker *worker, int32_t ply, int32_t fours);

/* The whole tree to `plies`, with no pruning. */
Score node_minimax(Worker *worker, int32_t plies, int32_t ply);

#endif
