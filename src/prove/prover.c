/* prover.c: the prover's table and budget. */
#include "prove/private.h"

void prover_allow(Prover *prover, uint64_t nodes) {
    prover->node_limit = prover->nodes + nodes;
    prover->gave_up = nodes == 0;
    prover->round++;
}

uint64_t prover_nodes_for_fouls(const Prover *prover) {
    enum { NODES_PER_REPLY = 16 };
    const Board *board = prover->board;
    PointSet traps = {{0}};
    tactics_add_foul_traps(board, board->state.to_move, SHAPE_CLOSED_THREE, &traps);
    return set_first(&traps) != POINT_NONE ? NODES_PER_REPLY * (uint64_t)board->state.empty_count
                                           : 0;
}

static uint64_t key_of(const Prover *prover) {
    const Board *board = prover->board;
    if (prover->method == BY_FOURS) return board_key_with(board, prover->attacker);
    return prover->attacker == PLAYER_1 ? board->state.key : ~board->state.key;
}

/* A position may be in either entry of a pair: one keeps the costliest, one the latest. */
static ProofEntry *pair_of(const Prover *prover, uint64_t key) {
    return &prover->table[2 * scale_down(key, prover->table_size / 2)];
}

ProofEntry prover_recall(const Prover *prover) {
    const uint64_t key = key_of(prover);
    const ProofEntry *pair = pair_of(prover, key);
    if (pair[0].key == key) return pair[0];
    return pair[1].key == key ? pair[1] : (ProofEntry){.key = key, .move = POINT_NONE};
}

void prover_remember(Prover *prover, ProofEntry entry, uint64_t since) {
    const int32_t effort = highest_bit((uint32_t)(prover->nodes - since) | 1);
    ProofEntry *pair = pair_of(prover, entry.key);
    entry.effort = (uint32_t)max32((int32_t)entry.effort, effort) % (1U << EFFORT_BITS);
    if (pair[0].key == entry.key) {
        pair[0] = entry;
    } else if (entry.effort >= pair[0].effort) {
        pair[1] = pair[0];
        pair[0] = entry;
    } else {
        pair[1] = entry;
    }
}

void prover_remember_win(Prover *prover, ProofEntry entry, Point move, int32_t length,
                         uint64_t since) {
    if (entry.proved != 0 && entry.proved <= length) return;
    entry.proved = (uint16_t)length;
    entry.move = (uint16_t)move;
    prover_remember(prover, entry, since);
}

void prover_remember_no_fours(Prover *prover, ProofEntry entry, int32_t plies, uint64_t since) {
    entry.tried_fours = (uint32_t)plies % (1U << PLY_BITS);
    if (!prover->gave_up) prover_remember(prover, entry, since);
}

void prover_make(Prover *prover, Point move, Undo *undo) {
    enum { NODES_PER_POLL = 256 };
    board_make(prover->board, move, undo);
    if (++prover->nodes >= prover->node_limit ||
        (prover->nodes % NODES_PER_POLL == 0 && prover->should_stop != NULL &&
         prover->should_stop(prover->context)))
        prover->gave_up = true;
}

int32_t prover_must_defend(const Prover *prover, PointSet *defences) {
    Board *board = prover->board;
    Point win = POINT_NONE;
    if (!board->state.five_pending) {
        win = tactics_winning_move(board, player_other(board->state.to_move));
        if (win == POINT_NONE) return NOT_PROVED;
    }
    *defences = tactics_defences(board, win);
    return board->state.five_pending ? 1 : 2;
}
