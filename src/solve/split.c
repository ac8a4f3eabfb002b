/* split.c: a proof in parts that other processes can work on. */
#include "solve/private.h"
#include "solve/replay.h"

static void give_up(PnTree *tree, PnId id) {
    PnNode *node = pn_node(tree, id);
    pn_clear(tree, id);
    if (node->kind != NODE_ATTACK) node->kind = NODE_UNREAD;
    node->own_cost = COST_HOPELESS;
    pn_update(tree, id, 0);
}

static PnId likeliest_defence(const Solver *solver) {
    return solver_likelier_root(solver) == ROOT_WIN ? pn_best_child(&solver->tree, ROOT_WIN)
                                                    : ROOT_LOSS;
}

/* The other lines are given up, so that the merge goes on with this one. */
int32_t solver_split(Solver *solver, Subproblem subproblems[POINT_COUNT]) {
    PnTree *tree = &solver->tree;
    if (solver_verdict(solver) == VERDICT_UNKNOWN) solver_open_node(solver, ROOT_WIN);
    const PnId defence = likeliest_defence(solver);
    if (defence == PN_NONE || solver_verdict(solver) != VERDICT_UNKNOWN) return 0;
    solver_open_node(solver, defence);
    if (solver_verdict(solver) != VERDICT_UNKNOWN) return 0;
    give_up(tree, defence == ROOT_LOSS ? ROOT_WIN : ROOT_LOSS);
    pn_node(tree, ROOT_WIN)->own_cost = COST_HOPELESS;
    for (PnId id = pn_node(tree, ROOT_WIN)->child; id != PN_NONE; id = pn_node(tree, id)->sibling)
        if (id != defence) give_up(tree, id);
    return solver_subproblems(solver, subproblems);
}

int32_t solver_subproblems(const Solver *solver, Subproblem subproblems[POINT_COUNT]) {
    const PnTree *tree = &solver->tree;
    const PnId defence = likeliest_defence(solver);
    if (defence == PN_NONE || solver_verdict(solver) != VERDICT_UNKNOWN ||
        pn_node(tree, defence)->kind != NODE_DEFENCE)
        return 0;
    const Point move = pn_node(tree, defence)->move;
    int32_t count = 0;
    for (PnId id = pn_node(tree, defence)->child; id != PN_NONE; id = pn_node(tree, id)->sibling) {
        const Point reply = pn_node(tree, id)->move;
        if (!pn_is_solved(tree, id))
            subproblems[count++] =
                move == POINT_NONE ? (Subproblem){1, {reply}} : (Subproblem){2, {move, reply}};
    }
    return count;
}

static PnId node_of(const PnTree *tree, Subproblem subproblem) {
    PnId id = subproblem.length == 1 ? ROOT_LOSS : ROOT_WIN;
    for (int32_t i = 0; i < subproblem.length && id != PN_NONE; i++)
        id = pn_child(tree, id, subproblem.moves[i]);
    return id;
}

Status solver_adopt(Solver *solver, Subproblem subproblem, const Proof *proof, Error *error) {
    PnTree *tree = &solver->tree;
    const PnId id = node_of(tree, subproblem);
    if (id == PN_NONE || pn_is_solved(tree, id)) return STATUS_OK; /* it is no longer needed */
    const PnPosition at = pn_locate(tree, id);
    const Claim *claim = &proof->claims.list[0];
    if (!proof_same_position(&at.position, &proof->claims.position))
        return error_set(error, STATUS_VALUE, "it is a proof of another position");
    if (claim->goal != GOAL_WIN || claim->player != at.attacker)
        return error_set(error, STATUS_VALUE, "it proves this reply to be a defence");
    const StepId first = steps_import(&solver->steps, &proof->steps, claim->first);
    if (first == NO_STEP) return error_set(error, STATUS_MEMORY, "the proofs need a larger hash");
    SolveWorker *worker = solver->workers[0];
    const SavedLimits limits = solver_ration(solver, 0);
    solve_worker_begin(worker, &at.position, at.attacker, 0);
    solve_worker_allow(worker, INT64_MAX);
    const int32_t plies =
        replay_step(worker, first, (ReplayBounds){MAX_STRATEGY_PLIES - at.plies, 0, NULL});
    solver_restore(solver, limits);
    if (plies == NOT_PROVED) return error_set(error, STATUS_VALUE, "the proof does not hold");
    pn_node(tree, id)->proof = (Strategy){first, plies};
    pn_update(tree, id, 0);
    return STATUS_OK;
}
