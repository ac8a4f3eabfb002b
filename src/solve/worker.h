/* worker.h: what one of the solver's threads works with, and the limits that they all share. */
#ifndef PENTAD_SOLVE_WORKER_H
#define PENTAD_SOLVE_WORKER_H

#include <stdatomic.h>

#include "proof/steps.h"
#include "prove/prove.h"
#include "search/search.h"
#include "solve/zone.h"

typedef struct {
    _Atomic uint64_t nodes;
    int64_t most_nodes, deadline_ns;   /* or UNLIMITED */
    bool (*should_stop)(void *unused); /* may be NULL */
    atomic_bool is_settled;            /* one thread has the verdict, so the others can stop */
    atomic_bool is_full;               /* there is no room for another step, or node */
} Budget;

bool budget_is_spent(const Budget *budget);

/* A strategy for the position that it was found for. */
typedef struct {
    StepId step; /* NO_STEP if there is none */
    int32_t plies;
} Strategy;

/* What is known of one position: of one step there, or of the search for any. */
typedef struct {
    uint64_t key;
    Strategy strategy;
    int32_t wanted; /* how far up `zone` is complete */
    Zone zone;
} Recollection;

/* What an exhaustive search has learned. */
typedef struct {
    uint64_t key;
    StepId step;
    uint16_t move;
    uint8_t wins_within, fails_within; /* 0 if unknown */
} Certainty;

typedef struct {
    Budget *budget;
    Steps *steps;
    Board *board;
    Searcher *searcher;
    Plan plan;
    Urgencies urgencies;
    Prover prover;
    uint64_t nodes_told;
    Player attacker;
    bool is_exhaustive; /* steps may be found by trying every move, not only threats */
    size_t table_bytes; /* of each of the prover's table, `recollections` and `certainties` */
    Recollection *recollections;
    Certainty *certainties;
} Hand;

/* NULL if there is no memory. Its tables take `bytes` in all. */
Hand *hand_new(const Settings *settings, Rules rules, size_t bytes, Budget *budget, Steps *steps);
void hand_free(Hand *hand);

/* Sets the board, and grants the prover and everything that uses hand_make `nodes` moves. */
void hand_begin(Hand *hand, const Referee *position, Player attacker, uint64_t nodes);
void hand_allow(Hand *hand, uint64_t nodes);

/* Makes `plan` that of a search of so many nodes. */
void hand_plan_search(Hand *hand, uint64_t nodes);

/* Charges the budget with the nodes since the last time. */
void hand_settle(Hand *hand);

static inline void hand_make(Hand *hand, Point move, Undo *undo) {
    prover_make(&hand->prover, move, undo);
}

/* Once it has, a failure shows nothing. */
static inline bool hand_gave_up(const Hand *hand) {
    return hand->prover.gave_up;
}

/* The place in each table for the position on the board. */
uint64_t hand_key(const Hand *hand, uint64_t salt);
Recollection *hand_recollection(const Hand *hand, uint64_t key);
Certainty *hand_certainty(const Hand *hand, uint64_t key);

/* As steps_add, and gives up if there is no room. */
StepId hand_add_step(Hand *hand, Step step);

#endif
