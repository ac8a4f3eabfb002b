/* worker.h: one thread's part in a search, and what the threads share. Private to this folder. */
#ifndef PENTAD_SEARCH_WORKER_H
#define PENTAD_SEARCH_WORKER_H

#include "base/thread.h"
#include "search/image.h"
#include "search/tt.h"
#include "suggest/suggest.h"

/* Only the atomic members, and the table's entries, change while the threads run. */
typedef struct {
    Evaluator evaluator;
    PolicyTable policy_table, network_policy_table;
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

/* What the search keeps for each ply of the line that it is on. */
typedef struct {
    Point move;          /* being tried; POINT_NONE for a pass */
    Score surplus;       /* the last evaluation on the line less its linear score, for this mover */
    bool expects_cutoff; /* if the moves before it were well ordered */
} Frame;

/* See order.h. */
typedef struct {
    int16_t history[PLAYER_COUNT][POINT_COUNT];
    int16_t favours[POINT_COUNT];
    PointSet answered; /* the moves whose replies are not all 0 */
    int16_t replies[POINT_COUNT][PLAYER_COUNT][POINT_COUNT]; /* a history for each last move */
} Order;

typedef struct {
    Board board;
    Activations activations;
    Shared *shared;
    Thread thread;
    uint64_t nodes, nodes_told, next_poll;
    Root root;
    Order order;
    Parameters parameters;
    int32_t index; /* the leader, 0, runs on the caller's thread and alone reports */
    Frame frames[MAX_PLY + 2];
    uint16_t pv[MAX_PLY + 1][MAX_PLY + 1]; /* the best line from each ply */
    uint8_t pv_length[MAX_PLY + 2];
    bool stopped; /* from then on no score means anything */
} Worker;

/* Tells the others of its nodes, and sees whether to stop. */
void worker_poll(Worker *worker);

static inline void worker_load(Worker *worker, Shared *shared, const Referee *position) {
    worker->shared = shared;
    eval_load(&shared->evaluator, &worker->activations, &worker->board, position);
}

/* Of a move at the root and its mirror images, the one that stands for them all. */
static inline Point worker_root_move(const Worker *worker, Point move) {
    return symmetries_least_image(worker->shared->symmetries, worker->board.rules.size, move);
}

static inline void worker_count_node(Worker *worker) {
    if (++worker->nodes >= worker->next_poll) worker_poll(worker);
}

static inline void worker_make(Worker *worker, Point move, Undo *undo) {
    board_make(&worker->board, move, undo);
    worker_count_node(worker);
}

static inline Score worker_evaluate(Worker *worker) {
    return eval_position(&worker->shared->evaluator, &worker->activations, &worker->board);
}

static inline void worker_keep_summary(const Worker *worker, NodeSummary summary) {
    if (worker->parameters.table)
        tt_store_summary(&worker->shared->table, worker->board.state.key, summary);
}

/* A move being tried. It is made on the board only if the table does not know enough of what
 * follows, and must then be ended. */
typedef struct {
    Point move;
    int32_t ply;  /* after it */
    uint64_t key; /* likewise, if it captures nothing */
    bool is_made;
    Undo undo;
} SearchStep;

static inline void worker_enter_frame(Worker *worker, int32_t ply, Point move) {
    worker->frames[ply].move = move;
    worker->frames[ply + 1].surplus = -worker->frames[ply].surplus;
    worker->pv_length[ply + 1] = 0;
}

static inline void worker_begin_step(Worker *worker, int32_t ply, Point move, SearchStep *step) {
    step->move = move;
    step->ply = ply + 1;
    step->key = board_key_after(&worker->board, move);
    step->is_made = false;
    worker_enter_frame(worker, ply, move);
    worker_count_node(worker);
}

/* Whether the table can be asked about the position after a step that is not made yet. */
static inline bool worker_may_recall(const Worker *worker, const SearchStep *step) {
    const Board *board = &worker->board;
    return !step->is_made && worker->parameters.table && step->ply < MAX_PLY &&
           board_level(board, board->state.to_move, step->move) < LEVEL_CAPTURE;
}

static inline void worker_make_step(Worker *worker, SearchStep *step) {
    if (step->is_made) return;
    const Bucket *bucket = tt_bucket(&worker->shared->table, step->key);
    __builtin_prefetch(bucket);
    __builtin_prefetch(bucket->shortlists);
    board_make(&worker->board, step->move, &step->undo);
    step->is_made = true;
}

static inline void worker_end_step(Worker *worker, const SearchStep *step) {
    if (step->is_made) board_unmake(&worker->board, &step->undo);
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
