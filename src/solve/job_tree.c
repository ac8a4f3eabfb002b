/* job_tree.c: what a job takes from the tree, and what it brings back. */
#include "solve/job.h"

enum { PATIENCE = 4 }; /* how many times dearer than the first move a second is taken to be */

/* The answers to the nearest replies that are beaten, after the guide and the answer to a pass. */
static void gather_hints(Job *job, const PnTree *tree, const PnNode *parent) {
    enum { FIRST = 2, NEAREST = 3 };
    int32_t distances[NEAREST] = {INT32_MAX, INT32_MAX, INT32_MAX};
    StepId *nearest = &job->hints[FIRST];
    for (PnId id = parent->child; id != PN_NONE; id = pn_node(tree, id)->sibling) {
        const PnNode *sibling = pn_node(tree, id);
        if (!pn_is_solved(tree, id) || sibling->proof.step == parent->otherwise) continue;
        int32_t place = 0;
        for (int32_t i = 1; i < NEAREST && nearest[place] != sibling->proof.step; i++)
            if (nearest[i] == sibling->proof.step || distances[i] > distances[place]) place = i;
        const int32_t distance = point_distance_squared(sibling->move, job->node.move);
        if (distance >= distances[place]) continue;
        distances[place] = distance;
        nearest[place] = sibling->proof.step;
    }
    job->hints[1] = parent->otherwise;
}

static bool has_same_outline(const PnNode *a, const PnNode *b) {
    return !a->is_outlined || (b->is_outlined && a->guide == b->guide);
}

static void prepare_attack(Job *job, const PnTree *tree) {
    const PnNode *node = &job->node;
    enum { LEAST_GLANCE = 1000, MOST_GLANCE = 10000, PARTS_OF_ALL = 4 };
    job->glance =
        (uint64_t)min64(LEAST_GLANCE + (int64_t)pn_work(tree) / PARTS_OF_ALL, MOST_GLANCE);
    job->searches_all = pn_deserves_deeper_search(tree, node);
    job->effort = job->searches_all ? pn_effort(tree, node) : node->effort;
    if (!node->is_outlined) job->hints[0] = node->guide;
    const PnNode *parent = pn_node(tree, node->parent);
    job->trusts_guide = node->guide != NO_STEP && node->guide != parent->otherwise;
    if (node->parent == PN_NONE || parent->kind != NODE_DEFENCE) return;
    if (!node->is_outlined && node->work == 0) gather_hints(job, tree, parent);
    job->otherwise = parent->otherwise;
    int32_t alike = 0;
    for (PnId id = parent->child; id != PN_NONE; id = pn_node(tree, id)->sibling) {
        const PnNode *sibling = pn_node(tree, id);
        if (id == job->id || pn_is_solved(tree, id) || !has_same_outline(sibling, node)) continue;
        set_add(&job->siblings, sibling->move);
        alike += sibling->guide == node->guide;
    }
    job->has_common_guide = alike >= 2;
}

void job_prepare(Job *job, PnTree *tree, PnId id) {
    const PnNode *node = pn_node(tree, id);
    *job = (Job){tree, id, *node, pn_path(tree, id), .move = POINT_NONE, .symmetries = 1};
    if (node->kind == NODE_ATTACK) prepare_attack(job, tree);
    if (node->kind == NODE_PASSING) job->otherwise = pn_node(tree, node->child)->proof.step;
    for (PnId child = node->child; child != PN_NONE && node->kind == NODE_ATTACK;
         child = pn_node(tree, child)->sibling)
        set_add(&job->children, pn_node(tree, child)->move);
    pn_set_busy(tree, id, true);
}

/* An outline leaves out the answers that are easy: some by having no step, some by one with no
 * move.
 */
static PnNode *add_guided(PnTree *tree, PnId parent, Point move, StepId guide, float cost) {
    const bool has_move = guide != NO_STEP && steps_get(tree->steps, guide)->move != POINT_NONE;
    PnNode *child = pn_node(tree, pn_add(tree, parent, move, cost));
    child->guide = has_move ? guide : NO_STEP;
    child->is_outlined = has_move && pn_node(tree, parent)->is_outlined;
    return child;
}

