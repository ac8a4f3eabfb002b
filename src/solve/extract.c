#include "solve/extract.h"

#include "solve/exhaust.h"

static const Strategy none = {NO_STEP, NOT_PROVED};

static Strategy write_win(Hand *hand, int32_t plies);

/* Fours come first, since a win by them has the smallest zone. */
static int32_t find_win(Hand *hand, int32_t plies, Point *move) {
    if (hand->prover.method == BY_FOURS) return prove_win(&hand->prover, plies, move);
    const int32_t length = prove_by_fours(&hand->prover, plies, move);
    if (length != NOT_PROVED) return length;
    return hand->is_exhaustive ? exhaust_win(hand, plies, move)
                               : prove_win(&hand->prover, plies, move);
}

Strategy transcribe_threat(Hand *hand, int32_t plies) {
    if (hand->board->turn.five_pending) return none;
    Undo undo;
    Point move = POINT_NONE;
    board_pass(hand->board, &undo);
    const int32_t length = prove_by_fours(&hand->prover, plies - 1, &move);
    const Strategy threat = length != NOT_PROVED ? write_win(hand, length) : none;
    board_unmake(hand->board, &undo);
    return threat;
}

static Strategy write_answer(Hand *hand, Point reply, int32_t plies) {
    Undo undo;
    hand_make(hand, reply, &undo);
    const Strategy answer = board_is_over(hand->board) ? none : write_win(hand, plies - 1);
    board_unmake(hand->board, &undo);
    return answer;
}

/* The step that follows `move`, which has been made. */
static Strategy write_replies(Hand *hand, Point move, int32_t plies) {
    const Demand demand = {plies, 0, NULL};
    Reply replies[POINT_COUNT];
    Step step = {move, NO_STEP, 0, replies};
    if (board_is_over(hand->board))
        return hand->board->turn.winner == hand->attacker ? (Strategy){hand_add_step(hand, step), 0}
                                                          : none;
    step.otherwise = transcribe_threat(hand, plies).step;
    PointSet to_try;
    int32_t longest = rehearse_pass(hand, step.otherwise, demand, &to_try);
    Point reply = POINT_NONE;
    for (SetWalk walk = set_walk(&to_try); set_next(&walk, &reply);) {
        int32_t length = rehearse_reply(hand, reply, step.otherwise, demand);
        if (length == NOT_PROVED) {
            const Strategy answer = write_answer(hand, reply, plies);
            if (answer.step == NO_STEP) return none;
            replies[step.reply_count++] = (Reply){reply, answer.step};
            length = answer.plies + 1;
        }
        longest = max32(longest, length);
    }
    return (Strategy){hand_add_step(hand, step), longest};
}

static Strategy write_move(Hand *hand, Point move, int32_t plies) {
    Undo undo;
    hand_make(hand, move, &undo);
    const Strategy rest = write_replies(hand, move, plies - 1);
    board_unmake(hand->board, &undo);
    return rest.step != NO_STEP ? (Strategy){rest.step, rest.plies + 1} : none;
}

static Strategy write_win(Hand *hand, int32_t plies) {
    const uint64_t key = hand_key(hand, NO_STEP);
    Recollection *known = hand_recollection(hand, key);
    if (known->key == key && known->strategy.plies <= plies) return known->strategy;
    Point move = POINT_NONE;
    const int32_t length = hand_gave_up(hand) ? NOT_PROVED : find_win(hand, plies, &move);
    if (length == NOT_PROVED) return none;
    const Strategy strategy = write_move(hand, move, length);
    if (strategy.step != NO_STEP && length > 1)
        *known = (Recollection){.key = key, .strategy = strategy};
    return strategy;
}

Strategy transcribe_win(Hand *hand, int32_t plies) {
    Point move = POINT_NONE;
    const int32_t length = find_win(hand, plies, &move);
    if (length == NOT_PROVED) return none;
    hand_allow(hand, UINT32_MAX);
    return write_win(hand, length);
}

Strategy transcribe_loss(Hand *hand, int32_t plies) {
    hand_allow(hand, UINT32_MAX);
    return write_replies(hand, POINT_NONE, plies);
}

Strategy transcribe_by(Hand *hand, Method method, int32_t plies) {
    Strategy strategy = none;
    Point stubborn = POINT_NONE;
    hand->prover.method = method;
    plies = min32(plies, MAX_PROOF_PLIES);
    if (hand->board->turn.to_move == hand->attacker)
        strategy = transcribe_win(hand, plies);
    else if ((plies = prove_loss(&hand->prover, plies, &stubborn)) != NOT_PROVED)
        strategy = transcribe_loss(hand, plies);
    hand->prover.method = BY_THREATS;
    return strategy;
}
