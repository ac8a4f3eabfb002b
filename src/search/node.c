#include "search/node.h"

#include "board/tactics.h"
#include "search/cutoff.h"
#include "search/order.h"

bool node_is_settled(Worker *worker, int32_t ply, Score *score) {
    Board *board = &worker->board;
    worker->pv_length[ply] = 0;
    if (board_is_over(board) || ply >= MAX_PLY) {
        *score = board_is_over(board) ? worker_result(worker, ply) : worker_evaluate(worker);
        return true;
    }
    const Point win = tactics_winning_move(board, board->state.to_move);
    if (win == POINT_NONE) return false;
    worker->pv[ply][0] = (uint16_t)win;
    worker->pv_length[ply] = 1;
    *score = score_win_in(ply + 1);
    return true;
}

void node_find_danger(Worker *worker, Node *node) {
    Board *board = &worker->board;
    const Player enemy = player_other(board->state.to_move);
    node->enemy_win = board->state.five_pending ? POINT_NONE : tactics_winning_move(board, enemy);
    if (board->state.five_pending || node->enemy_win != POINT_NONE)
        node->danger = DANGER_FOUR;
    else
        node->danger = board_has_level(board, enemy, LEVEL_OPEN_FOUR) ? DANGER_THREE : DANGER_NONE;
}

/* A line that is shown should end with a defence, even one that fails. */
PointSet node_defences(const Worker *worker, Node *node) {
    const Board *board = &worker->board;
    node->best = -score_win_in(node->ply + (board->state.five_pending ? 1 : 2));
    PointSet defences = tactics_defences(board, node->enemy_win);
    if (!node->is_pv && worker->parameters.defences)
        tactics_drop_failing_defences(board, &defences);
    return defences;
}

PointSet node_candidates(const Worker *worker, Node *node) {
    const Board *board = &worker->board;
    if (node->danger == DANGER_FOUR && worker->parameters.defences)
        return node_defences(worker, node);
    node->best = -SCORE_INFINITE;
    if (node->danger == DANGER_THREE && worker->parameters.three_defences)
        return suggest_three_defences(board);
    return worker->parameters.nearby ? suggest_nearby(board) : board_legal_moves(board);
}

/* While every move tried loses, the search goes on for longer, and at the root to the end. */
bool node_has_tried_enough(const Worker *worker, const Node *node, int32_t shortfall) {
    const Parameters *parameters = &worker->parameters;
    if (node->danger == DANGER_FOUR) return false;
    const Depth depth = max32(node->depth - ONE_PLY, 0);
    const int32_t usual = parameters->move_count + depth * parameters->move_growth / (8 * ONE_PLY);
    if (score_is_loss(node->best))
        return parameters->lost_count > 0 && node->ply > 0 &&
               node->tried >= usual + parameters->lost_count;
    shortfall += node->deficit * parameters->weak_pruning / 100;
    if (parameters->urgency_margin > 0 &&
        shortfall * ONE_PLY > parameters->urgency_margin * (depth + 2 * ONE_PLY))
        return true;
    return parameters->move_count > 0 && node->tried >= usual;
}

/* Sixteen times the base-2 logarithm, by straight lines between the powers of two. */
static int32_t log2_sixteenths(int32_t value) {
    const int32_t whole = highest_bit((uint32_t)value);
    return 16 * (whole - 1) + (value * 16 >> whole);
}

static Depth extension(const Worker *worker, const Node *node) {
    if (node->danger == DANGER_FOUR) return worker->parameters.four_extension;
    return node->danger == DANGER_THREE ? worker->parameters.three_extension : 0;
}

static Depth reduction(const Worker *worker, const Node *node, int32_t shortfall) {
    enum {
        LATE_SCALE = 16 * 16 * 16,
        DULL_SCALE = 8 * URGENCY_PER_LOGIT,
        WEAK_SCALE = 4 * SCORE_PER_LOGIT
    };
    const Parameters *parameters = &worker->parameters;
    if (node->depth < 2 * ONE_PLY || node->danger == DANGER_FOUR) return 0;
    const int32_t lateness = log2_sixteenths(node->tried) * log2_sixteenths(node->depth / ONE_PLY);
    const Depth depth =
        parameters->late_reduction * lateness / LATE_SCALE +
        parameters->dull_reduction * shortfall / DULL_SCALE +
        parameters->weak_reduction * min32(node->deficit, 2 * SCORE_PER_LOGIT) / WEAK_SCALE +
        (worker->frames[node->ply].expects_cutoff ? parameters->cut_reduction : 0) -
        (node->is_pv ? parameters->pv_relief : 0);
    return clamp32(depth, 0, node->depth - ONE_PLY);
}

