/* memory.c: makes room in a long search, by forgetting what is easiest to find again. */
#include <stdlib.h>

#include "solve/private.h"

/* The steps are compacted each time that half the room left by the last compaction is used. */
static bool is_short_of_steps(const Solver *solver) {
    const double kept = fmax(solver->steps_kept, 0.5);
    return kept < 0.95 && steps_fullness(&solver->steps) > (kept + 1) / 2;
}

/* Each thread may be about to add a node for every reply. */
static bool is_short_of_nodes(const Solver *solver) {
    const PnTree *tree = &solver->tree;
    const uint64_t wanted = POINT_COUNT * (uint64_t)(solver->worker_count + 1);
    return tree->alive + wanted > tree->capacity &&
           tree->alive > solver->nodes_kept + tree->capacity / 16;
}

bool memory_is_short(const Solver *solver) {
    return is_short_of_steps(solver) || is_short_of_nodes(solver);
}

/* Takes back to a leaf each move with less than `least` work that is not the one being worked on.
 * It keeps its cost. */
static void prune(PnTree *tree, PnId id, uint64_t least) {
    const bool attacks = pn_node(tree, id)->kind == NODE_ATTACK;
    const PnId chosen = attacks ? pn_best_child(tree, id) : PN_NONE;
    for (id = pn_node(tree, id)->child; id != PN_NONE; id = pn_node(tree, id)->sibling) {
        PnNode *node = pn_node(tree, id);
        if (!attacks || id == chosen || node->work >= least) {
            prune(tree, id, least);
            continue;
        }
        pn_clear(tree, id);
        node->kind = NODE_UNREAD;
        node->otherwise = NO_STEP;
        node->own_cost = node->cost;
    }
}

void memory_prune_tree(Solver *solver) {
    PnTree *tree = &solver->tree;
    for (uint64_t least = 1 << 12; tree->alive > tree->capacity / 2; least *= 4) {
        prune(tree, ROOT_WIN, least);
        prune(tree, ROOT_LOSS, least);
        if (least > pn_work(tree)) break;
    }
    solver->nodes_kept = tree->alive;
}

static void renumber(PnTree *tree, PnId id, const StepId *numbers) {
    PnNode *node = pn_node(tree, id);
    node->proof.step = step_renumbered(node->proof.step, numbers);
    node->otherwise = step_renumbered(node->otherwise, numbers);
    node->guide = step_renumbered(node->guide, numbers);
    for (id = node->child; id != PN_NONE; id = pn_node(tree, id)->sibling)
        renumber(tree, id, numbers);
}

void memory_compact_steps(Solver *solver) {
    PnTree *tree = &solver->tree;
    StepId *numbers = calloc((size_t)solver->steps.count + 1, sizeof *numbers);
    solver->steps_kept = 1;
    if (numbers == NULL) return;
    pn_want_steps(tree, numbers);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        numbers[step_number(solver->holds[player].step)] = 1;
    steps_compact(&solver->steps, numbers);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        solver->holds[player].step = step_renumbered(solver->holds[player].step, numbers);
    renumber(tree, ROOT_WIN, numbers);
    renumber(tree, ROOT_LOSS, numbers);
    solved_renumber(&tree->solved, numbers);
    for (int32_t i = 0; i < solver->worker_count; i++)
        solve_worker_forget_steps(solver->workers[i]);
    free(numbers);
    solver->steps_kept = steps_fullness(&solver->steps);
}

void memory_make_room(Solver *solver) {
    if (is_short_of_nodes(solver)) memory_prune_tree(solver);
    if (is_short_of_steps(solver)) memory_compact_steps(solver);
}
