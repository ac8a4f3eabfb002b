/* quiesce.c: beyond the depth, the search follows fours and captures until the position is calm. */
#include "board/tactics.h"
#include "search/estimate.h"

static PointSet forcing_moves(const Worker *worker, int32_t budget, Score deficit) {
    const Board *board = &worker->board;
    const Player mover = board->state.to_move;
    PointSet moves = board->at_level[mover][LEVEL_OPEN_FOUR];
    set_add_all(&moves, &board->at_level[mover][LEVEL_FIVE]);
    if (budget <= 0) return moves;
    set_add_all(&moves, &board->at_level[mover][LEVEL_FOUR_THREE]);
    const int32_t margin = worker->parameters.delta_margin;
    if (margin == 0 || deficit < margin)
        set_add_all(&moves, &board->at_level[mover][LEVEL_CAPTURE]);
    return moves;
}

static bool guess_standing(const Worker *worker, const Node *node, NodeSummary summary,
                           int32_t budget, Score *score) {
    const Parameters *parameters = &worker->parameters;
    const int32_t margin =
        budget == parameters->quiescence ? parameters->lazy_margin : parameters->tail_margin;
    return estimate_guess(worker, node, summary, margin, score);
}

static Score standing_score(Worker *worker, const Node *node, int32_t budget) {
    NodeSummary summary = estimate_summarise(worker, node);
    Score guess = 0;
    if (!summary.is_evaluated && guess_standing(worker, node, summary, budget, &guess)) {
        if (!summary.is_known) worker_keep_summary(worker, summary);
        return guess;
    }
    estimate_evaluate(worker, node, &summary);
    return summary.evaluation;
}

bool node_recall_leaf(Worker *worker, const Node *node, NodeSummary summary, int32_t budget,
                      Score *score) {
    *score = summary.evaluation;
    if (!summary.is_evaluated && !guess_standing(worker, node, summary, budget, score))
        return false;
    return *score >= node->beta || !summary.can_force;
}

static Score try_move(Worker *worker, const Node *node, Point move, int32_t budget) {
    const Node child = {.alpha = -node->beta, .beta = -node->alpha, .ply = node->ply + 1};
    SearchStep step;
    Score score = 0;
    worker_begin_step(worker, node->ply, move, &step);
    if (worker_may_recall(worker, &step)) {
        const NodeSummary summary = tt_probe_summary(&worker->shared->table, step.key);
        if (summary.is_known && node_recall_leaf(worker, &child, summary, budget, &score))
            return -score;
    }
    worker_make_step(worker, &step);
    score = node_quiesce(worker, child.alpha, child.beta, child.ply, budget);
    worker_end_step(worker, &step);
    return -score;
}

Score node_quiesce(Worker *worker, Score alpha, Score beta, int32_t ply, int32_t budget) {
    Board *board = &worker->board;
    Node node = {.alpha = alpha, .beta = beta, .ply = ply, .is_pv = beta > alpha + 1};
    if (node_is_settled(worker, ply, &node.best)) return node.best;
    node_find_danger(worker, &node);
    PointSet moves;
    if (node.danger == DANGER_FOUR) {
        moves = node_defences(worker, &node);
    } else {
        node.best = standing_score(worker, &node, budget);
        if (node.best >= beta) return node.best;
        if (budget == worker->parameters.quiescence) {
            const Score win = node_win_by_fours(worker, ply, worker->parameters.leaf_fours);
            if (win > 0) return win;
        }
        moves = forcing_moves(worker, budget--, alpha - node.best);
    }
    if (set_is_empty(&moves)) return node.best;
    Suggester suggester;
    suggest_start(&suggester, board, &worker->shared->policy_table, &moves,
                  (Hints){.first = POINT_NONE, .mix_quiet = true});
    for (Point move = POINT_NONE;
         node.best < beta && !worker->stopped && suggest_next(&suggester, &move);) {
        node.alpha = max32(alpha, node.best);
        const Score score = try_move(worker, &node, move, budget);
        if (score > node.alpha) worker_extend_pv(worker, ply, move);
        node.best = max32(node.best, score);
    }
    return node.best;
}
