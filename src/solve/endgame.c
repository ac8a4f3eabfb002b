/* endgame.c: searches of the root that need no tree: for a win by fours of any length, and for what
 * only trying every move can show: a draw, a win by zugzwang, a least length. */
#include "solve/draw.h"
#include "solve/exhaust.h"
#include "solve/extract.h"
#include "solve/private.h"

static void keep_proof(Solver *solver, Player winner, Strategy proof) {
    if (proof.step != NO_STEP)
        pn_node(&solver->tree, solver_root_of(solver, winner))->proof = proof;
}

/* Deepens until it finds a win, has ruled out any within `most` plies, or gives up. */
static void deepen(Solver *solver, Player winner, int32_t most, uint64_t nodes) {
    Hand *hand = solver->hands[0];
    const bool moves_first = winner == solver->tree.position.to_move;
    hand_begin(hand, &solver->tree.position, winner, nodes);
    hand->is_exhaustive = true;
    for (int32_t plies = solver->no_win_within[winner] + 1; plies <= most; plies++) {
        Point move = POINT_NONE;
        const int32_t length =
            moves_first ? exhaust_win(hand, plies, &move) : exhaust_loss(hand, plies);
        if (length != NOT_PROVED)
            keep_proof(solver, winner,
                       moves_first ? transcribe_win(hand, length) : transcribe_loss(hand, length));
        if (length != NOT_PROVED || hand_gave_up(hand)) break;
        solver->no_win_within[winner] = plies;
    }
    hand_settle(hand);
}

bool endgame_exhaust(Solver *solver, uint64_t nodes) {
    Hand *hand = solver->hands[0];
    bool is_unfinished = false;
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        if (solver->holds[player].step != NO_STEP) continue;
        hand_begin(hand, &solver->tree.position, player, nodes);
        solver->holds[player] = hold_find(hand);
        hand_settle(hand);
        is_unfinished |= hand_gave_up(hand);
        if (solver->holds[player].step != NO_STEP) continue;
        deepen(solver, player_other(player), MAX_THREAT_PLIES, nodes);
        is_unfinished |= hand_gave_up(hand);
        if (solver_verdict(solver) != VERDICT_UNKNOWN) break;
    }
    return is_unfinished;
}

bool endgame_seek_fours(Solver *solver, Player winner, uint64_t nodes) {
    enum { NODES_TO_SHORTEN = 2000 };
    Hand *hand = solver->hands[0];
    const Strategy *best = &pn_node(&solver->tree, solver_root_of(solver, winner))->proof;
    for (;; nodes = NODES_TO_SHORTEN) {
        const int32_t plies = best->step != NO_STEP ? best->plies - 1 : MAX_PROOF_PLIES;
        hand_begin(hand, &solver->tree.position, winner, nodes);
        const Strategy found = transcribe_by(hand, BY_FOURS, plies);
        keep_proof(solver, winner, found);
        hand_settle(hand);
        if (found.step == NO_STEP || budget_is_spent(&solver->budget)) return hand_gave_up(hand);
    }
}

void solver_shorten(Solver *solver) {
    const Verdict verdict = solver_verdict(solver);
    if (verdict != VERDICT_WIN && verdict != VERDICT_LOSS) return;
    const Player mover = solver->tree.position.to_move;
    const Player winner = verdict == VERDICT_WIN ? mover : player_other(mover);
    const Strategy *best = &pn_node(&solver->tree, solver_root_of(solver, winner))->proof;
    Hand *hand = solver->hands[0];
    /* Rounds that double keep either search from using up the limits before the other has run. */
    for (uint64_t nodes = 1 << 12;
         solver->no_win_within[winner] + 1 < best->plies && !budget_is_spent(&solver->budget);) {
        const int32_t before = best->plies;
        hand_begin(hand, &solver->tree.position, winner, nodes);
        keep_proof(solver, winner, transcribe_by(hand, BY_THREATS, before - 1));
        if (best->plies == before) (void)endgame_seek_fours(solver, winner, nodes);
        if (best->plies < before) continue;
        deepen(solver, winner, min32(before - 1, MAX_THREAT_PLIES), nodes);
        if (solver->no_win_within[winner] == MAX_THREAT_PLIES) break;
        nodes = (uint64_t)min64(2 * (int64_t)nodes, INT64_MAX / 64);
    }
}
