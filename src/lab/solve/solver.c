/* solver.c: a Solver's memory and limits, the order of its searches, and its answer. */
#include <stdlib.h>

#include "base/clock.h"
#include "lab/solve/private.h"
#include "lab/solve/rehearse.h"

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
    bool is_ready = steps_open(&solver->steps, bytes / 4);
    is_ready &= pn_open(&solver->tree, position, bytes / 8, &solver->steps, &solver->budget);
    const size_t share = (size_t)max64((int64_t)bytes / 8 * 5 / settings->threads, 1 << 16);
    for (; is_ready && solver->hand_count < settings->threads; solver->hand_count++) {
        solver->hands[solver->hand_count] =
            hand_new(settings, position->rules, share, &solver->budget, &solver->steps);
        is_ready = solver->hands[solver->hand_count] != NULL;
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
        model_check_rules(settings->model, position->rules, error) != STATUS_OK)
        return NULL;
    Solver *solver = calloc(1, sizeof *solver);
    if (solver != NULL) {
        const int64_t time_ms = settings_have_limit(settings) ? settings->time_ms : USUAL_MS;
        solver->hooks = hooks;
        solver->start_ns = clock_wall_ns();
        solver->budget.most_nodes = settings->nodes > 0 ? settings->nodes : UNLIMITED;
        solver->budget.deadline_ns =
            time_ms >= 0 ? solver->start_ns + time_ms * NS_PER_MS : UNLIMITED;
        solver->budget.should_stop = hooks.should_stop;
        (void)pthread_mutex_init(&solver->lock, NULL);
        (void)pthread_cond_init(&solver->news, NULL);
        if (reserve(solver, position, settings)) return solver;
    }
    solver_free(solver);
    (void)error_no_memory(error);
    return NULL;
}

void solver_free(Solver *solver) {
    if (solver == NULL) return;
    for (int32_t i = 0; i < solver->hand_count; i++)
        hand_free(solver->hands[i]);
    pn_close(&solver->tree);
    steps_close(&solver->steps);
    (void)pthread_cond_destroy(&solver->news);
    (void)pthread_mutex_destroy(&solver->lock);
    free(solver);
}

static int64_t part_of(int64_t now, int64_t limit, int32_t parts) {
    return parts == 0 || limit == UNLIMITED ? UNLIMITED : now + (limit - now) / parts;
}

SavedLimits solver_ration(Solver *solver, int32_t parts) {
    Budget *budget = &solver->budget;
    const SavedLimits saved = {budget->most_nodes, budget->deadline_ns, budget->should_stop};
    budget->most_nodes = part_of((int64_t)budget->nodes, budget->most_nodes, parts);
    budget->deadline_ns = part_of(clock_wall_ns(), budget->deadline_ns, parts);
    if (parts == 0) budget->should_stop = NULL;
    return saved;
}

void solver_restore(Solver *solver, SavedLimits limits) {
    solver->budget.most_nodes = limits.most_nodes;
    solver->budget.deadline_ns = limits.deadline_ns;
    solver->budget.should_stop = limits.should_stop;
}

static bool is_nearly_full(const Referee *position) {
    int32_t empty = 0;
    for (Point point = 0; point < POINT_COUNT; point++)
        empty += referee_is_empty(position, point);
    return empty <= FEW_EMPTY;
}

static Status seek_verdict(Solver *solver, uint64_t most_nodes, Error *error) {
    const bool is_endgame = is_nearly_full(&solver->tree.position);
    for (uint64_t nodes = FIRST_ROUND; nodes < most_nodes; nodes *= 2) {
        bool is_exhausted = false;
        if (rounds_grow_tree(solver, nodes == FIRST_ROUND ? 1 : solver->hand_count, nodes,
                             &is_exhausted, error) != STATUS_OK)
            return error->cause;
        if (is_endgame && solver_verdict(solver) == VERDICT_UNKNOWN)
            is_exhausted &= !endgame_exhaust(solver, nodes);
        if (is_exhausted || solver_verdict(solver) != VERDICT_UNKNOWN ||
            budget_is_spent(&solver->budget))
            break;
    }
    return STATUS_OK;
}

