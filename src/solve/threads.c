/* threads.c: threads that take jobs from the tree. */
#include "base/parallel.h"
#include "solve/job.h"
#include "solve/private.h"

/* Each move gets a first look, and after that the one nearest to being refuted goes first. */
static PnId select_defence(const PnTree *tree) {
    PnId best = PN_NONE;
    float least = COST_HOPELESS;
    for (PnId id = pn_node(tree, ROOT_LOSS)->child; id != PN_NONE;
         id = pn_node(tree, id)->sibling) {
        const PnNode *node = pn_node(tree, id);
        const float cost = node->work == 0 ? 0 : node->cost;
        const PnId found = cost < least ? pn_select(tree, id) : PN_NONE;
        if (found == PN_NONE) continue;
        best = found;
        least = cost;
    }
    return best;
}

/* The first search may misjudge the position so badly that costs alone would never turn to the
 * other root. So in a long run, that gets a part of the work too. */
static PnId select_node(const Solver *solver) {
    enum { HEAD_START = 100000, LIKELIER_PARTS = 15 };
    const PnTree *tree = &solver->tree;
    if (solver->tries_every_move) return select_defence(tree);
    const PnId likelier = solver_likelier_root(solver);
    const PnId other = likelier == ROOT_WIN ? ROOT_LOSS : ROOT_WIN;
    const bool is_neglected =
        pn_node(tree, likelier)->work > HEAD_START + LIKELIER_PARTS * pn_node(tree, other)->work;
    const PnId id = is_neglected ? pn_select(tree, other) : PN_NONE;
    return id != PN_NONE ? id : pn_select(tree, likelier);
}

static bool is_over(const Solver *solver) {
    const Verdict verdict = solver_verdict(solver);
    return (solver->tries_every_move ? verdict == VERDICT_LOSS : verdict != VERDICT_UNKNOWN) ||
           solver->limits.nodes >= solver->round_end || limits_are_spent(&solver->limits);
}

static Status take_jobs(void *context, int32_t worker, int64_t task, Error *error) {
    Solver *solver = context;
    Status status = STATUS_OK;
    mutex_lock(&solver->lock);
    while (!is_over(solver)) {
        if (solver->busy == 0 && memory_is_short(solver)) memory_make_room(solver);
        const PnId id = solver->busy > 0 && memory_is_short(solver) ? PN_NONE : select_node(solver);
        if (id == PN_NONE && solver->busy == 0) break;
        if (id == PN_NONE) {
            condition_wait(&solver->news, &solver->lock);
            continue;
        }
        Job job;
        job_prepare(&job, &solver->tree, id);
        solver->busy++;
        mutex_unlock(&solver->lock);
        job_do(&job, solver->workers[task]);
        mutex_lock(&solver->lock);
        solver->busy--;
        if (job.has_failed) status = (*error = job.error).cause;
        job_apply(&job, &solver->tree);
        solver->limits.is_settled = is_over(solver) && solver_verdict(solver) != VERDICT_UNKNOWN;
        condition_wake_all(&solver->news);
        if (worker == 0 && solver->hooks.on_pause != NULL)
            solver->hooks.on_pause(solver, solver->hooks.context);
    }
    mutex_unlock(&solver->lock);
    return status;
}

Status threads_grow_tree(Solver *solver, int32_t threads, uint64_t nodes, bool *is_exhausted,
                         Error *error) {
    solver->round_end = solver->limits.nodes + nodes;
    const Status status = parallel_run(threads, threads, take_jobs, solver, error);
    solver->limits.is_settled = false;
    *is_exhausted = select_node(solver) == PN_NONE;
    return status;
}

void solver_open_node(Solver *solver, PnId id) {
    PnNode *node = pn_node(&solver->tree, id);
    const bool attacks = node->kind == NODE_ATTACK;
    if (pn_is_solved(&solver->tree, id) ||
        (attacks ? node->child != PN_NONE : node->kind == NODE_DEFENCE))
        return;
    const SavedLimits limits = solver_ration(solver, 0);
    Job job;
    if (!attacks) node->own_cost = 1;
    job_prepare(&job, &solver->tree, id);
    job.lists_every_reply = true;
    job_do(&job, solver->workers[0]);
    job_apply(&job, &solver->tree);
    solver_restore(solver, limits);
}
