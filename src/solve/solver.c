/* solver.c: a Solver's memory and limits, and the order of its searches. */
#include <stdlib.h>

#include "base/clock.h"
#include "solve/private.h"

enum {
    USUAL_MS = 10000,
    USUAL_HASH_MIB = 256,
    FIRST_ROUND = 4000,        /* nodes, for one thread: most positions need no more */
    LONGEST_PRELUDE = 1 << 22, /* nodes, before the defences are tried */
    FEW_EMPTY = 49,
};

static bool reserve(Solver *solver, const Referee *position, const Settings *settings) {
    const size_t bytes = (size_t)(settings->hash_mib > 0 ? settings->hash_mib : USUAL_HASH_MIB)
                         << 20;
    bool is_ready = steps_open(&solver->steps, position->rules.size, bytes / 2);
    is_ready &= pn_open(&solver->tree, position, bytes / 8, &solver->steps, &solver->limits);
    const size_t share = (size_t)max64((int64_t)bytes / 8 * 3 / settings->threads, 1 << 16);
    for (; is_ready && solver->worker_count < settings->threads; solver->worker_count++) {
        solver->workers[solver->worker_count] =
            solve_worker_new(settings, position->rules, share, &solver->limits, &solver->steps);
        is_ready = solver->workers[solver->worker_count] != NULL;
    }
    return is_ready;
}

Solver *solver_new(const Referee *position, const Settings *settings, SolverHooks hooks,
                   Error *error) {
    if (referee_is_over(position)) {
        error_format(error, STATUS_GAME_OVER, "the game is over");
        return NULL;
    }
    if (settings->model != NULL &&
        weights_file_check_rules(settings->model, position->rules, error) != STATUS_OK)
        return NULL;
    Solver *solver = calloc(1, sizeof *solver);
    if (solver != NULL) {
        const int64_t time_ms = settings_have_limit(settings) ? settings->time_ms : USUAL_MS;
        solver->hooks = hooks;
        solver->start_ns = clock_wall_ns();
        solver->limits.most_nodes = settings->nodes > 0 ? settings->nodes : UNLIMITED;
        solver->limits.deadline_ns =
            time_ms >= 0 ? solver->start_ns + time_ms * NS_PER_MS : UNLIMITED;
        solver->limits.should_stop = hooks.should_stop;
        solver->limits.context = hooks.context;
        mutex_open(&solver->lock);
        condition_open(&solver->news);
        if (reserve(solver, position, settings)) return solver;
    }
    solver_free(solver);
    (void)error_no_memory(error);
    return NULL;
}

void solver_free(Solver *solver) {
    if (solver == NULL) return;
    for (int32_t i = 0; i < solver->worker_count; i++)
        solve_worker_free(solver->workers[i]);
    pn_close(&solver->tree);
    steps_close(&solver->steps);
    condition_close(&solver->news);
    mutex_close(&solver->lock);
    free(solver);
}

Status solver_guide(Solver *solver, Guide guide, Error *error) {
    PnTree *tree = &solver->tree;
    PnNode *other = pn_node(tree, solver_root_of(solver, player_other(guide.winner)));
    PnNode *root = pn_node(tree, solver_root_of(solver, guide.winner));
    other->cost = other->own_cost = COST_HOPELESS;
    if (guide.first == NO_STEP) return STATUS_OK;
    root->guide = steps_import(&solver->steps, guide.steps, guide.first);
    root->is_outlined = guide.is_outline;
    if (root->guide != NO_STEP) return STATUS_OK;
    return error_set(error, STATUS_MEMORY, "the strategy to start from needs a larger hash");
}

static int64_t part_of(int64_t now, int64_t limit, int32_t parts) {
    return parts == 0 || limit == UNLIMITED ? UNLIMITED : now + (limit - now) / parts;
}

