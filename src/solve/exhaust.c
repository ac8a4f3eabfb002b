#include "solve/exhaust.h"

#include "board/tactics.h"

enum { EXHAUST_SALT = 0, LONGEST_BY_ONE_THREAT = 4 };

/* Whether a win in one move and one more must be a threat that the prover tries. That needs plain
 * rules, and a harmless reply: one of more far points than a stone has neighbours. */
static bool needs_a_threat(const Board *board) {
    enum { NEIGHBOURS = 8 };
    if (board->variant->poofs || board->variant->five_must_survive ||
        board->turn.ply < OPENING_PLIES)
        return false;
    const Player mover = board->turn.to_move;
    const int32_t in_reach = board->turn.captured[mover] + board->turn.tally.prey[mover] +
                             board->variant->longest_capture;
    if (board->turn.tally.prey[mover] > 0 && board->variant->capture_goal > 0 &&
        in_reach >= board->variant->capture_goal)
        return false; /* one move may add to several captures, which the prover does not foresee */
    PointSet far = board->empty;
    set_remove_all(&far, &board->turn.near);
    int32_t count = 0;
    for (int32_t i = 0; i < SET_WORDS; i++)
        count += __builtin_popcountll(far.words[i]);
    return count > NEIGHBOURS + 1;
}

static int32_t after_move(Hand *hand, Point move, int32_t plies) {
    const Board *board = hand->board;
    Undo undo;
    Point next = POINT_NONE;
    int32_t rest = NOT_PROVED;
    hand_make(hand, move, &undo);
    if (board_is_over(board))
        rest = board->turn.winner == hand->attacker ? 0 : NOT_PROVED;
    else if (board->turn.to_move == hand->attacker)
        rest = exhaust_win(hand, plies - 1, &next);
    else
        rest = exhaust_loss(hand, plies - 1);
    board_unmake(hand->board, &undo);
    return min32(rest + 1, NOT_PROVED);
}

/* All the legal moves but those that lose at once, and the plies in which those lose; or 0. */
static int32_t list_moves(Hand *hand, PointSet *moves) {
    const int32_t at_once = prover_must_defend(&hand->prover, moves);
    if (at_once == NOT_PROVED) *moves = board_legal_moves(hand->board);
    return at_once == NOT_PROVED ? 0 : at_once;
}

int32_t exhaust_loss(Hand *hand, int32_t plies) {
    Board *board = hand->board;
    if (plies < 1 || tactics_winning_move(board, board->turn.to_move) != POINT_NONE)
        return NOT_PROVED;
    PointSet moves;
    int32_t longest = list_moves(hand, &moves);
    if (longest > plies) {
        moves = board_legal_moves(board);
        longest = 0;
    }
    Point *killer = &hand->prover.killers[plies];
    Suggester suggester;
    suggest_start(&suggester, board, &hand->urgencies, &moves, (Hints){.first = *killer});
    for (Point reply = POINT_NONE; longest != NOT_PROVED && suggest_next(&suggester, &reply);) {
        longest = hand_gave_up(hand) ? NOT_PROVED : max32(longest, after_move(hand, reply, plies));
        if (longest == NOT_PROVED) *killer = reply;
    }
    return longest;
}

static int32_t try_every_move(Hand *hand, int32_t plies, Point *move) {
    PointSet moves;
    (void)list_moves(hand, &moves);
    Suggester suggester;
    suggest_start(&suggester, hand->board, &hand->urgencies, &moves, (Hints){.first = POINT_NONE});
    while (!hand_gave_up(hand) && suggest_next(&suggester, move)) {
        const int32_t length = after_move(hand, *move, plies);
        if (length != NOT_PROVED) return length;
    }
    return NOT_PROVED;
}

int32_t exhaust_win(Hand *hand, int32_t plies, Point *move) {
    int32_t length = prove_win(&hand->prover, min32(plies, LONGEST_BY_ONE_THREAT), move);
    if (length != NOT_PROVED || plies < 2 ||
        (plies <= LONGEST_BY_ONE_THREAT && needs_a_threat(hand->board)))
        return length;
    const uint64_t key = hand_key(hand, EXHAUST_SALT);
    Certainty *known = hand_certainty(hand, key);
    Certainty learned = known->key == key ? *known : (Certainty){.key = key};
    *move = learned.move;
    if (learned.wins_within != 0 && learned.wins_within <= plies) return learned.wins_within;
    if (learned.fails_within >= plies) return NOT_PROVED;
    length = try_every_move(hand, plies, move);
    if (length != NOT_PROVED) {
        learned.wins_within = (uint8_t)length;
        learned.move = (uint16_t)*move;
    } else if (!hand_gave_up(hand)) {
        learned.fails_within = (uint8_t)plies;
    }
    *known = learned;
    return length;
}
