#include "solve/pn_tree.h"

#include <stdlib.h>

#include "base/pages.h"

enum {
    NODES_PER_COST = 20000, /* work that has come to nothing makes a node dearer by this measure */
    REPLIES_PER_PASS = 8,   /* what the real replies are expected to cost, beside a pass */
    WORK_BETWEEN_PROPOSALS = 4,
};

bool pn_open(PnTree *tree, const Referee *position, size_t bytes, Steps *steps,
             SolveLimits *limits) {
    const PnId capacity = (PnId)min64((int64_t)(bytes / sizeof(PnNode)), INT32_MAX);
    *tree = (PnTree){pages_new_sparse(capacity * sizeof(PnNode)),
                     ROOT_LOSS,
                     capacity,
                     .alive = 2,
                     .position = *position,
                     .steps = steps,
                     .limits = limits};
    if (tree->nodes == NULL) return false;
    tree->nodes[ROOT_WIN] = (PnNode){.move = POINT_NONE, .kind = NODE_ATTACK};
    tree->nodes[ROOT_LOSS] = (PnNode){.move = POINT_NONE, .kind = NODE_UNREAD};
    return true;
}

void pn_close(PnTree *tree) {
    pages_free(tree->nodes, tree->capacity * sizeof(PnNode));
}

bool pn_has_room(const PnTree *tree, int32_t count) {
    const bool has_room = tree->alive + (uint64_t)count < tree->capacity;
    if (!has_room) tree->limits->is_full = true;
    return has_room;
}

PnId pn_add(PnTree *tree, PnId parent, Point move, float cost) {
    const PnId id = tree->spare != PN_NONE ? tree->spare : ++tree->count;
    PnNode *above = pn_node(tree, parent);
    if (id == tree->spare) tree->spare = pn_node(tree, id)->sibling;
    *pn_node(tree, id) = (PnNode){parent,
                                  PN_NONE,
                                  above->child,
                                  (int16_t)move,
                                  above->kind == NODE_ATTACK ? NODE_UNREAD : NODE_ATTACK,
                                  .own_cost = cost,
                                  .cost = cost};
    above->child = id;
    tree->alive++;
    return id;
}

void pn_clear(PnTree *tree, PnId id) {
    for (PnId *link = &pn_node(tree, id)->child; *link != PN_NONE;) {
        const PnId child = *link;
        PnNode *node = pn_node(tree, child);
        pn_clear(tree, child);
        if (node->is_busy || node->busy_below > 0) {
            link = &node->sibling;
            continue;
        }
        *link = node->sibling;
        node->sibling = tree->spare;
        tree->spare = child;
        tree->alive--;
    }
}

static int compare_replies(const void *a, const void *b) {
    return ((const Reply *)a)->point - ((const Reply *)b)->point;
}

Step pn_answers(const PnTree *tree, const PnNode *node, Reply replies[POINT_COUNT]) {
    Step step = {node->move, node->otherwise, 0, replies};
    for (PnId id = node->child; id != PN_NONE; id = pn_node(tree, id)->sibling) {
        const PnNode *child = pn_node(tree, id);
        if (pn_is_solved(tree, id))
            replies[step.reply_count++] = (Reply){child->move, child->proof.step};
    }
    qsort(replies, (size_t)step.reply_count, sizeof *replies, compare_replies);
    return step;
}

/* Every child is solved. */
static void prove_defence(PnTree *tree, PnNode *node) {
    Reply replies[POINT_COUNT];
    int32_t longest = node->others;
    for (PnId id = node->child; id != PN_NONE; id = pn_node(tree, id)->sibling)
        longest = max32(longest, pn_node(tree, id)->proof.plies + 1);
    node->proof = (Strategy){steps_add(tree->steps, pn_answers(tree, node, replies)), longest};
    if (node->proof.step == NO_STEP) tree->limits->is_full = true;
}

static float cost_of_defence(PnTree *tree, PnNode *node) {
    float sum = 0;
    bool is_solved = true;
    for (PnId id = node->child; id != PN_NONE; id = pn_node(tree, id)->sibling) {
        if (!pn_is_solved(tree, id)) sum += pn_node(tree, id)->cost;
        is_solved &= pn_is_solved(tree, id);
    }
    if (node->kind == NODE_PASSING) return node->own_cost + REPLIES_PER_PASS * sum;
    if (is_solved && !tree->limits->is_full) prove_defence(tree, node);
    return sum;
}

static float cost_of_attack(const PnTree *tree, PnNode *node) {
    float least = node->own_cost;
    for (PnId id = node->child; id != PN_NONE; id = pn_node(tree, id)->sibling) {
        const PnNode *child = pn_node(tree, id);
        if (pn_is_solved(tree, id))
            node->proof = (Strategy){child->proof.step, child->proof.plies + 1};
        if (child->cost < least) least = child->cost;
    }
    return least;
}

