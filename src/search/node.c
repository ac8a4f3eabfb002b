#include "search/node.h"

#include "board/tactics.h"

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

PointSet node_candidates(const Worker *worker, Node *node) {
    const Board *board = &worker->board;
    if (node->danger == DANGER_FOUR && worker->parameters.defences) {
        node->best = -score_win_in(node->ply + (board->state.five_pending ? 1 : 2));
        return tactics_defences(board, node->enemy_win);
    }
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
        parameters->weak_reduction * min32(node->deficit, 2 * SCORE_PER_LOGIT) / WEAK_SCALE -
        (node->is_pv ? parameters->pv_relief : 0);
    return clamp32(depth, 0, node->depth - ONE_PLY);
}

Score node_try(Worker *worker, Node *node, Point move, int32_t shortfall) {
    const Score alpha = node->alpha;
    const int32_t ply = node->ply + 1;
    const Depth depth = node->depth - ONE_PLY + extension(worker, node);
    if (depth > 0)
        __builtin_prefetch(
            tt_bucket(&worker->shared->table, board_key_after(&worker->board, move)));
    Undo undo;
    const Score surplus = worker->surplus;
    worker_make(worker, move, &undo);
    Score score = alpha + 1;
    if (node->tried++ > 0) {
        const Depth cut = reduction(worker, node, shortfall);
        if (cut > 0) score = -node_search(worker, -alpha - 1, -alpha, depth - cut, ply);
        if (score > alpha) score = -node_search(worker, -alpha - 1, -alpha, depth, ply);
    }
    /* A move that takes over at the root may be played, so no pruned search is enough for it. */
    if (node->tried == 1 || (score > alpha && (score < node->beta || node->ply == 0)))
        score = -node_search(worker, -node->beta, -alpha, depth, ply);
    board_unmake(&worker->board, &undo);
    worker->surplus = surplus;
    return score;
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

/* Between hopeless positions, the evaluation cannot tell which is lost soonest. */
static bool static_cutoff(const Worker *worker, const Node *node, Score estimate) {
    enum { HOPELESS = -4 * SCORE_PER_LOGIT };
    const int32_t margin = worker->parameters.static_margin;
    return margin > 0 && node->beta > HOPELESS &&
           estimate - margin * node->depth / ONE_PLY >= node->beta;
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
    if (worker->parameters.null_move == 0 || estimate < node->beta || node->depth < 2 * ONE_PLY)
        return false;
    const Depth depth = node->depth - node->depth / 4 - ONE_PLY - worker->parameters.null_move;
    Undo undo;
    board_pass(&worker->board, &undo);
    const Score score = -node_search(worker, -node->beta, -node->alpha, depth, node->ply + 1);
    board_unmake(&worker->board, &undo);
    return score >= node->beta;
}

/* An earlier search knows better than the evaluation, as far as its bound goes. */
static Score estimate_of(Worker *worker, TtEntry known) {
    const Score guess = worker_evaluate(worker);
    const Bound needed = known.score > guess ? BOUND_LOWER : BOUND_UPPER;
    return (known.bound & needed) && !score_is_decisive(known.score) ? known.score : guess;
}

/* A pending threat can overturn any lead, so only calm nodes are judged without their moves. */
static bool early_cutoff(Worker *worker, Node *node, TtEntry known, Score *score) {
    if (node->danger == DANGER_FOUR) return false;
    const Score estimate = estimate_of(worker, known); /* also for the guesses below this node */
    if (node->is_pv || node->danger != DANGER_NONE || score_is_decisive(node->beta)) return false;
    node->deficit = max32(node->alpha - estimate, 0);
    *score = (estimate + node->beta) / 2;
    if (static_cutoff(worker, node, estimate) || null_move_cutoff(worker, node, estimate))
        return true;
    return razor_cutoff(worker, node, estimate, score);
}

static void nudge_history(int16_t *history, int32_t bonus) {
    enum { MOST = 2 * URGENCY_PER_LOGIT * HISTORY_GRAIN };
    *history = (int16_t)(*history + bonus - *history * (bonus < 0 ? -bonus : bonus) / MOST);
}

/* The last of the moves tried cut the node off, and so should have come before the others. */
static void learn_order(Worker *worker, const Node *node, const uint16_t *tried) {
    int16_t *history = worker->history[worker->board.state.to_move];
    const int32_t bonus = worker->parameters.history * min32(node->depth, 10 * ONE_PLY) / 2;
    if (node->danger == DANGER_FOUR) return;
    for (int32_t i = 0; i < node->tried; i++)
        nudge_history(&history[tried[i]], i == node->tried - 1 ? bonus : -bonus / 2);
}

/* Returns the best move, or POINT_NONE if none beat alpha. */
static Point search_moves(Worker *worker, Node *node, Point hint) {
    const Board *board = &worker->board;
    const PointSet candidates = node_candidates(worker, node);
    const int32_t quiet_depth = worker->parameters.quiet_depth;
    Suggester suggester;
    suggest_start(&suggester, board, &worker->shared->policy_table, &candidates,
                  (Hints){hint, worker->history[board->state.to_move],
                          quiet_depth > 0 && node->depth > (quiet_depth - 1) * ONE_PLY});
    uint16_t tried[POINT_COUNT];
    Point best_move = POINT_NONE;
    for (Point move = POINT_NONE; node->best < node->beta && suggest_next(&suggester, &move);) {
        if (node_has_tried_enough(worker, node, suggester.shortfall)) break;
        tried[node->tried] = (uint16_t)move;
        const Score score = node_try(worker, node, move, suggester.shortfall);
        if (worker->stopped) break;
        node->best = max32(node->best, score);
        if (score <= node->alpha) continue;
        best_move = move;
        node->alpha = score;
        if (node->is_pv) worker_extend_pv(worker, node->ply, move);
        if (score >= node->beta) learn_order(worker, node, tried);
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
    if (early_cutoff(worker, &node, known, &score)) return score;
    if (known.move == POINT_NONE && node.danger == DANGER_NONE && depth >= 5 * ONE_PLY)
        node.depth -= worker->parameters.unknown_cut;

    worker->pv_length[ply] = 0;
    const Point best_move = search_moves(worker, &node, known.move);
    if (worker->parameters.table && !worker->stopped) remember(worker, &node, best_move);
    return node.best;
}
