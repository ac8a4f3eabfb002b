/* quiesce.c: beyond the depth, the search follows fours and captures until the position is calm. */
#include "board/tactics.h"
#include "search/node.h"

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

/* A guess is nearly free, and will do where it is far outside the window. */
static Score standing_score(Worker *worker, Score alpha, Score beta, int32_t budget) {
    const Parameters *parameters = &worker->parameters;
    const int32_t margin =
        budget == parameters->quiescence ? parameters->lazy_margin : parameters->tail_margin;
    if (margin > 0 && eval_has_guess(&worker->shared->evaluator)) {
        const Score guess = worker_guess(worker);
        if (guess - margin >= beta) return guess - margin / 2;
        if (guess + margin <= alpha) return guess + margin / 2;
    }
    return worker_evaluate(worker);
}

Score node_quiesce(Worker *worker, Score alpha, Score beta, int32_t ply, int32_t budget) {
    Board *board = &worker->board;
    Node node = {.ply = ply};
    if (node_is_settled(worker, ply, &node.best)) return node.best;
    node_find_danger(worker, &node);
    PointSet moves;
    if (node.danger == DANGER_FOUR) {
        node.best = -score_win_in(ply + (board->state.five_pending ? 1 : 2));
        moves = tactics_defences(board, node.enemy_win);
    } else {
        node.best = standing_score(worker, alpha, beta, budget);
        if (node.best >= beta) return node.best;
        moves = forcing_moves(worker, budget--, alpha - node.best);
    }
    Suggester suggester;
    suggest_start(&suggester, board, &worker->shared->policy_table, &moves,
                  (Hints){.first = POINT_NONE, .mix_quiet = true});
    for (Point move = POINT_NONE;
         node.best < beta && !worker->stopped && suggest_next(&suggester, &move);) {
        Undo undo;
        const Score surplus = worker->surplus;
        worker_make(worker, move, &undo);
        const Score score = -node_quiesce(worker, -beta, -max32(alpha, node.best), ply + 1, budget);
        board_unmake(board, &undo);
        worker->surplus = surplus;
        if (score > max32(alpha, node.best)) worker_extend_pv(worker, ply, move);
        node.best = max32(node.best, score);
    }
    return node.best;
}
