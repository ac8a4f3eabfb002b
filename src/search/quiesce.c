/* quiesce.c: beyond the depth, the search follows fours and captures until the position is calm. */
#include "board/tactics.h"
#include "search/node.h"

static PointSet forcing_moves(const Worker *worker, int32_t budget) {
    const Board *board = &worker->board;
    const Player mover = board->turn.to_move;
    PointSet moves = board->at_level[mover][LEVEL_OPEN_FOUR];
    set_add_all(&moves, &board->at_level[mover][LEVEL_FIVE]);
    if (budget <= 0) return moves;
    board_add_levels(board, mover, LEVEL_FOUR_THREE, LEVEL_CAPTURE, &moves);
    if (worker->parameters.quiescence - budget >= worker->parameters.idle_fours) return moves;
    set_add_all(&moves, &board->at_level[mover][LEVEL_FOUR]);
    if (tactics_captures_to_go(board, mover) <= 1)
        tactics_add_capture_threats(board, mover, &moves);
    return moves;
}

Score node_quiesce(Worker *worker, Score alpha, Score beta, int32_t ply, int32_t budget) {
    Board *board = &worker->board;
    Node node = {.ply = ply};
    if (node_is_settled(worker, ply, &node.best)) return node.best;
    node_find_danger(worker, &node);
    PointSet moves;
    if (node.danger == DANGER_FOUR) {
        node.best = -score_win_in(ply + (board->turn.five_pending ? 1 : 2));
        moves = tactics_defences(board, node.enemy_win);
    } else {
        node.best = worker_evaluate(worker);
        if (node.best >= beta) return node.best;
        moves = forcing_moves(worker, budget--);
    }
    Suggester suggester;
    suggest_start(&suggester, board, &worker->shared->urgencies, &moves,
                  (Hints){.first = POINT_NONE, .mix_quiet = true});
    for (Point move = POINT_NONE;
         node.best < beta && !worker->stopped && suggest_next(&suggester, &move);) {
        Undo undo;
        worker_make(worker, move, &undo);
        const Score score = -node_quiesce(worker, -beta, -max32(alpha, node.best), ply + 1, budget);
        board_unmake(board, &undo);
        if (score > max32(alpha, node.best)) worker_extend_pv(worker, ply, move);
        node.best = max32(node.best, score);
    }
    return node.best;
}