static Status try_every_move(Solver *solver, Error *error) {
    const PnTree *tree = &solver->tree;
    bool is_exhausted = false;
    solver_list_replies(solver, ROOT_LOSS);
    solver->tries_every_move = true;
    const Status status =
        rounds_grow_tree(solver, solver->hand_count, INT64_MAX, &is_exhausted, error);
    solver->tries_every_move = false;
    solver->has_defences =
        pn_is_solved(tree, ROOT_LOSS) || pn_node(tree, ROOT_LOSS)->kind == NODE_DEFENCE;
    if (pn_is_solved(tree, ROOT_LOSS)) return status;
    for (PnId id = pn_node(tree, ROOT_LOSS)->child; id != PN_NONE; id = pn_node(tree, id)->sibling)
        if (!pn_is_solved(tree, id)) set_add(&solver->defences, pn_node(tree, id)->move);
    return status;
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

Effort solver_effort(const Solver *solver) {
    const PnTree *tree = &solver->tree;
    Effort effort = {solver->budget.nodes,
                     tree->alive,
                     clock_wall_ns() - solver->start_ns,
                     solver->budget.is_full,
                     solver_likelier_root(solver) == ROOT_WIN,
                     POINT_NONE,
                     -1};
    const PnId defence = effort.leans_to_win ? pn_cheapest_child(tree, ROOT_WIN) : ROOT_LOSS;
    if (defence == PN_NONE) return effort;
    effort.candidate = pn_node(tree, defence)->move;
    if (pn_node(tree, defence)->kind != NODE_DEFENCE) return effort;
    effort.open_replies = 0;
    for (PnId id = pn_node(tree, defence)->child; id != PN_NONE; id = pn_node(tree, id)->sibling)
        effort.open_replies += !pn_is_solved(tree, id);
    return effort;
}

static Status answer_win(Solver *solver, Player winner, Answer *answer, Error *error) {
    const StepId first = pn_node(&solver->tree, solver_root_of(solver, winner))->proof.step;
    Hand *hand = solver->hands[0];
    const SavedLimits limits = solver_ration(solver, 0);
    solver->budget.is_full = false;
    hand_begin(hand, &solver->tree.position, winner, 0);
    hand_allow(hand, INT64_MAX);
    answer->plies = rehearse_step(hand, first, (Demand){MAX_STRATEGY_PLIES, 0, NULL});
    if (answer->plies != NOT_PROVED)
        answer->line_length = rehearse_main_line(hand, first, answer->line);
    solver_restore(solver, limits);
    if (answer->plies == NOT_PROVED)
        return error_set(error, STATUS_VALUE, "the strategy that was loaded does not win");
    answer->least_plies = solver->no_win_within[winner] + 1;
    answer->thesis.claims[answer->thesis.claim_count++] =
        (Claim){winner, GOAL_WIN, answer->plies, first};
    return STATUS_OK;
}

Status solver_answer(Solver *solver, Answer *answer, Error *error) {
    const Player mover = solver->tree.position.to_move;
    *answer = (Answer){solver_verdict(solver),
                       {.position = solver->tree.position},
                       .has_defences = solver->has_defences,
                       .defences = solver->defences,
                       .effort = solver_effort(solver)};
    if (answer->verdict == VERDICT_UNKNOWN) return STATUS_OK;
    if (answer->verdict != VERDICT_DRAW)
        return answer_win(solver, answer->verdict == VERDICT_WIN ? mover : player_other(mover),
                          answer, error);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        answer->thesis.claims[answer->thesis.claim_count++] =
            (Claim){player, GOAL_HOLD, solver->holds[player].plies, solver->holds[player].step};
    answer->line[answer->line_length++] =
        steps_get(&solver->steps, solver->holds[mover].step)->move;
    return STATUS_OK;
}
