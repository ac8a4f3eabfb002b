/* pn_tree.h: the proof-number tree above the threat search.
 *
 * A node's cost is its proof number: a guess at the nodes that it will still take to prove it. An
 * attack costs the least of its moves, or of proposing one more; a defence costs the sum of its
 * replies. One lock, the caller's, guards the whole tree. */
#ifndef PENTAD_SOLVE_PN_TREE_H
#define PENTAD_SOLVE_PN_TREE_H

#include "solve/cost.h"
#include "solve/solved.h"

typedef uint32_t PnId;
enum { PN_NONE, MAX_TREE_PLIES = MAX_STRATEGY_PLIES / 2 };

typedef enum {
    NODE_ATTACK,  /* the attacker is to move */
    NODE_UNREAD,  /* the defender is, and nothing more is known */
    NODE_PASSING, /* the only child is a pass, whose proof will tell which replies matter */
    NODE_DEFENCE, /* the children are the replies that matter */
} NodeKind;

typedef struct {
    PnId parent, child, sibling;
    int16_t move; /* that leads here; POINT_NONE for a pass, and at a root */
    uint8_t kind; /* a NodeKind */
    bool is_busy;
    bool is_outlined;   /* `guide` is a step of an outline, whose move is the only one to try */
    uint8_t symmetries; /* NODE_DEFENCE: a SymmetrySet. A child stands for all its images */
    uint16_t busy_below;
    int16_t favourite; /* NODE_ATTACK: the move that the deepest search chose */
    int16_t others;    /* NODE_DEFENCE: the plies within which the replies without a child lose */
    StepId otherwise;  /* and how */
    StepId guide;      /* what won in a similar position; or NO_STEP */
    Strategy proof;    /* once it is solved; its children are then gone */
    float own_cost;    /* of its own next job */
    float cost;
    SolvedKey key;   /* 0 until it has had a job */
    uint64_t work;   /* in nodes, with those of its descendants */
    uint64_t effort; /* the nodes of the deepest search that proposed a move */
} PnNode;

typedef struct {
    PnNode *nodes;
    PnId count, capacity, spare;
    uint64_t alive;
    Referee position;
    Steps *steps;
    SolvedTable solved;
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

/* With that of the runs before this one. */
static inline uint64_t pn_work(const PnTree *tree) {
    return pn_node(tree, ROOT_WIN)->work + pn_node(tree, ROOT_LOSS)->work;
}

/* The child that a move leads to; or PN_NONE. */
PnId pn_child(const PnTree *tree, PnId id, Point move);

/* If there is no room for so many more nodes, the budget is spent. */
bool pn_has_room(const PnTree *tree, int32_t count);

/* Puts a child first among its siblings. There must be room. */
PnId pn_add(PnTree *tree, PnId parent, Point move, float cost);

/* Removes a node's children, but for those that a thread is still at work under. */
void pn_clear(PnTree *tree, PnId id);

/* Marks in `numbers` the steps that the nodes refer to. */
void pn_want_steps(const PnTree *tree, StepId *numbers);

/* The step that meets those of a defence's replies that are beaten so far. */
Step pn_answers(const PnTree *tree, const PnNode *node, Reply replies[POINT_COUNT]);

/* Whether neither it nor any node above it is solved. */
bool pn_is_needed(const PnTree *tree, PnId id);

/* Works out a node's cost, or its proof, from its children. */
void pn_refresh(PnTree *tree, PnId id);

/* Does so for a node that has changed and all above it, and adds to their work. */
void pn_update(PnTree *tree, PnId id, uint64_t work);

void pn_set_busy(PnTree *tree, PnId id, bool is_busy);

/* A node's position, and the way there. */
typedef struct {
    Referee position;
    Player attacker;
    int32_t plies;
} PnPosition;

PnPosition pn_locate(const PnTree *tree, PnId id);

/* The same in two halves, of which only the first reads the nodes. */
typedef struct {
    Player attacker;
    int32_t length;
    int16_t moves[MAX_TREE_PLIES + 2]; /* the last first */
} PnPath;

PnPath pn_path(const PnTree *tree, PnId id);

/* Stops `short_by` moves before the end. */
PnPosition pn_follow(const PnTree *tree, const PnPath *path, int32_t short_by);

/* ---- pn_select.c ---- */

/* Of a node that is not solved, from its children. */
float pn_cost(const PnTree *tree, PnId id);

/* The most proving node under `id` that no thread has; or PN_NONE. */
PnId pn_select(const PnTree *tree, PnId id);

/* The nodes that a search for an attack's move deserves by now. */
uint64_t pn_effort(const PnTree *tree, const PnNode *node);

/* Whether that is much more than it has had. */
bool pn_deserves_deeper_search(const PnTree *tree, const PnNode *node);

/* An attack's move that it would work on first; or PN_NONE. */
PnId pn_best_child(const PnTree *tree, PnId id);

#endif
