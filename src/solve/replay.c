#include "solve/replay.h"

static int32_t one_more(int32_t plies) {
    return min32(plies + 1, NOT_PROVED);
}

static int32_t verdict(const Hand *hand, Demand demand) {
    if (hand->board->turn.winner != hand->attacker) return NOT_PROVED;
    if (demand.wanted > 0) zone_add_ending(demand.zone, hand->board);
    return 0;
}

int32_t rehearse_reply(Hand *hand, Point reply, StepId answer, Demand demand) {
    if (demand.plies < 1 || hand_gave_up(hand)) return NOT_PROVED;
    Undo undo;
    int32_t rest = NOT_PROVED;
    hand_make(hand, reply, &undo);
    if (board_is_over(hand->board))
        rest = verdict(hand, demand);
    else if (answer != NO_STEP)
        rest = rehearse_step(hand, answer, demand_after_move(demand));
    board_unmake(hand->board, &undo);
    return one_more(rest);
}

int32_t rehearse_pass(Hand *hand, StepId otherwise, Demand demand, PointSet *replies) {
    Board *board = hand->board;
    Zone zone = {{{{0}}}};
    int32_t length = board->turn.five_pending ? 1 : NOT_PROVED;
    if (!board->turn.five_pending && otherwise != NO_STEP) {
        Zone threat = zone;
        Undo undo;
        board_pass(board, &undo);
        length = one_more(
            rehearse_step(hand, otherwise, (Demand){demand.plies - 1, demand.wanted + 1, &threat}));
        board_unmake(board, &undo);
        /* Only the outermost pass falls back on every reply, as in the checker. */
        if (length == NOT_PROVED && demand.wanted > 0) return NOT_PROVED;
        if (length != NOT_PROVED) zone_add(&zone, &threat, 1);
    }
    zone_add_replies(&zone, board, demand.wanted);
    if (demand.wanted > 0) zone_add(demand.zone, &zone, 0);
    *replies = board_legal_moves(board);
    if (length == NOT_PROVED) return 0;
    set_keep_only(replies, &zone.of_order[0]);
    return length;
}

static StepId answer_to(const Step *step, Point reply) {
    const StepId listed = step_listed(step, reply);
    return listed != NO_STEP ? listed : step->otherwise;
}

static int32_t replies_to_try(Hand *hand, const Step *step, Demand demand, PointSet *replies) {
    const int32_t others = rehearse_pass(hand, step->otherwise, demand, replies);
    for (int32_t i = 0; i < step->reply_count; i++)
        if (board_is_legal(hand->board, step->replies[i].point))
            set_add(replies, step->replies[i].point);
    return others;
}

static int32_t rehearse_replies(Hand *hand, const Step *step, Demand demand) {
    if (board_is_over(hand->board)) return verdict(hand, demand);
    if (demand.plies < 1) return NOT_PROVED;
    PointSet replies = {{0}};
    int32_t longest = replies_to_try(hand, step, demand, &replies);
    Point reply = POINT_NONE;
    for (SetWalk walk = set_walk(&replies); longest != NOT_PROVED && set_next(&walk, &reply);)
        longest = max32(longest, rehearse_reply(hand, reply, answer_to(step, reply), demand));
    return longest;
}

static int32_t rehearse_move(Hand *hand, const Step *step, Demand demand) {
    if (step->move == POINT_NONE)
        return hand->board->turn.to_move == hand->attacker ? NOT_PROVED
                                                           : rehearse_replies(hand, step, demand);
    if (demand.plies < 1 || hand->board->turn.to_move != hand->attacker ||
        !board_is_legal(hand->board, step->move))
        return NOT_PROVED;
    if (demand.wanted > 0) zone_add_move(demand.zone, hand->board, step->move);
    Undo undo;
    hand_make(hand, step->move, &undo);
    const int32_t rest = rehearse_replies(hand, step, demand_after_move(demand));
    board_unmake(hand->board, &undo);
    return one_more(rest);
}

int32_t rehearse_step(Hand *hand, StepId id, Demand demand) {
    const Step *step = steps_get(hand->steps, id);
    const uint64_t key = hand_key(hand, id);
    Recollection *known = hand_recollection(hand, key);
    const bool is_worth_keeping = step->reply_count > 1;
    if (is_worth_keeping && known->key == key && known->wanted >= demand.wanted &&
        known->strategy.plies <= demand.plies) {
        if (demand.wanted > 0) zone_add(demand.zone, &known->zone, 0);
        return known->strategy.plies;
    }
    Zone zone = {{{{0}}}};
    const int32_t length = rehearse_move(hand, step, (Demand){demand.plies, demand.wanted, &zone});
    if (length == NOT_PROVED) return NOT_PROVED;
    if (demand.wanted > 0) zone_add(demand.zone, &zone, 0);
    if (is_worth_keeping) *known = (Recollection){key, {id, length}, demand.wanted, zone};
    return length;
}

/* Among equals, a listed reply is the more natural: the others ignore the threat. */
static Point longest_reply(Hand *hand, const Step *step) {
    const Demand any = {MAX_STRATEGY_PLIES, 0, NULL};
    PointSet replies;
    (void)replies_to_try(hand, step, any, &replies);
    PointSet others = board_legal_moves(hand->board);
    set_remove_all(&others, &replies);
    Point best = set_first(&others);
    int32_t most = best != POINT_NONE ? 2 * rehearse_reply(hand, best, step->otherwise, any) : 0;
    Point reply = POINT_NONE;
    for (SetWalk walk = set_walk(&replies); set_next(&walk, &reply);) {
        const int32_t worth = 2 * rehearse_reply(hand, reply, answer_to(step, reply), any) +
                              (step_listed(step, reply) != NO_STEP);
        if (worth > most) best = reply;
        most = max32(most, worth);
    }
    return best;
}

int32_t rehearse_main_line(Hand *hand, StepId id, Point line[MAX_STRATEGY_PLIES]) {
    Board *board = hand->board;
    const Undo start = board->turn;
    int32_t length = 0;
    for (; !board_is_over(board) && id != NO_STEP && length < MAX_STRATEGY_PLIES; length++) {
        const Step *step = steps_get(hand->steps, id);
        const bool attacks = board->turn.to_move == hand->attacker;
        line[length] = attacks ? step->move : longest_reply(hand, step);
        if (!attacks) id = answer_to(step, line[length]);
        Undo undo;
        board_make(board, line[length], &undo);
    }
    board_unmake(board, &start);
    return length;
}