static void apply_guide(const Job *job, PnTree *tree, PnNode *node) {
    enum { NODES_PER_SIZE = 2 };
    const float cost = NODES_PER_SIZE * steps_get(tree->steps, node->guide)->size;
    node->favourite = (int16_t)view_move(steps_view(tree->steps, node->guide));
    (void)add_guided(tree, job->id, node->favourite, node->guide, cost);
    node->own_cost = node->is_outlined ? COST_HOPELESS : PATIENCE * cost;
}

static void apply_proposal(const Job *job, PnTree *tree, PnNode *node) {
    const float cost = cost_of_score(job->score);
    if (!set_has(&job->children, job->move)) (void)pn_add(tree, job->id, job->move, cost);
    const int32_t count = set_count(&job->children) + !set_has(&job->children, job->move);
    node->own_cost = cost * (float)(PATIENCE * count * count);
    node->effort = job->effort;
    if (job->searches_all) node->favourite = (int16_t)job->move;
    if (job->id != ROOT_WIN || !job->searches_all) return;
    PnNode *loss = pn_node(tree, ROOT_LOSS);
    if (loss->kind == NODE_UNREAD && loss->cost < COST_HOPELESS)
        loss->cost = loss->own_cost = cost_of_score(-job->score);
}

static void apply_pass(const Job *job, PnTree *tree, PnNode *node) {
    node->kind = NODE_PASSING;
    (void)add_guided(tree, job->id, POINT_NONE,
                     view_otherwise(steps_view(tree->steps, node->guide)), 0);
}

/* A reply that the guide does not list is met as the pass was. */
static void apply_replies(const Job *job, PnTree *tree, PnNode *node) {
    const StepView guide = steps_view(tree->steps, node->guide);
    const float share = node->own_cost / (float)max32(job->reply_count, 1);
    pn_clear(tree, job->id);
    node->kind = NODE_DEFENCE;
    node->symmetries = (uint8_t)job->symmetries;
    node->otherwise = job->otherwise;
    node->others = (int16_t)job->others;
    for (int32_t i = job->reply_count - 1; i >= 0; i--) {
        const Point reply = job->replies[i].point;
        PnNode *child = add_guided(
            tree, job->id, reply,
            node->is_outlined ? view_answer(guide, reply) : view_listed(guide, reply), share);
        if (child->guide == NO_STEP) child->guide = job->otherwise;
        child->proof = (Strategy){job->replies[i].next, job->others - 1};
    }
}

static void apply_proof(const Job *job, PnTree *tree, PnNode *node) {
    node->proof = job->proof;
    if (set_is_empty(&job->siblings)) return;
    for (PnId id = pn_node(tree, node->parent)->child; id != PN_NONE;
         id = pn_node(tree, id)->sibling) {
        if (pn_is_solved(tree, id) || !set_has(&job->siblings, pn_node(tree, id)->move)) continue;
        pn_node(tree, id)->proof = (Strategy){job->proof.step, job->sibling_plies};
        pn_refresh(tree, id);
    }
}

void job_apply(const Job *job, PnTree *tree) {
    PnNode *node = pn_node(tree, job->id);
    pn_set_busy(tree, job->id, false);
    if (job->is_cut_short) node->key.key = 0;
    if (job->is_cut_short || !pn_is_needed(tree, job->id)) return;
    if (!pn_has_room(tree, job->reply_count + 1)) return;
    node->key = job->key;
    if (job->proof.step != NO_STEP)
        apply_proof(job, tree, node);
    else if (job->is_hopeless)
        node->own_cost = COST_HOPELESS;
    else if (job->follows_guide)
        apply_guide(job, tree, node);
    else if (node->kind == NODE_ATTACK)
        apply_proposal(job, tree, node);
    else if (job->needs_pass)
        apply_pass(job, tree, node);
    else
        apply_replies(job, tree, node);
    pn_update(tree, job->id, job->work);
}
