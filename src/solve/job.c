#include "solve/job.h"

#include <math.h>

#include "board/tactics.h"
#include "solve/extract.h"

enum {
    LEAST_EFFORT = 1000,
    MOST_EFFORT = 20000000,
    WORK_PER_EFFORT = 16, /* a node that has taken much work gets a deeper search */
    SEARCH_PER_THREAT_NODE = 4,
    SHORT_WIN = 3, /* plies; no hint is taken before one of these */
};

/* The latest of the siblings that were solved before it. */
static void gather_hints(Job *job, const PnTree *tree, const PnNode *node) {
    int32_t count = 0;
    if (node->parent == PN_NONE || node->work > 0) return;
    for (PnId id = pn_node(tree, node->parent)->child; id != job->node;
         id = pn_node(tree, id)->sibling) {
        const StepId step = pn_node(tree, id)->proof.step;
        bool is_new = step != NO_STEP;
        for (int32_t i = 0; i < MAX_HINTS; i++)
            is_new &= job->hints[i] != step;
        if (is_new) job->hints[count++ % MAX_HINTS] = step;
    }
}

void job_prepare(Job *job, PnTree *tree, PnId id) {
    const PnNode *node = pn_node(tree, id);
    *job = (Job){id, (NodeKind)node->kind, pn_locate(tree, id),
                 (uint64_t)min64(LEAST_EFFORT + (int64_t)node->work / WORK_PER_EFFORT, MOST_EFFORT),
                 .move = POINT_NONE};
    if (job->kind == NODE_ATTACK) gather_hints(job, tree, node);
    if (job->kind == NODE_PASSING) job->otherwise = pn_node(tree, node->child)->proof.step;
    for (PnId child = node->child; child != PN_NONE; child = pn_node(tree, child)->sibling)
        set_add(&job->proposed, pn_node(tree, child)->move);
    pn_set_busy(tree, id, true);
}

static bool is_spent(void *limits) {
    return limits_are_spent(limits);
}

/* Asks the search for the best move that has no child yet. */
static void propose(Job *job, SolveWorker *worker) {
    PointSet moves;
    if (prover_must_defend(&worker->prover, &moves) == NOT_PROVED)
        moves = board_legal_moves(worker->board);
    set_remove_all(&moves, &job->proposed);
    job->is_hopeless = set_first(&moves) == POINT_NONE || job->at.plies + 2 > MAX_TREE_PLIES;
    if (job->is_hopeless) return;
    const SearchRequest request = {.line_count = 1,
                                   .except = &job->proposed,
                                   .should_stop = is_spent,
                                   .context = worker->limits};
    SearchResult result;
    Error error;
    solve_worker_limit_search(worker, job->effort);
    if (searcher_run(worker->searcher, &worker->config, &job->at.position, &request, &result,
                     &error) != STATUS_OK) {
        job->lacks_memory = true;
        worker->limits->is_full = true; /* which stops every thread */
        return;
    }
    worker->limits->nodes += result.nodes;
    job->work += result.nodes;
    job->move = result.lines[0].moves[0];
    job->score = result.lines[0].score;
}

static void attack(Job *job, SolveWorker *worker) {
    const ReplayBounds bounds = {MAX_STRATEGY_PLIES - job->at.plies, 0, NULL};
    solve_worker_allow(worker, job->effort / SEARCH_PER_THREAT_NODE);
    job->proof = extract_win(worker, min32(bounds.plies, SHORT_WIN));
    for (int32_t i = 0; i < MAX_HINTS && job->hints[i] != NO_STEP && job->proof.step == NO_STEP;
         i++) {
        solve_worker_allow(worker, UINT32_MAX);
        const int32_t length = replay_step(worker, job->hints[i], bounds);
        if (length != NOT_PROVED) job->proof = (Strategy){job->hints[i], length};
    }
    if (job->proof.step != NO_STEP) return;
    solve_worker_allow(worker, job->effort / SEARCH_PER_THREAT_NODE +
                                   prover_nodes_for_fouls(&worker->prover));
    job->proof = extract_win(worker, MAX_THREAT_PLIES);
    if (job->proof.step != NO_STEP) return;
    solve_worker_allow(worker, job->effort / SEARCH_PER_THREAT_NODE);
    job->proof = extract_by(worker, BY_FOURS, bounds.plies);
    if (job->proof.step == NO_STEP) propose(job, worker);
}

