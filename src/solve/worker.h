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
    int64_t most_nodes, deadline_ns;    /* or UNLIMITED */
    bool (*should_stop)(void *context); /* may be NULL */
    void *context;
    atomic_bool is_settled; /* one thread has the verdict, so the others can stop */
    atomic_bool is_full;    /* there is no room for another step, or node */
} SolveLimits;

bool limits_are_spent(const SolveLimits *limits);

/* A strategy for the position that it was found for. */
typedef struct {
    StepId step; /* NO_STEP if there is none */
    int32_t plies;
} Strategy;

static const Strategy no_strategy = {NO_STEP, NOT_PROVED};

/* What is known of one position: of one step there, or of the search for any. */
typedef struct {
    uint64_t key;
    Strategy strategy;
    int32_t wanted; /* how far up `zone` is complete */
    Zone zone;
} StrategyEntry;

/* What an exhaustive search has learned. */
typedef struct {
    uint64_t key;
    StepId step;
    uint16_t move;
    uint8_t wins_within, fails_within; /* 0 if unknown */
} ExhaustiveEntry;

typedef struct ThreatGraph ThreatGraph;

enum { RECENT_STEPS = 4096 };

typedef struct {
    SolveLimits *limits;
    Steps *steps;
    Board *board;
    Searcher *searcher;
    Settings settings;
    SearchConfig config;
    PolicyTable policy_table, network_policy_table;
    Evaluator evaluator;
    Activations activations;
    int16_t favours[POINT_COUNT];
    ThreatGraph *threats;
    StepId answers[POINT_COUNT];       /* what last beat a reply on each point */
    StepId recent_steps[RECENT_STEPS]; /* by their hash; they save most calls for the steps' lock */
    Prover prover;
    uint64_t nodes_told;
    Player attacker;
    bool needs_threats; /* see replay_hint */
    bool is_exhaustive; /* steps may be found by trying every move, not only threats */
    size_t table_bytes; /* of each of the prover's table, `strategy_table` and `exhaustive_table` */
    StrategyEntry *strategy_table;
    ExhaustiveEntry *exhaustive_table;
} SolveWorker;

/* NULL if there is no memory. Its tables take `bytes` in all. */
SolveWorker *solve_worker_new(const Settings *settings, Rules rules, size_t bytes,
                              SolveLimits *limits, Steps *steps);
void solve_worker_free(SolveWorker *worker);

/* Sets the board, and grants the prover and everything that uses solve_worker_make `nodes` moves.
 */
void solve_worker_begin(SolveWorker *worker, const Referee *position, Player attacker,
                        uint64_t nodes);
void solve_worker_allow(SolveWorker *worker, uint64_t nodes);

/* Makes `config` that of a search of so many nodes. */
void solve_worker_limit_search(SolveWorker *worker, uint64_t nodes);

/* Charges the budget with the nodes since the last time. */
void solve_worker_settle(SolveWorker *worker);

static inline void solve_worker_make(SolveWorker *worker, Point move, Undo *undo) {
    prover_make(&worker->prover, move, undo);
}

/* Once it has, a failure shows nothing. */
static inline bool solve_worker_gave_up(const SolveWorker *worker) {
    return worker->prover.gave_up;
}

/* For the side to move. */
static inline Score solve_worker_evaluate(SolveWorker *worker) {
    return eval_position(&worker->evaluator, &worker->activations, worker->board);
}

/* Ranks the moves, by the network too if it is asked for and there is one. */
void solve_worker_suggest(SolveWorker *worker, Suggester *suggester, const PointSet *moves,
                          bool asks_network);

/* Drops all that refers to steps, for when their numbers change. */
void solve_worker_forget_steps(SolveWorker *worker);

/* The place in each table for the position on the board. */
uint64_t solve_worker_key(const SolveWorker *worker, uint64_t salt);
StrategyEntry *solve_worker_strategy_entry(const SolveWorker *worker, uint64_t key);
ExhaustiveEntry *solve_worker_exhaustive_entry(const SolveWorker *worker, uint64_t key);

/* The same strategy, for where `move` leads to the position that its own move led to. */
Strategy solve_worker_with_move(SolveWorker *worker, Strategy strategy, Point move);

/* As steps_add, and gives up if there is no room. */
StepId solve_worker_add_step(SolveWorker *worker, Step step);

#endif