void pn_refresh(PnTree *tree, PnId id) {
    PnNode *node = pn_node(tree, id);
    if (!pn_is_solved(tree, id)) {
        float cost = node->own_cost;
        if (node->kind == NODE_ATTACK) cost = cost_of_attack(tree, node);
        if (node->kind >= NODE_PASSING) cost = cost_of_defence(tree, node);
        if (node->kind == NODE_DEFENCE) cost += (float)node->work / NODES_PER_COST;
        node->cost = cost < COST_HOPELESS ? cost : COST_HOPELESS;
    }
    if (pn_is_solved(tree, id)) pn_clear(tree, id);
}

void pn_update(PnTree *tree, PnId id, uint64_t work) {
    for (; id != PN_NONE; id = pn_node(tree, id)->parent) {
        pn_node(tree, id)->work += work;
        pn_refresh(tree, id);
    }
}

/* A defence tries each reply once, so that a refutation shows early, and then the dearest. */
static float priority_of(const PnNode *parent, const PnNode *child) {
    if (parent->kind == NODE_ATTACK) return -child->cost;
    return child->work == 0 ? COST_HOPELESS : child->cost;
}

static bool is_open(const PnNode *node) {
    return node->proof.step == NO_STEP && node->cost < COST_HOPELESS && !node->is_busy;
}

/* The first in priority of the open children that come after `last` in that order. */
static PnId next_child(const PnTree *tree, const PnNode *node, PnId last) {
    const float limit =
        last != PN_NONE ? priority_of(node, pn_node(tree, last)) : 2 * COST_HOPELESS;
    PnId best = PN_NONE;
    float most = -2 * COST_HOPELESS;
    bool is_past = false;
    for (PnId id = node->child; id != PN_NONE; id = pn_node(tree, id)->sibling) {
        const float priority = priority_of(node, pn_node(tree, id));
        if (is_open(pn_node(tree, id)) && priority > most &&
            (priority < limit || (priority == limit && is_past))) {
            best = id;
            most = priority;
        }
        is_past |= id == last;
    }
    return best;
}

/* A deeper search may know a better move, so an attack asks again as the work below it grows. */
static bool wants_proposal(const PnTree *tree, const PnNode *node) {
    const PnId best = next_child(tree, node, PN_NONE);
    if (node->own_cost >= COST_HOPELESS) return false;
    return node->cost >= node->own_cost ||
           (best != PN_NONE &&
            node->work > WORK_BETWEEN_PROPOSALS * node->work_at_last_job + NODES_PER_COST);
}

PnId pn_select(const PnTree *tree, PnId id) {
    const PnNode *node = pn_node(tree, id);
    if (!is_open(node)) return PN_NONE;
    if (node->kind == NODE_UNREAD ||
        (node->kind == NODE_PASSING && pn_is_solved(tree, node->child) && node->busy_below == 0) ||
        (node->kind == NODE_ATTACK && wants_proposal(tree, node)))
        return id;
    for (PnId child = next_child(tree, node, PN_NONE); child != PN_NONE;
         child = next_child(tree, node, child)) {
        /* Another thread is better off idle, or higher up, than under a far dearer move. */
        if (node->kind == NODE_ATTACK && pn_node(tree, child)->cost > 2 * node->cost + 1) break;
        const PnId found = pn_select(tree, child);
        if (found != PN_NONE) return found;
    }
    return PN_NONE;
}

PnId pn_cheapest_child(const PnTree *tree, PnId id) {
    PnId best = PN_NONE;
    for (id = pn_node(tree, id)->child; id != PN_NONE; id = pn_node(tree, id)->sibling)
        if (!pn_is_solved(tree, id) &&
            (best == PN_NONE || pn_node(tree, id)->cost < pn_node(tree, best)->cost))
            best = id;
    return best;
}

void pn_set_busy(PnTree *tree, PnId id, bool is_busy) {
    pn_node(tree, id)->is_busy = is_busy;
    while ((id = pn_node(tree, id)->parent) != PN_NONE) {
        PnNode *node = pn_node(tree, id);
        node->busy_below = (uint16_t)(node->busy_below + (is_busy ? 1 : -1));
    }
}

PnPosition pn_locate(const PnTree *tree, PnId id) {
    const PnNode *node = pn_node(tree, id);
    const Player mover = tree->position.to_move;
    if (node->parent == PN_NONE)
        return (PnPosition){tree->position, id == ROOT_WIN ? mover : player_other(mover), 0};
    PnPosition here = pn_locate(tree, node->parent);
    here.plies++;
    if (node->move != POINT_NONE) {
        referee_play(&here.position, node->move);
    } else {
        here.position.to_move = player_other(here.position.to_move);
        here.position.ply++;
    }
    return here;
}
