#include "search/estimate.h"

static bool can_force(const Worker *worker) {
    const Board *board = &worker->board;
    int32_t count = worker->parameters.leaf_fours > 0 &&
                    board_has_level(board, board->state.to_move, LEVEL_FOUR);
    for (Level level = LEVEL_FOUR_THREE; level <= LEVEL_FIVE; level++)
        count |= board->state.level_count[board->state.to_move][level];
    return count != 0;
}

NodeSummary estimate_summarise(Worker *worker, const Node *node) {
    const Board *board = &worker->board;
    const Evaluator *evaluator = &worker->shared->evaluator;
    if (worker->parameters.table) {
        const NodeSummary known = tt_probe_summary(&worker->shared->table, board->state.key);
        if (known.is_known) return known;
    }
    return (NodeSummary){
        .faces_three = node->danger == DANGER_THREE,
        .can_force = can_force(worker),
        .linear =
            (int16_t)(eval_has_guess(evaluator) ? linear_score(&evaluator->linear, board) : 0),
    };
}

/* Shows the caller the moves that led here, unless one of them was a pass. */
static void show_position(const Worker *worker, int32_t ply, Score evaluation) {
    SearchLine path;
    path.score = evaluation;
    path.forced = path.twin_count = 0;
    for (path.length = 0; path.length < ply; path.length++) {
        path.moves[path.length] = worker->frames[path.length].move;
        if (path.moves[path.length] == POINT_NONE) return;
    }
    image_restore_line(&worker->shared->image, &path);
    worker->shared->request->on_evaluation(&path, worker->shared->request->context);
}

void estimate_evaluate(Worker *worker, const Node *node, NodeSummary *summary) {
    if (!summary->is_evaluated) {
        summary->evaluation = (int16_t)worker_evaluate(worker);
        summary->is_evaluated = true;
        worker_keep_summary(worker, *summary);
        if (worker->shared->request->on_evaluation != NULL && worker->index == 0)
            show_position(worker, node->ply, summary->evaluation);
    }
    worker->frames[node->ply].surplus = summary->evaluation - summary->linear;
}
