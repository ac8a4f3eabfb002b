#include "search/cutoff.h"

#include "search/estimate.h"

/* A decisive score is stored as seen from its own node, and used as seen from the root. */
static Score moved_by(Score score, int32_t plies) {
    if (score_is_win(score)) return score + plies;
    return score_is_loss(score) ? score - plies : score;
}

static bool may_prune(const Node *node) {
    return !node->is_pv && !score_is_decisive(node->beta);
}

/* Whether a search that was not deep enough fell so far short that a deeper one would too. */
static bool fell_far_short(const Worker *worker, const Node *node, TtEntry known, Score *score) {
    const int32_t margin = worker->parameters.table_margin;
    const Depth missing = node->depth - known.depth + ONE_PLY;
    *score = (known.score + node->alpha) / 2;
    return margin > 0 && may_prune(node) && (known.bound & BOUND_UPPER) &&
           known.score + margin * missing / ONE_PLY <= node->alpha;
}

bool cutoff_by_table(const Worker *worker, const Node *node, TtEntry known, Score *score) {
    if (node->is_pv) return false;
    if (known.depth < node->depth && !score_is_decisive(known.score))
        return fell_far_short(worker, node, known, score);
    *score = moved_by(known.score, -node->ply);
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

bool cutoff_by_estimate(Worker *worker, Node *node, TtEntry known, Score *score) {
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

bool cutoff_before_step(Worker *worker, const SearchStep *step, Node *node, Score *score) {
    if (!worker_may_recall(worker, step)) return false;
    const TtEntry known = tt_probe(&worker->shared->table, step->key);
    if (cutoff_by_table(worker, node, known, score)) return true;
    const NodeSummary summary = tt_probe_summary(&worker->shared->table, step->key);
    const int32_t budget = worker->parameters.quiescence;
    if (!summary.is_known) return false;
    if (node->depth <= 0)
        return budget > 0 && node_recall_leaf(worker, node, summary, budget, score);
    node->danger = summary.faces_three ? DANGER_THREE : DANGER_NONE;
    return guess_cutoff(worker, node, summary, score) ||
           (summary.is_evaluated && may_prune(node) &&
            static_cutoff(worker, node, estimate_of(summary, known), score));
}

/* A shallow search that beats the window by much has often only seen too little. */
static Score damped(const Worker *worker, const Node *node) {
    if (node->best <= node->beta || !may_prune(node) || score_is_decisive(node->best))
        return node->best;
    return node->beta +
           (node->best - node->beta) * node->depth / (node->depth + worker->parameters.damping);
}

Score cutoff_conclude(const Worker *worker, const Node *node, Point best_move) {
    const Score score = damped(worker, node);
    Bound bound = best_move == POINT_NONE ? BOUND_UPPER : BOUND_EXACT;
    if (score >= node->beta) bound = BOUND_LOWER;
    if (worker->parameters.table && !worker->stopped)
        tt_store(&worker->shared->table, worker->board.state.key,
                 (TtEntry){best_move, moved_by(score, node->ply), node->depth, bound});
    return score;
}
