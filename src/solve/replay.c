#include "solve/replay.h"

static int32_t one_more(int32_t plies) {
    return min32(plies + 1, NOT_PROVED);
}

static int32_t verdict(const SolveWorker *worker, ReplayBounds bounds) {
    if (worker->board->state.winner != worker->attacker) return NOT_PROVED;
    if (bounds.wanted > 0) zone_add_ending(bounds.zone, worker->board);
    return 0;
}

int32_t replay_reply(SolveWorker *worker, Point reply, StepId answer, ReplayBounds bounds) {
    if (bounds.plies < 1 || solve_worker_gave_up(worker)) return NOT_PROVED;
    Undo undo;
    int32_t rest = NOT_PROVED;
    solve_worker_make(worker, reply, &undo);
    if (board_is_over(worker->board))
        rest = verdict(worker, bounds);
    else if (answer != NO_STEP)
        rest = replay_step(worker, answer, bounds_after_move(bounds));
    board_unmake(worker->board, &undo);
    return one_more(rest);
}

int32_t replay_pass(SolveWorker *worker, StepId otherwise, ReplayBounds bounds, PointSet *replies) {
    Board *board = worker->board;
    Zone zone = {{{{0}}}};
    int32_t length = board->state.five_pending ? 1 : NOT_PROVED;
    if (!board->state.five_pending && otherwise != NO_STEP) {
        Zone threat = zone;
        Undo undo;
        board_pass(board, &undo);
        length = one_more(replay_step(
            worker, otherwise, (ReplayBounds){bounds.plies - 1, bounds.wanted + 1, &threat}));
        board_unmake(board, &undo);
        /* Only the outermost pass falls back on every reply, as in the checker. */
        if (length == NOT_PROVED && bounds.wanted > 0) return NOT_PROVED;
        if (length != NOT_PROVED) zone_add(&zone, &threat, 1);
    }
    zone_add_replies(&zone, board, bounds.wanted);
    if (bounds.wanted > 0) zone_add(bounds.zone, &zone, 0);
    *replies = board_legal_moves(board);
    if (length == NOT_PROVED) return 0;
    set_keep_only(replies, &zone.of_order[0]);
    return length;
}

static StepId answer_to(const Step *step, Point reply) {
    const StepId listed = step_listed(step, reply);
    return listed != NO_STEP ? listed : step->otherwise;
}

static int32_t replies_to_try(SolveWorker *worker, const Step *step, ReplayBounds bounds,
                              PointSet *replies) {
    const int32_t others = replay_pass(worker, step->otherwise, bounds, replies);
    for (int32_t i = 0; i < step->reply_count; i++)
        if (board_is_legal(worker->board, step->replies[i].point))
            set_add(replies, step->replies[i].point);
    return others;
}

static int32_t replay_replies(SolveWorker *worker, const Step *step, ReplayBounds bounds) {
    if (board_is_over(worker->board)) return verdict(worker, bounds);
    if (bounds.plies < 1) return NOT_PROVED;
    PointSet replies = {{0}};
    int32_t longest = replies_to_try(worker, step, bounds, &replies);
    Point reply = POINT_NONE;
    for (SetWalk walk = set_walk(&replies); longest != NOT_PROVED && set_next(&walk, &reply);)
        longest = max32(longest, replay_reply(worker, reply, answer_to(step, reply), bounds));
    return longest;
}

static int32_t replay_move(SolveWorker *worker, const Step *step, ReplayBounds bounds) {
    if (step->move == POINT_NONE)
        return worker->board->state.to_move == worker->attacker
                   ? NOT_PROVED
                   : replay_replies(worker, step, bounds);
    if (bounds.plies < 1 || worker->board->state.to_move != worker->attacker ||
        !board_is_legal(worker->board, step->move))
        return NOT_PROVED;
    if (bounds.wanted > 0) zone_add_move(bounds.zone, worker->board, step->move);
    Undo undo;
    solve_worker_make(worker, step->move, &undo);
    const int32_t rest = replay_replies(worker, step, bounds_after_move(bounds));
    board_unmake(worker->board, &undo);
    return one_more(rest);
}

int32_t replay_step(SolveWorker *worker, StepId id, ReplayBounds bounds) {
    const Step *step = steps_get(worker->steps, id);
    const uint64_t key = solve_worker_key(worker, id);
    StrategyEntry *known = solve_worker_strategy_entry(worker, key);
    const bool is_worth_keeping = step->reply_count > 1;
    if (is_worth_keeping && known->key == key && known->wanted >= bounds.wanted &&
        known->strategy.plies <= bounds.plies) {
        if (bounds.wanted > 0) zone_add(bounds.zone, &known->zone, 0);
        return known->strategy.plies;
    }
    Zone zone = {{{{0}}}};
    const int32_t length =
        replay_move(worker, step, (ReplayBounds){bounds.plies, bounds.wanted, &zone});
    if (length == NOT_PROVED) return NOT_PROVED;
    if (bounds.wanted > 0) zone_add(bounds.zone, &zone, 0);
    if (is_worth_keeping) *known = (StrategyEntry){key, {id, length}, bounds.wanted, zone};
    return length;
}

/* Among equals, a listed reply is the more natural: the others ignore the threat. */
static Point longest_reply(SolveWorker *worker, const Step *step) {
    const ReplayBounds any = {MAX_STRATEGY_PLIES, 0, NULL};
    PointSet replies;
    (void)replies_to_try(worker, step, any, &replies);
    PointSet others = board_legal_moves(worker->board);
    set_remove_all(&others, &replies);
    Point best = set_first(&others);
    int32_t most = best != POINT_NONE ? 2 * replay_reply(worker, best, step->otherwise, any) : 0;
    Point reply = POINT_NONE;
    for (SetWalk walk = set_walk(&replies); set_next(&walk, &reply);) {
        const int32_t worth = 2 * replay_reply(worker, reply, answer_to(step, reply), any) +
                              (step_listed(step, reply) != NO_STEP);
        if (worth > most) best = reply;
        most = max32(most, worth);
    }
    return best;
}

int32_t replay_main_line(SolveWorker *worker, StepId id, Point line[MAX_STRATEGY_PLIES]) {
    Board *board = worker->board;
    const Undo start = board->state;
    int32_t length = 0;
    for (; !board_is_over(board) && id != NO_STEP && length < MAX_STRATEGY_PLIES; length++) {
        const Step *step = steps_get(worker->steps, id);
        const bool attacks = board->state.to_move == worker->attacker;
        line[length] = attacks ? step->move : longest_reply(worker, step);
        if (!attacks) id = answer_to(step, line[length]);
        Undo undo;
        board_make(board, line[length], &undo);
    }
    board_unmake(board, &start);
    return length;
}
