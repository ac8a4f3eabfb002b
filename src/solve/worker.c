#include "solve/worker.h"

#include <assert.h>

#include "base/clock.h"
#include "base/pages.h"

static_assert((int)MAX_STRATEGY_PLIES < (int)BOARD_MAX_DEPTH, "a board can play any strategy");

bool budget_is_spent(const Budget *budget) {
    return budget->is_full || budget->is_settled || budget->nodes >= (uint64_t)budget->most_nodes ||
           (budget->deadline_ns != UNLIMITED && clock_wall_ns() >= budget->deadline_ns) ||
           (budget->should_stop != NULL && budget->should_stop(NULL));
}

void hand_settle(Hand *hand) {
    hand->budget->nodes += hand->prover.nodes - hand->nodes_told;
    hand->nodes_told = hand->prover.nodes;
}

static bool settle_and_ask(void *context) {
    Hand *hand = context;
    hand_settle(hand);
    return budget_is_spent(hand->budget);
}

Hand *hand_new(const Settings *settings, Rules rules, size_t bytes, Budget *budget, Steps *steps) {
    Hand *hand = pages_new(sizeof *hand);
    if (hand == NULL) return NULL;
    hand->budget = budget;
    hand->steps = steps;
    hand->table_bytes = bytes / 4;
    hand->plan = plan_make(settings, rules, 1);
    hand->plan.only_advises = true;
    hand->plan.threads = 1;
    hand->plan.brain = BRAIN_ENGINE;
    hand->plan.limits = (Limits){MAX_DEPTH, UNLIMITED, UNLIMITED, UNLIMITED};
    urgency_prepare(&hand->urgencies, &hand->plan.model->policy, rules.id);
    hand->board = board_new();
    hand->searcher = searcher_new();
    hand->recollections = pages_new_sparse(hand->table_bytes);
    hand->certainties = pages_new_sparse(hand->table_bytes);
    hand->prover = (Prover){hand->board, &hand->urgencies, pages_new_sparse(hand->table_bytes),
                            .should_stop = settle_and_ask, .context = hand};
    if (hand->board && hand->searcher && hand->recollections && hand->certainties &&
        hand->prover.table)
        return hand;
    hand_free(hand);
    return NULL;
}

void hand_free(Hand *hand) {
    if (hand == NULL) return;
    pages_free(hand->prover.table, hand->table_bytes);
    pages_free(hand->certainties, hand->table_bytes);
    pages_free(hand->recollections, hand->table_bytes);
    searcher_free(hand->searcher);
    board_free(hand->board);
    pages_free(hand, sizeof *hand);
}

/* Most positions are solved at once, so only as much of a table is used as the work so far calls
 * for. Entries that a wider table no longer finds are merely lost. */
static size_t bytes_in_use(const Hand *hand, uint64_t nodes) {
    enum { LEAST = 64 << 10, BYTES_PER_NODE = 4 };
    size_t bytes = LEAST;
    while (bytes / BYTES_PER_NODE < nodes && bytes < hand->table_bytes)
        bytes *= 8;
    return bytes < hand->table_bytes ? bytes : hand->table_bytes;
}

void hand_plan_search(Hand *hand, uint64_t nodes) {
    hand->plan.limits.nodes = (int64_t)nodes;
    hand->plan.table_bytes = bytes_in_use(hand, hand->budget->nodes + 2 * nodes);
    hand->plan.table_may_be_larger = true;
}

void hand_allow(Hand *hand, uint64_t nodes) {
    prover_allow(&hand->prover, nodes);
}

void hand_begin(Hand *hand, const Referee *position, Player attacker, uint64_t nodes) {
    board_load(hand->board, position, NULL);
    hand->attacker = attacker;
    hand->is_exhaustive = false;
    hand->prover.method = BY_THREATS;
    hand_allow(hand, nodes);
    const size_t entries = bytes_in_use(hand, hand->prover.node_limit) / sizeof(ProofEntry) / 2 * 2;
    if (entries > hand->prover.table_size) hand->prover.table_size = entries;
}

uint64_t hand_key(const Hand *hand, uint64_t salt) {
    const Turn *turn = &hand->board->turn;
    /* A pass counts as a move of the opening, so the stones do not tell how far that has come. */
    const uint64_t opening = (uint64_t)min32(turn->ply, OPENING_PLIES);
    const uint64_t purpose = (salt * PLAYER_COUNT + hand->attacker) * (OPENING_PLIES + 1) + opening;
    return board_key_with(hand->board, purpose);
}

static size_t place_in_table(const Hand *hand, uint64_t key, size_t entry_size) {
    return scale_down(key, hand->prover.table_size * sizeof(ProofEntry) / entry_size);
}

Recollection *hand_recollection(const Hand *hand, uint64_t key) {
    return &hand->recollections[place_in_table(hand, key, sizeof(Recollection))];
}

Certainty *hand_certainty(const Hand *hand, uint64_t key) {
    return &hand->certainties[place_in_table(hand, key, sizeof(Certainty))];
}

StepId hand_add_step(Hand *hand, Step step) {
    const StepId id = steps_add(hand->steps, step);
    if (id == NO_STEP) hand->budget->is_full = hand->prover.gave_up = true;
    return id;
}
