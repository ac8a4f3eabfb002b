/* job.c: the course of a job, and that of one where the defender is to move. */
#include "solve/job.h"

#include "board/tactics.h"
#include "solve/extract.h"

/* The replies that `otherwise` meets in that way never entered the tree. */
static bool is_worth_covering(const Job *job) {
    enum { LEAST_SIBLINGS = 7 };
    if (!job_is_proved(job) || job->proof.step == job->otherwise) return false;
    return job->trusts_guide && job->proof.step == job->node.guide
               ? job->has_common_guide
               : set_count(&job->siblings) >= LEAST_SIBLINGS;
}

/* Leaves in `siblings` those replies that the proof meets as it meets a pass. */
static void cover_siblings(Job *job, SolveWorker *worker) {
    const PnPosition before = pn_follow(job->tree, &job->path, 1);
    solve_worker_begin(worker, &before.position, before.attacker, 0);
    solve_worker_allow(worker, UINT32_MAX);
    job->sibling_plies =
        replay_cover(worker, job->proof.step, job_plies_left(job) + 1, &job->siblings) - 1;
    if (job->sibling_plies > job_plies_left(job)) job->siblings = (PointSet){{0}};
}

/* The replies that `otherwise` is not known to meet. A large one is left to the replies' own jobs,
 * which may find smaller answers. */
static PointSet open_replies(Job *job, SolveWorker *worker) {
    enum { SMALL = 12 };
    const ReplayBounds bounds = {job_plies_left(job), 0, NULL};
    const StepView guide = steps_view(worker->steps, job->node.guide);
    const StepId answer = job_size_of(job, job->otherwise) <= SMALL ? job->otherwise : NO_STEP;
    PointSet to_try;
    PointSet open = {{0}};
    job->others = replay_pass(worker, job->otherwise, bounds, &to_try);
    Point reply = POINT_NONE;
    for (SetWalk walk = set_walk(&to_try); set_next(&walk, &reply);) {
        const int32_t length = replay_reply(worker, reply, answer, bounds);
        if (length == NOT_PROVED) set_add(&open, reply);
        if (length != NOT_PROVED) job->others = max32(job->others, length);
    }
    for (int32_t i = 0; job->node.is_outlined && i < guide.stored->reply_count; i++)
        if (board_is_legal(worker->board, view_reply(guide, i).point))
            set_add(&open, view_reply(guide, i).point);
    return open;
}

/* One reply stands for all its images. If any of those is not open, `otherwise` can be turned. */
static void list_replies(Job *job, SolveWorker *worker) {
    const PointSet open = open_replies(job, worker);
    PointSet listed = {{0}};
    Suggester suggester;
    job->symmetries = symmetries_of(&job->at.position);
    solve_worker_suggest(worker, &suggester, &open, true);
    for (Reply reply = {POINT_NONE, NO_STEP}; suggest_next(&suggester, &reply.point);) {
        if (set_has(&listed, reply.point)) continue;
        reply.next = NO_STEP;
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            if ((job->symmetries >> symmetry & 1U) == 0) continue;
            const Point image = symmetry_apply(symmetry, worker->board->rules.size, reply.point);
            set_add(&listed, image);
            if (!set_has(&open, image))
                reply.next = step_turned(job->otherwise, symmetry_inverse(symmetry));
        }
        job->replies[job->reply_count++] = reply;
    }
}

static void defend(Job *job, SolveWorker *worker) {
    Board *board = worker->board;
    const StepId guide = view_otherwise(steps_view(worker->steps, job->node.guide));
    const bool has_outline = job->node.is_outlined && guide != NO_STEP;
    if (job->node.kind == NODE_UNREAD && !has_outline)
        job->otherwise = extract_threat(worker, min32(job_plies_left(job), MAX_PROOF_PLIES)).step;
    if (!job->lists_every_reply) {
        job->is_hopeless = tactics_winning_move(board, board->state.to_move) != POINT_NONE;
        job->needs_pass = job->otherwise == NO_STEP && !board->state.five_pending;
    }
    if (!job->is_hopeless && !job->needs_pass) list_replies(job, worker);
}

static void search(Job *job, SolveWorker *worker) {
    const ImageKeys keys = image_keys_of(&job->at.position, job->at.attacker);
    const bool attacks = job->node.kind == NODE_ATTACK;
    job->key = solved_key(&keys);
    const Strategy known = solved_find(&job->tree->solved, job->key);
    if (known.plies <= job_plies_left(job) && !job->node.is_outlined && !job->lists_every_reply)
        job->proof = attacks ? known : solve_worker_with_move(worker, known, job->node.move);
    else if (attacks)
        job_attack(job, worker, &keys);
    else if (job->node.kind == NODE_UNREAD || job->otherwise != NO_STEP || job->lists_every_reply)
        defend(job, worker);
    else
        job->is_cut_short = true; /* another position has taken this one's place in the table */
}

void job_do(Job *job, SolveWorker *worker) {
    const uint64_t since = worker->prover.nodes;
    job->at = pn_follow(job->tree, &job->path, 0);
    solve_worker_begin(worker, &job->at.position, job->at.attacker, job->effort);
    solve_worker_allow(worker, UINT32_MAX);
    if (!board_is_over(worker->board))
        search(job, worker);
    else if (worker->board->state.winner != job->at.attacker)
        job->is_hopeless = true;
    else if (job->node.kind == NODE_ATTACK)
        job->proof = (Strategy){solve_worker_add_step(worker, (Step){.move = POINT_NONE}), 0};
    if (job_is_proved(job) && job->node.kind == NODE_ATTACK)
        worker->answers[job->node.move] = job->proof.step;
    if (is_worth_covering(job))
        cover_siblings(job, worker);
    else
        job->siblings = (PointSet){{0}};
    solve_worker_settle(worker);
    job->work += worker->prover.nodes - since + 1;
    job->is_cut_short |= !job_is_proved(job) && limits_are_spent(worker->limits);
}