/* The window and the result are as the side that takes the step sees them. */
static Score search_after(Worker *worker, SearchStep *step, Score alpha, Score beta, Depth depth) {
    Node child = {-beta, -alpha, depth, step->ply, .is_pv = beta > alpha + 1};
    Score score = 0;
    if (cutoff_before_step(worker, step, &child, &score)) return -score;
    worker_make_step(worker, step);
    return -node_search(worker, -beta, -alpha, depth, step->ply);
}

Score node_try(Worker *worker, Node *node, Point move, int32_t shortfall) {
    const Score alpha = node->alpha;
    const Depth depth = node->depth - ONE_PLY + extension(worker, node);
    Frame *frame = &worker->frames[node->ply];
    SearchStep step;
    worker_begin_step(worker, node->ply, move, &step);
    Score score = alpha + 1;
    if (node->tried++ > 0) {
        const Depth cut = reduction(worker, node, shortfall);
        frame[1].expects_cutoff = true;
        if (cut > 0) score = search_after(worker, &step, alpha, alpha + 1, depth - cut);
        frame[1].expects_cutoff = !frame->expects_cutoff;
        if (score > alpha) score = search_after(worker, &step, alpha, alpha + 1, depth);
    }
    frame[1].expects_cutoff = !node->is_pv && !frame->expects_cutoff;
    /* A move that takes over at the root may be played, so no pruned search is enough for it. */
    if (node->tried == 1 || (score > alpha && (score < node->beta || node->ply == 0)))
        score = search_after(worker, &step, alpha, node->beta, depth);
    worker_end_step(worker, &step);
    return score;
}

/* Finding the next move may cost more than searching it, so first see whether any could do. */
static bool next_move(const Worker *worker, const Node *node, Suggester *suggester, Point *move) {
    if (node->best >= node->beta) return false;
    if (node->tried == 0) return suggest_next(suggester, move);
    if (suggest_is_past_shortlist(suggester) && !score_is_loss(node->best) &&
        node->depth < worker->parameters.shortlist * ONE_PLY)
        return false;
    return !node_has_tried_enough(worker, node, suggester->shortfall) &&
           suggest_next(suggester, move) &&
           !node_has_tried_enough(worker, node, suggester->shortfall);
}

/* Returns the best move, or POINT_NONE if none beat alpha. */
static Point search_moves(Worker *worker, Node *node, Point hint) {
    const PointSet candidates = node_candidates(worker, node);
    Suggester suggester;
    order_start(worker, node, &candidates, hint, &suggester);
    uint16_t tried[POINT_COUNT];
    Point best_move = POINT_NONE;
    for (Point move = POINT_NONE; next_move(worker, node, &suggester, &move);) {
        tried[node->tried] = (uint16_t)move;
        const Point next = suggest_peek(&suggester);
        if (next != POINT_NONE)
            __builtin_prefetch(
                tt_bucket(&worker->shared->table, board_key_after(&worker->board, next)));
        const Score score = node_try(worker, node, move, suggester.shortfall);
        if (worker->stopped) break;
        node->best = max32(node->best, score);
        if (score <= node->alpha) continue;
        best_move = move;
        node->alpha = score;
        if (node->is_pv) worker_extend_pv(worker, node->ply, move);
        if (score >= node->beta) order_learn(worker, node, tried);
    }
    return best_move;
}

static Score search_leaf(Worker *worker, Score alpha, Score beta, int32_t ply) {
    if (worker->parameters.quiescence > 0)
        return node_quiesce(worker, alpha, beta, ply, worker->parameters.quiescence);
    worker->pv_length[ply] = 0;
    return board_is_over(&worker->board) ? worker_result(worker, ply) : worker_evaluate(worker);
}

Score node_search(Worker *worker, Score alpha, Score beta, Depth depth, int32_t ply) {
    if (depth <= 0) return search_leaf(worker, alpha, beta, ply);
    Score score = 0;
    if (node_is_settled(worker, ply, &score) || worker->stopped) return score;
    if (alpha >= score_win_in(ply + 2)) return score_win_in(ply + 2); /* no faster win is left */

    Node node = {
        .alpha = alpha, .beta = beta, .depth = depth, .ply = ply, .is_pv = beta > alpha + 1};
    TtEntry known = {.move = POINT_NONE};
    if (worker->parameters.table) {
        known = tt_probe(&worker->shared->table, worker->board.state.key);
        if (cutoff_by_table(worker, &node, known, &score)) return score;
    }
    node_find_danger(worker, &node);
    if (node.danger != DANGER_FOUR && cutoff_by_estimate(worker, &node, known, &score))
        return score;
    if (known.move == POINT_NONE && node.danger == DANGER_NONE && depth >= 5 * ONE_PLY)
        node.depth -= worker->parameters.unknown_cut;

    worker->pv_length[ply] = 0;
    const Point best_move = search_moves(worker, &node, known.move);
    return cutoff_conclude(worker, &node, best_move);
}
