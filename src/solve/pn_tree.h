/* pn_tree.h: the proof-number tree above the threat search.
 *
 * A node's cost is its proof number: a guess at the work left to prove it. A new node takes it from
 * the search's score. An attack costs the least of its moves, or of proposing one more; a defence
 * costs the sum of its replies. One lock, the caller's, guards the whole tree. */
#ifndef PENTAD_SOLVE_PN_TREE_H
#define PENTAD_SOLVE_PN_TREE_H

#include "solve/worker.h"

typedef uint32_t PnId;
enum { PN_NONE, MAX_TREE_PLIES = MAX_STRATEGY_PLIES - MAX_PROOF_PLIES - 1 };

typedef enum {
    NODE_ATTACK,  /* the attacker is to move */
    NODE_UNREAD,  /* the defender is, and nothing more is known */
    NODE_PASSING, /* the only child is a pass, whose proof will tell which replies matter */
    NODE_DEFENCE, /* the children are the replies that matter */
} NodeKind;

#define COST_HOPELESS 1e30F

typedef struct {
    PnId parent, child, sibling;
    int16_t move; /* that leads here; POINT_NONE for a pass, and at a root */
    uint8_t kind; /* a NodeKind */
    bool is_busy;
    uint16_t busy_below;
    int16_t others;   /* NODE_DEFENCE: the plies within which the replies without a child lose */
    StepId otherwise; /* and how */
    Strategy proof;   /* once it is solved; its children are then gone */
    float own_cost;   /* of its own next job */
    float cost;
    uint64_t work, work_at_last_job; /* in nodes, with those of its descendants */
} PnNode;

typedef struct {
    PnNode *nodes;
    PnId count, capacity, spare;
    uint64_t alive;
    Referee position;
    Steps *steps;
    SolveLimits *limits;
} PnTree;

/* The first two nodes: that the side to move wins, and that it loses. */
enum { ROOT_WIN = 1, ROOT_LOSS = 2 };

bool pn_open(PnTree *tree, const Referee *position, size_t bytes, Steps *steps,
             SolveLimits *limits);
void pn_close(PnTree *tree);

static inline PnNode *pn_node(const PnTree *tree, PnId id) {
    return &tree->nodes[id];
}

static inline bool pn_is_solved(const PnTree *tree, PnId id) {
    return tree->nodes[id].proof.step != NO_STEP;
}

/* If there is no room for so many more nodes, the budget is spent. */
bool pn_has_room(const PnTree *tree, int32_t count);

/* Puts a child first among its siblings. There must be room. */
PnId pn_add(PnTree *tree, PnId parent, Point move, float cost);

/* Removes a node's children, but for those that a thread is still at work under. */
void pn_clear(PnTree *tree, PnId id);

/* The step that meets those of a defence's replies that are beaten so far. */
Step pn_answers(const PnTree *tree, const PnNode *node, Reply replies[POINT_COUNT]);

/* Works out a node's cost, or its proof, from its children. */
void pn_refresh(PnTree *tree, PnId id);

/* Does so for a node that has changed and all above it, and adds to their work. */
void pn_update(PnTree *tree, PnId id, uint64_t work);

/* The most proving node under `id` that no thread has; or PN_NONE. */
PnId pn_select(const PnTree *tree, PnId id);

/* The child that costs least and is not solved; or PN_NONE. */
PnId pn_cheapest_child(const PnTree *tree, PnId id);

void pn_set_busy(PnTree *tree, PnId id, bool is_busy);

/* A node's position, and the way there. */
typedef struct {
    Referee position;
    Player attacker;
    int32_t plies;
} PnPosition;

PnPosition pn_locate(const PnTree *tree, PnId id);

#endif