SavedLimits solver_ration(Solver *solver, int32_t parts) {
    SolveLimits *limits = &solver->limits;
    const SavedLimits saved = {limits->most_nodes, limits->deadline_ns, limits->should_stop};
    limits->most_nodes = part_of((int64_t)limits->nodes, limits->most_nodes, parts);
    limits->deadline_ns = part_of(clock_wall_ns(), limits->deadline_ns, parts);
    if (parts == 0) limits->should_stop = NULL;
    return saved;
}

void solver_restore(Solver *solver, SavedLimits limits) {
    solver->limits.most_nodes = limits.most_nodes;
    solver->limits.deadline_ns = limits.deadline_ns;
    solver->limits.should_stop = limits.should_stop;
}

static bool is_nearly_full(const Referee *position) {
    int32_t empty = 0;
    for (Point point = 0; point < POINT_COUNT; point++)
        empty += referee_is_empty(position, point);
    return empty <= FEW_EMPTY;
}

static Status seek_verdict(Solver *solver, uint64_t most_nodes, Error *error) {
    const bool is_endgame = is_nearly_full(&solver->tree.position);
    bool may_have_fours[PLAYER_COUNT] = {true, true};
    for (uint64_t nodes = FIRST_ROUND; nodes < most_nodes; nodes *= 2) {
        bool is_exhausted = false;
        if (threads_grow_tree(solver, nodes == FIRST_ROUND ? 1 : solver->worker_count, nodes,
                              &is_exhausted, error) != STATUS_OK)
            return error->cause;
        for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
            if (!may_have_fours[player] || solver_verdict(solver) != VERDICT_UNKNOWN) continue;
            may_have_fours[player] = endgame_seek_fours(solver, player, nodes);
            is_exhausted &= !may_have_fours[player];
        }
        if (is_endgame && solver_verdict(solver) == VERDICT_UNKNOWN)
            is_exhausted &= !endgame_exhaust(solver, nodes);
        if (is_exhausted || solver_verdict(solver) != VERDICT_UNKNOWN ||
            limits_are_spent(&solver->limits))
            break;
    }
    return STATUS_OK;
}

static Status try_every_move(Solver *solver, Error *error) {
    bool is_exhausted = false;
    solver_open_node(solver, ROOT_LOSS);
    solver->tries_every_move = true;
    const Status status =
        threads_grow_tree(solver, solver->worker_count, INT64_MAX, &is_exhausted, error);
    solver->tries_every_move = false;
    return status == STATUS_OK ? solver_list_defences(solver, error) : status;
}

Status solver_run(Solver *solver, bool lists_defences, Error *error) {
    if (!lists_defences) return seek_verdict(solver, INT64_MAX, error);
    const SavedLimits limits = solver_ration(solver, 4);
    const Status status = seek_verdict(solver, LONGEST_PRELUDE, error);
    solver_restore(solver, limits);
    return status == STATUS_OK ? try_every_move(solver, error) : status;
}

const Steps *solver_steps(const Solver *solver) {
    return &solver->steps;
}

SolveStats solver_stats(const Solver *solver) {
    const PnTree *tree = &solver->tree;
    SolveStats stats = {solver->limits.nodes,
                        tree->alive,
                        clock_wall_ns() - solver->start_ns,
                        solver->limits.is_full,
                        solver_likelier_root(solver) == ROOT_WIN,
                        POINT_NONE,
                        -1};
    const PnId defence = stats.leans_to_win ? pn_best_child(tree, ROOT_WIN) : ROOT_LOSS;
    if (defence == PN_NONE) return stats;
    stats.candidate = pn_node(tree, defence)->move;
    if (pn_node(tree, defence)->kind != NODE_DEFENCE) return stats;
    stats.open_replies = 0;
    for (PnId id = pn_node(tree, defence)->child; id != PN_NONE; id = pn_node(tree, id)->sibling)
        stats.open_replies += !pn_is_solved(tree, id);
    return stats;
}
