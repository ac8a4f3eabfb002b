#include "commands/bench/perft.h"

uint64_t perft_count(Board *board, int32_t depth) {
    if (depth == 0) return 1;
    if (board_is_over(board)) return 0;
    if (depth == 1 && board->state.ply >= OPENING_PLIES) return (uint64_t)board->state.empty_count;
    const PointSet moves = board_legal_moves(board);
    uint64_t count = 0;
    Point move = POINT_NONE;
    for (SetWalk walk = set_walk(&moves); set_next(&walk, &move);) {
        Undo undo;
        board_make(board, move, &undo);
        count += perft_count(board, depth - 1);
        board_unmake(board, &undo);
    }
    return count;
}
