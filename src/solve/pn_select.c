/* pn_select.c: what the nodes cost, and which to work on. */
#include "solve/pn_tree.h"

enum { REPLIES_PER_PASS = 14 }; /* what the real replies are expected to cost, beside a pass */

/* Work on a move mostly brings its difficulties to light, and the other moves have theirs too. So
 * the more work a move has had, up to a point, the dearer it may look before it is given up. */
static float doubt_of(float cost, uint64_t work) {
    enum { LEAST_WORK = 5000, MOST_WORK = 300000 };
    return cost / sqrtf(LEAST_WORK + cost_least((float)work, MOST_WORK));
}

static float doubt_of_move(const PnNode *node, const PnNode *child) {
    static const float disfavour = 2.5F;
    return doubt_of(child->cost, child->work) * (child->move == node->favourite ? 1 : disfavour);
}

PnId pn_best_child(const PnTree *tree, PnId id) {
    const PnNode *node = pn_node(tree, id);
    PnId best = PN_NONE;
    float least = INFINITY;
    for (id = node->child; id != PN_NONE; id = pn_node(tree, id)->sibling) {
        const PnNode *child = pn_node(tree, id);
        const float doubt =
            child->cost < COST_HOPELESS ? doubt_of_move(node, child) : COST_HOPELESS;
        if (pn_is_solved(tree, id) || doubt >= least) continue;
        best = id;
        least = doubt;
    }
    return best;
}

/* Whether one more move looks better than any that an attack has. */
static bool wants_move(const PnTree *tree, PnId id, PnId best) {
    const PnNode *node = pn_node(tree, id);
    return node->own_cost < COST_HOPELESS &&
           (best == PN_NONE || pn_node(tree, best)->cost >= COST_HOPELESS ||
            doubt_of(node->own_cost, 0) <= doubt_of_move(node, pn_node(tree, best)));
}

static float cost_of_attack(const PnTree *tree, PnId id) {
    const PnId best = pn_best_child(tree, id);
    return best == PN_NONE || wants_move(tree, id, best) ? pn_node(tree, id)->own_cost
                                                         : pn_node(tree, best)->cost;
}

float pn_cost(const PnTree *tree, PnId id) {
    enum { WORK_PER_COST = 33 }; /* work that has come to nothing makes a defence dearer */
    const PnNode *node = pn_node(tree, id);
    if (node->kind == NODE_ATTACK) return cost_of_attack(tree, id);
    if (node->kind == NODE_UNREAD) return node->own_cost;
    float sum = 0;
    for (PnId child = node->child; child != PN_NONE; child = pn_node(tree, child)->sibling)
        if (!pn_is_solved(tree, child)) sum += pn_node(tree, child)->cost;
    return node->kind == NODE_PASSING ? cost_most(node->own_cost, REPLIES_PER_PASS * sum)
                                      : sum + (float)node->work / WORK_PER_COST;
}

/* A share of `nodes`, which is greater beyond the size of a small proof. */
static float share_of(float nodes, float small_parts, float large_parts) {
    enum { SMALL = 500000 };
    return nodes / small_parts + cost_most(nodes - SMALL, 0) / large_parts;
}

/* It grows with the work that has been done there, and with what is still at stake. A hopeless line
 * is given up long before it is paid for, so the parent's cost and the work so far limit the stake.
 */
uint64_t pn_effort(const PnTree *tree, const PnNode *node) {
    enum { LEAST = 630, MOST = 20000000, PARTS_OF_ALL = 27 };
    float stake = node->work > 0 ? node->cost : 0;
    if (node->parent != PN_NONE) stake = cost_least(stake, pn_node(tree, node->parent)->cost);
    const float for_stake =
        cost_least(share_of(stake, 1600, 200), (float)pn_work(tree) / PARTS_OF_ALL);
    return (uint64_t)cost_least(LEAST + for_stake + share_of((float)node->work, 115, 30),
                                (float)MOST);
}

bool pn_deserves_deeper_search(const PnTree *tree, const PnNode *node) {
    enum { GROWTH = 5 };
    return pn_effort(tree, node) / GROWTH >= node->effort;
}

/* A defence tries each reply once, and then the dearest, so that a refutation shows early. The work
 * already done counts too, so that it finishes one reply before it begins another. */
static float priority_of(const PnNode *parent, const PnNode *child) {
    if (parent->kind == NODE_ATTACK) return -doubt_of_move(parent, child);
    return child->work == 0 ? COST_HOPELESS : child->cost + (float)child->work / 2;
}

/* While a thread looks for another move for an attack, others may work on those that it has. */
static bool is_open(const PnNode *node) {
    return node->proof.step == NO_STEP && node->cost < COST_HOPELESS &&
           (!node->is_busy || (node->kind == NODE_ATTACK && node->child != PN_NONE));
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

static bool wants_job(const PnTree *tree, PnId id) {
    const PnNode *node = pn_node(tree, id);
    if (node->kind == NODE_UNREAD) return true;
    if (node->kind == NODE_PASSING && pn_is_solved(tree, node->child)) return node->busy_below == 0;
    if (node->key.key != 0 && !node->is_outlined &&
        solved_find(&tree->solved, node->key).step != NO_STEP)
        return true;
    if (node->kind != NODE_ATTACK || node->own_cost >= COST_HOPELESS) return false;
    return wants_move(tree, id, pn_best_child(tree, id)) ||
           (node->effort > 0 && pn_deserves_deeper_search(tree, node));
}

/* Without `speculates`, only an attack's best move is gone into. */
static PnId select_below(const PnTree *tree, PnId id, bool speculates) {
    const PnNode *node = pn_node(tree, id);
    if (!is_open(node)) return PN_NONE;
    if (!node->is_busy && wants_job(tree, id)) return id;
    if (node->kind == NODE_ATTACK && !speculates) {
        const PnId best = pn_best_child(tree, id);
        return best != PN_NONE ? select_below(tree, best, false) : PN_NONE;
    }
    for (PnId child = next_child(tree, node, PN_NONE); child != PN_NONE;
         child = next_child(tree, node, child)) {
        /* A thread is better off idle than under a far dearer move. */
        if (node->kind == NODE_ATTACK && pn_node(tree, child)->cost > 2 * node->cost + 1) continue;
        const PnId found = select_below(tree, child, speculates);
        if (found != PN_NONE) return found;
    }
    return PN_NONE;
}

PnId pn_select(const PnTree *tree, PnId id) {
    const PnId needed = select_below(tree, id, false);
    return needed != PN_NONE ? needed : select_below(tree, id, true);
}
