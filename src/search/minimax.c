/* minimax.c: the search with nothing left out, as a baseline for what pruning saves. */
#include "search/node.h"

Score node_minimax(Worker *worker, int32_t plies, int32_t ply) {
    Board *board = &worker->board;
    worker->pv_length[ply] = 0;
    if (board_is_over(board)) return worker_result(worker, ply);
    if (plies == 0) return worker_evaluate(worker);
    Node node = {.danger = DANGER_NONE};
    const PointSet moves = node_candidates(worker, &node);
    Point move = POINT_NONE;
    for (SetWalk walk = set_walk(&moves); !worker->stopped && set_next(&walk, &move);) {
        Undo undo;
        worker_make(worker, move, &undo);
        const Score score = -node_minimax(worker, plies - 1, ply + 1);
        board_unmake(board, &undo);
        if (score > node.best) worker_extend_pv(worker, ply, move);
        node.best = max32(node.best, score);
    }
    return node.best;
}
