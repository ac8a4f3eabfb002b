#include "search/node.h"

#include "board/tactics.h"
#include "search/estimate.h"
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

/* A decisive score is stored as seen from its own node, and used as seen from the root. */
static Score moved_by(Score score, int32_t plies) {
    if (score_is_win(score)) return score + plies;
    return score_is_loss(score) ? score - plies : score;
}

static bool table_cutoff(const Node *node, TtEntry known, Score *score) {
    *score = moved_by(known.score, -node->ply);
    if (node->is_pv || (known.depth < node->depth && !score_is_decisive(*score))) return false;
    if (*score >= node->beta)
        return (known.bound & BOUND_LOWER) && (known.depth >= node->depth || *score > 0);
    return (known.bound & BOUND_UPPER) && (known.depth >= node->depth || *score < 0);
}

/* An earlier search knows better than the evaluation, as far as its bound goes. */
static Score estimate_of(NodeSummary summary, TtEntry known) {
    const Score guess = summary.evaluation;
    const Bound needed = known.score > guess ? BOUND_LOWER : BOUND_UPPER;
    return (known.bound & needed) && !score_is_decisive(known.score) ? known.score : guess;
}

static bool may_prune(const Node *node) {
    return !node->is_pv && !score_is_decisive(node->beta);
}

/* Between hopeless positions, the evaluation cannot tell which is lost soonest. */
static bool static_cutoff(const Worker *worker, const Node *node, Score estimate, Score *score) {
    enum { HOPELESS = -4 * SCORE_PER_LOGIT };
    const Parameters *parameters = &worker->parameters;
    const int32_t margin =
        node->danger == DANGER_THREE ? parameters->three_margin : parameters->static_margin;
    *score = (estimate + node->beta) / 2;
    return margin > 0 && node->beta > HOPELESS &&
           estimate - margin * node->depth / ONE_PLY >= node->beta;
}

static bool guess_cutoff(const Worker *worker, const Node *node, NodeSummary summary,
                         Score *score) {
    const int32_t margin = worker->parameters.guess_margin;
    Score guess = 0;
    return !summary.is_evaluated && may_prune(node) &&
           estimate_guess(worker, node, summary, margin, &guess) &&
           static_cutoff(worker, node, guess - margin / 2, score);
}

static bool razor_cutoff(Worker *worker, const Node *node, Score estimate, Score *score) {
    const int32_t margin = worker->parameters.razor_margin;
    if (margin == 0 || estimate + margin * node->depth / ONE_PLY > node->alpha) return false;
    *score =
        node_quiesce(worker, node->alpha, node->beta, node->ply, worker->parameters.quiescence);
    return *score <= node->alpha;
}

/* A stone never hurts its owner for long, so a lead that survives a pass will survive a move. */
static bool null_move_cutoff(Worker *worker, const Node *node, Score estimate) {
    const Parameters *parameters = &worker->parameters;
    if (parameters->null_move == 0 || estimate < node->beta || node->depth < 2 * ONE_PLY)
        return false;
    const Depth depth = node->depth - node->depth / 4 - ONE_PLY - parameters->null_move;
    Undo undo;
    worker_enter_frame(worker, node->ply, POINT_NONE);
    worker->frames[node->ply + 1].expects_cutoff = false;
    board_pass(&worker->board, &undo);
    const Score score = -node_search(worker, -node->beta, -node->alpha, depth, node->ply + 1);
    board_unmake(&worker->board, &undo);
    return score >= node->beta;
}

/* Whether the node can be judged without its moves. It must not face a four. */
static bool early_cutoff(Worker *worker, Node *node, TtEntry known, Score *score) {
    NodeSummary summary = estimate_summarise(worker, node);
    if (guess_cutoff(worker, node, summary, score)) {
        worker_keep_summary(worker, summary);
        return true;
    }
    estimate_evaluate(worker, node, &summary); /* also for the guesses below this node */
    if (!may_prune(node)) return false;
    const Score estimate = estimate_of(summary, known);
    if (static_cutoff(worker, node, estimate, score)) return true;
    if (node->danger == DANGER_NONE || worker->parameters.three_margin > 0)
        node->deficit = max32(node->alpha - estimate, 0);
    return node->danger == DANGER_NONE && (null_move_cutoff(worker, node, estimate) ||
                                           razor_cutoff(worker, node, estimate, score));
}

/* Whether the table alone gives the score that node_search would, after a step not yet made. */
static bool recall(Worker *worker, const SearchStep *step, Node *node, Score *score) {
    const NodeSummary summary = worker_recall(worker, step);
    const int32_t budget = worker->parameters.quiescence;
    if (!summary.is_known) return false;
    if (node->depth <= 0)
        return budget > 0 && node_recall_leaf(worker, node, summary, budget, score);
    node->danger = summary.faces_three ? DANGER_THREE : DANGER_NONE;
    const TtEntry known = tt_probe(&worker->shared->table, step->key);
    return table_cutoff(node, known, score) || guess_cutoff(worker, node, summary, score) ||
           (summary.is_evaluated && may_prune(node) &&
            static_cutoff(worker, node, estimate_of(summary, known), score));
}

/* The window and the result are as the side that takes the step sees them. */
static Score search_after(Worker *worker, SearchStep *step, Score alpha, Score beta, Depth depth) {
    Node child = {-beta, -alpha, depth, step->ply, .is_pv = beta > alpha + 1};
    Score score = 0;
    if (recall(worker, step, &child, &score)) return -score;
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

/* Returns the best move, or POINT_NONE if none beat alpha. */
static Point search_moves(Worker *worker, Node *node, Point hint) {
    const PointSet candidates = node_candidates(worker, node);
    Suggester suggester;
    order_start(worker, node, &candidates, hint, &suggester);
    uint16_t tried[POINT_COUNT];
    Point best_move = POINT_NONE;
    for (Point move = POINT_NONE; node->best < node->beta && suggest_next(&suggester, &move);) {
        if (node_has_tried_enough(worker, node, suggester.shortfall)) break;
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

static void remember(const Worker *worker, const Node *node, Point best_move) {
    Bound bound = best_move == POINT_NONE ? BOUND_UPPER : BOUND_EXACT;
    if (node->best >= node->beta) bound = BOUND_LOWER;
    tt_store(&worker->shared->table, worker->board.state.key,
             (TtEntry){best_move, moved_by(node->best, node->ply), node->depth, bound});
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
        if (table_cutoff(&node, known, &score)) return score;
    }
    node_find_danger(worker, &node);
    if (node.danger != DANGER_FOUR && early_cutoff(worker, &node, known, &score)) return score;
    if (known.move == POINT_NONE && node.danger == DANGER_NONE && depth >= 5 * ONE_PLY)
        node.depth -= worker->parameters.unknown_cut;

    worker->pv_length[ply] = 0;
    const Point best_move = search_moves(worker, &node, known.move);
    if (worker->parameters.table && !worker->stopped) remember(worker, &node, best_move);
    return node.best;
}
