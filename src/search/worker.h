/* worker.h: one thread's part in a search, and what the threads share. Private to this folder. */
#ifndef PENTAD_SEARCH_WORKER_H
#define PENTAD_SEARCH_WORKER_H

#include <pthread.h>

#include "search/image.h"
#include "search/tt.h"
#include "suggest/suggest.h"

/* Only the atomic members, and the table's entries, change while the threads run. */
typedef struct {
    Evaluator evaluator;
    PolicyTable policy_table;
    SearchConfig config;
    Image image;
    const SearchRequest *request; /* the image's */
    SymmetrySet symmetries;       /* under which the root's moves share a line */
    int64_t start_ns;
    TranspositionTable table;
    struct {                                 /* in a cache line of their own */
        _Alignas(64) _Atomic uint64_t nodes; /* as far as the workers have told */
        _Atomic int32_t depth;               /* that the leader is searching */
        _Atomic bool stop;
    };
} Shared;

/* The moves at the root. The first `line_count` are the best so far, and start those lines. */
typedef struct {
    int32_t count;
    int32_t suggested; /* the rest are tried only when these all lose */
    int32_t ranked;    /* that the policy suggested, before any of the rest joined them */
    int32_t line_count;
    SearchLine *lines;
    struct {
        int16_t point, shortfall;
    } moves[POINT_COUNT];
    int16_t lost_within[POINT_COUNT]; /* by point: plies, as the prover has found; or 0 */
} Root;

typedef struct {
    Shared *shared;
    Parameters parameters;
    int32_t index; /* the leader, 0, runs on the caller's thread and alone reports */
    pthread_t thread;
    bool stopped; /* from then on no score means anything */
    uint64_t nodes, nodes_told, next_poll;
    Score surplus; /* the first player's score less its linear one, when last evaluated on this line
                    */
    Root root;
    int16_t history[PLAYER_COUNT][POINT_COUNT];
    uint8_t pv_length[MAX_PLY + 1];
    uint16_t pv[MAX_PLY + 1][MAX_PLY + 1]; /* the best line from each ply */
    Board board;
    Accumulator accumulator;
} Worker;

/* Tells the others of its nodes, and sees whether to stop. */
void worker_poll(Worker *worker);

static inline void worker_load(Worker *worker, Shared *shared, const Referee *position) {
    worker->shared = shared;
    eval_load(&shared->evaluator, &worker->accumulator, &worker->board, position);
}

/* Of a move at the root and its mirror images, the one that stands for them all. */
static inline Point worker_root_move(const Worker *worker, Point move) {
    return symmetries_least_image(worker->shared->symmetries, worker->board.rules.size, move);
}

static inline void worker_make(Worker *worker, Point move, Undo *undo) {
    accumulator_rewind(&worker->accumulator, &worker->board);
    board_make(&worker->board, move, undo);
    if (++worker->nodes >= worker->next_poll) worker_poll(worker);
}

static inline Score worker_evaluate(Worker *worker) {
    const Evaluator *evaluator = &worker->shared->evaluator;
    const Score score = eval_position(evaluator, &worker->accumulator, &worker->board);
    if (eval_has_guess(evaluator)) {
        const Score surplus = score - linear_score(&evaluator->linear, &worker->board);
        worker->surplus = worker->board.state.to_move == PLAYER_1 ? surplus : -surplus;
    }
    return score;
}

/* Assumes that the moves since the last evaluation did only what the linear terms can see. */
static inline Score worker_guess(const Worker *worker) {
    const Score surplus =
        worker->board.state.to_move == PLAYER_1 ? worker->surplus : -worker->surplus;
    return clamp32(linear_score(&worker->shared->evaluator.linear, &worker->board) + surplus,
                   -SCORE_MOST_STATIC, SCORE_MOST_STATIC);
}

/* The score of a finished game. */
static inline Score worker_result(const Worker *worker, int32_t ply) {
    const BoardState *state = &worker->board.state;
    if (state->winner == PLAYER_NONE) return 0;
    return state->winner == state->to_move ? score_win_in(ply) : -score_win_in(ply);
}

/* The best line from `ply` is `move`, and then the best line from the next ply. */
static inline void worker_extend_pv(Worker *worker, int32_t ply, Point move) {
    worker->pv[ply][0] = (uint16_t)move;
    for (int32_t i = 0; i < worker->pv_length[ply + 1]; i++)
        worker->pv[ply][i + 1] = worker->pv[ply + 1][i];
    worker->pv_length[ply] = (uint8_t)(worker->pv_length[ply + 1] + 1);
}

#endif