/* Keeps the replies that `otherwise` does not meet. */
static void list_replies(Job *job, SolveWorker *worker) {
    const ReplayBounds bounds = {MAX_STRATEGY_PLIES - job->at.plies, 0, NULL};
    PointSet to_try;
    job->others = replay_pass(worker, job->otherwise, bounds, &to_try);
    Suggester suggester;
    suggest_start(&suggester, worker->board, &worker->policy_table, &to_try,
                  (Hints){.first = POINT_NONE, .mix_quiet = true});
    for (Point reply = POINT_NONE; suggest_next(&suggester, &reply);) {
        const int32_t length = replay_reply(worker, reply, job->otherwise, bounds);
        if (length == NOT_PROVED)
            job->replies[job->reply_count++] = (int16_t)reply;
        else
            job->others = max32(job->others, length);
    }
}

static void defend(Job *job, SolveWorker *worker) {
    Board *board = worker->board;
    if (job->kind == NODE_UNREAD) job->otherwise = extract_threat(worker, MAX_PROOF_PLIES).step;
    if (!job->lists_every_reply) {
        job->is_hopeless = tactics_winning_move(board, board->state.to_move) != POINT_NONE;
        job->needs_pass = job->otherwise == NO_STEP && !board->state.five_pending;
    }
    if (!job->is_hopeless && !job->needs_pass) list_replies(job, worker);
}

void job_do(Job *job, SolveWorker *worker) {
    const uint64_t since = worker->prover.nodes;
    solve_worker_begin(worker, &job->at.position, job->at.attacker, job->effort);
    solve_worker_allow(worker, UINT32_MAX);
    if (board_is_over(worker->board))
        job->is_hopeless = worker->board->state.winner != job->at.attacker;
    else if (job->kind == NODE_ATTACK)
        attack(job, worker);
    else
        defend(job, worker);
    solve_worker_settle(worker);
    job->work += worker->prover.nodes - since + 1;
    job->is_cut_short = job->proof.step == NO_STEP && limits_are_spent(worker->limits);
}

/* A win that the search sees has only to be checked; other scores cost more the lower they are. */
static float cost_of_score(Score score) {
    enum { LEAST_COST = 3, NEARLY_WON = 6 * SCORE_PER_LOGIT, SCORE_PER_E = 130, FAR = 4000 };
    if (score_is_win(score)) return 1;
    return LEAST_COST + expf((float)(NEARLY_WON - clamp32(score, -FAR, FAR)) / SCORE_PER_E);
}

static void apply_proposal(const Job *job, PnTree *tree, PnNode *node) {
    enum { PROPOSAL_COST = 4 };
    const float cost = cost_of_score(job->score);
    int32_t count = 1;
    (void)pn_add(tree, job->node, job->move, cost);
    for (PnId id = node->child; id != PN_NONE; id = pn_node(tree, id)->sibling)
        count++;
    node->own_cost = (cost + PROPOSAL_COST) * (float)(count * count);
    node->work_at_last_job = node->work + job->work;
    if (job->node != ROOT_WIN || count > 2) return;
    PnNode *loss = pn_node(tree, ROOT_LOSS);
    if (loss->kind == NODE_UNREAD) loss->cost = loss->own_cost = cost_of_score(-job->score);
}

static void apply_replies(const Job *job, PnTree *tree, PnNode *node) {
    const float share = node->own_cost / (float)max32(job->reply_count, 1);
    pn_clear(tree, job->node);
    node->kind = NODE_DEFENCE;
    node->otherwise = job->otherwise;
    node->others = (int16_t)job->others;
    for (int32_t i = job->reply_count - 1; i >= 0; i--)
        (void)pn_add(tree, job->node, job->replies[i], share);
}

void job_apply(const Job *job, PnTree *tree) {
    PnNode *node = pn_node(tree, job->node);
    pn_set_busy(tree, job->node, false);
    if (job->is_cut_short || pn_is_solved(tree, job->node)) return;
    if (!pn_has_room(tree, job->reply_count + 1)) return;
    if (job->proof.step != NO_STEP) {
        node->proof = job->proof;
    } else if (job->is_hopeless) {
        node->own_cost = COST_HOPELESS;
    } else if (job->kind == NODE_ATTACK) {
        apply_proposal(job, tree, node);
    } else if (job->needs_pass) {
        node->kind = NODE_PASSING;
        (void)pn_add(tree, job->node, POINT_NONE, 0);
    } else {
        apply_replies(job, tree, node);
    }
    pn_update(tree, job->node, job->work);
}
