#include "solve/extract.h"

#include "solve/exhaust.h"

static const Strategy none = {NO_STEP, NOT_PROVED};

static Strategy write_win(SolveWorker *worker, int32_t plies);

/* Fours come first, since a win by them has the smallest zone. */
static int32_t find_win(SolveWorker *worker, int32_t plies, Point *move) {
    if (worker->prover.method == BY_FOURS) return prove_win(&worker->prover, plies, move);
    const int32_t length = prove_by_fours(&worker->prover, plies, move);
    if (length != NOT_PROVED) return length;
    return worker->is_exhaustive ? exhaust_win(worker, plies, move)
                                 : prove_win(&worker->prover, plies, move);
}

Strategy extract_threat(SolveWorker *worker, int32_t plies) {
    if (worker->board->state.five_pending) return none;
    Undo undo;
    Point move = POINT_NONE;
    board_pass(worker->board, &undo);
    const int32_t length = prove_by_fours(&worker->prover, plies - 1, &move);
    const Strategy threat = length != NOT_PROVED ? write_win(worker, length) : none;
    board_unmake(worker->board, &undo);
    return threat;
}

static Strategy write_answer(SolveWorker *worker, Point reply, int32_t plies) {
    Undo undo;
    solve_worker_make(worker, reply, &undo);
    const Strategy answer = board_is_over(worker->board) ? none : write_win(worker, plies - 1);
    board_unmake(worker->board, &undo);
    return answer;
}

/* The step that follows `move`, which has been made. */
static Strategy write_replies(SolveWorker *worker, Point move, int32_t plies) {
    const ReplayBounds bounds = {plies, 0, NULL};
    Reply replies[POINT_COUNT];
    Step step = {move, NO_STEP, 0, replies};
    if (board_is_over(worker->board))
        return worker->board->state.winner == worker->attacker
                   ? (Strategy){solve_worker_add_step(worker, step), 0}
                   : none;
    step.otherwise = extract_threat(worker, plies).step;
    PointSet to_try;
    int32_t longest = replay_pass(worker, step.otherwise, bounds, &to_try);
    Point reply = POINT_NONE;
    for (SetWalk walk = set_walk(&to_try); set_next(&walk, &reply);) {
        int32_t length = replay_reply(worker, reply, step.otherwise, bounds);
        if (length == NOT_PROVED) {
            const Strategy answer = write_answer(worker, reply, plies);
            if (answer.step == NO_STEP) return none;
            replies[step.reply_count++] = (Reply){reply, answer.step};
            length = answer.plies + 1;
        }
        longest = max32(longest, length);
    }
    return (Strategy){solve_worker_add_step(worker, step), longest};
}

static Strategy write_move(SolveWorker *worker, Point move, int32_t plies) {
    Undo undo;
    solve_worker_make(worker, move, &undo);
    const Strategy rest = write_replies(worker, move, plies - 1);
    board_unmake(worker->board, &undo);
    return rest.step != NO_STEP ? (Strategy){rest.step, rest.plies + 1} : none;
}

static Strategy write_win(SolveWorker *worker, int32_t plies) {
    const uint64_t key = solve_worker_key(worker, NO_STEP);
    StrategyEntry *known = solve_worker_strategy_entry(worker, key);
    if (known->key == key && known->strategy.plies <= plies) return known->strategy;
    Point move = POINT_NONE;
    const int32_t length =
        solve_worker_gave_up(worker) ? NOT_PROVED : find_win(worker, plies, &move);
    if (length == NOT_PROVED) return none;
    const Strategy strategy = write_move(worker, move, length);
    if (strategy.step != NO_STEP && length > 1)
        *known = (StrategyEntry){.key = key, .strategy = strategy};
    return strategy;
}

Strategy extract_win(SolveWorker *worker, int32_t plies) {
    Point move = POINT_NONE;
    const int32_t length = find_win(worker, plies, &move);
    if (length == NOT_PROVED) return none;
    solve_worker_allow(worker, UINT32_MAX);
    return write_win(worker, length);
}

Strategy extract_loss(SolveWorker *worker, int32_t plies) {
    solve_worker_allow(worker, UINT32_MAX);
    return write_replies(worker, POINT_NONE, plies);
}

Strategy extract_by(SolveWorker *worker, Method method, int32_t plies) {
    Strategy strategy = none;
    Point best_defence = POINT_NONE;
    worker->prover.method = method;
    plies = min32(plies, MAX_PROOF_PLIES);
    if (worker->board->state.to_move == worker->attacker)
        strategy = extract_win(worker, plies);
    else if ((plies = prove_loss(&worker->prover, plies, &best_defence)) != NOT_PROVED)
        strategy = extract_loss(worker, plies);
    worker->prover.method = BY_THREATS;
    return strategy;
}
