/* fours.c: a quick look for a win by fours at a leaf. It evaluates nothing, and proves nothing. */
#include "board/tactics.h"
#include "search/node.h"

/* A four leads somewhere only if its stone also builds on another line. */
static bool builds_on(const Board *board, Point point) {
    int32_t lines = 0;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
        lines +=
            board_shape(board, board->state.to_move, point, direction).line >= SHAPE_CLOSED_THREE;
    return lines > 1;
}

static PointSet fours_to_try(const Board *board, bool is_first) {
    const Player mover = board->state.to_move;
    PointSet plain = {{0}};
    if (is_first)
        plain = board->at_level[mover][LEVEL_FOUR];
    else
        tactics_add_in_line(board, mover, board->state.recent[1], SHAPE_FOUR, &plain);
    PointSet fours = board->at_level[mover][LEVEL_FOUR_THREE];
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&plain); set_next(&walk, &point);)
        if (builds_on(board, point)) set_add(&fours, point);
    return fours;
}

static Score attack(Worker *worker, int32_t ply, int32_t fours, bool is_first);

/* The attacker's score after the best defence to its four, or 0 if that holds. */
static Score defend(Worker *worker, int32_t ply, int32_t fours) {
    Node node = {.ply = ply};
    if (node_is_settled(worker, ply, &node.best)) return score_is_loss(node.best) ? -node.best : 0;
    node_find_danger(worker, &node);
    if (node.danger != DANGER_FOUR) return 0;
    const PointSet defences = node_defences(worker, &node);
    Score least = -node.best;
    Point move = POINT_NONE;
    for (SetWalk walk = set_walk(&defences); least > 0 && set_next(&walk, &move);) {
        Undo undo;
        worker_make(worker, move, &undo);
        least = min32(least, attack(worker, ply + 1, fours, false));
        board_unmake(&worker->board, &undo);
    }
    return least;
}

static Score attack(Worker *worker, int32_t ply, int32_t fours, bool is_first) {
    Board *board = &worker->board;
    Node node = {.ply = ply};
    if (node_is_settled(worker, ply, &node.best)) return score_is_win(node.best) ? node.best : 0;
    PointSet moves = board->at_level[board->state.to_move][LEVEL_OPEN_FOUR];
    if (set_is_empty(&moves) && fours > 0) moves = fours_to_try(board, is_first);
    node_find_danger(worker, &node);
    if (node.danger == DANGER_FOUR) {
        const PointSet defences = node_defences(worker, &node);
        set_keep_only(&moves, &defences);
    }
    Score win = 0;
    Point move = POINT_NONE;
    for (SetWalk walk = set_walk(&moves);
         win == 0 && fours >= 0 && !worker->stopped && set_next(&walk, &move);) {
        Undo undo;
        worker_make(worker, move, &undo);
        win = defend(worker, ply + 1, fours - 1);
        board_unmake(board, &undo);
    }
    return win;
}

Score node_win_by_fours(Worker *worker, int32_t ply, int32_t fours) {
    const Board *board = &worker->board;
    const Player mover = board->state.to_move;
    if (fours == 0 || !(board_has_level(board, mover, LEVEL_FOUR) ||
                        board_has_level(board, mover, LEVEL_FOUR_THREE)))
        return 0;
    return attack(worker, ply, fours, true);
}
