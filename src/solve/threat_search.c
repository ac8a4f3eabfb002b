#include "solve/threat_search.h"

#include <string.h>

#include "base/pages.h"
#include "board/tactics.h"
#include "solve/cost.h"
#include "solve/extract.h"

enum {
    MAX_NODES = 1 << 15,
    INDEX_SIZE = 2 * MAX_NODES,
    MAX_EDGES = 8 * MAX_NODES,
    MOST_MOVES = 12,      /* of the attacker's */
    LONGEST_THREAT = 5,   /* plies, of the win by fours that a move must threaten */
    COST_OF_A_GLANCE = 5, /* of a reply that has not been looked at */
    COST_OF_A_BLOCK = 1,  /* of a position where the attacker's move is forced */
};

typedef struct {
    float cost; /* as it was when last seen from here */
    int16_t move;
    uint16_t node; /* 0 until the move has been played */
} Edge;

typedef struct {
    uint64_t key;
    float cost;
    Strategy proof;
    Strategy others; /* of a defence: what meets the replies that have no edge */
    int32_t first_edge, edge_count;
} ThreatNode;

struct ThreatGraph {
    int32_t node_count, edge_count;
    StepId answers[POINT_COUNT]; /* what last beat a reply on each point */
    uint16_t index[INDEX_SIZE];
    ThreatNode nodes[MAX_NODES];
    Edge edges[MAX_EDGES];
};

ThreatGraph *threat_graph_new(void) {
    return pages_new_sparse(sizeof(ThreatGraph));
}

void threat_graph_free(ThreatGraph *graph) {
    pages_free(graph, sizeof *graph);
}

void threat_graph_clear(ThreatGraph *graph) {
    graph->node_count = graph->edge_count = 0;
    memset(graph->answers, 0, sizeof graph->answers);
    memset(graph->index, 0, sizeof graph->index);
}

static bool is_solved(const ThreatNode *node) {
    return node->cost == 0;
}

static void solve(ThreatNode *node, Strategy proof) {
    node->proof = proof;
    node->cost = proof.plies != NOT_PROVED ? 0 : COST_HOPELESS;
}

static bool must_stop(const SolveWorker *worker) {
    return solve_worker_gave_up(worker) || worker->threats->node_count + 2 >= MAX_NODES ||
           worker->threats->edge_count + POINT_COUNT >= MAX_EDGES;
}

/* ---- New nodes ---- */

static void add_edge(ThreatGraph *graph, ThreatNode *node, Point move, float cost) {
    graph->edges[graph->edge_count++] = (Edge){cost, (int16_t)move, 0};
    node->edge_count++;
}

/* Stores the moves that may keep the attack going, and returns whether they are forced. */
static bool list_moves(SolveWorker *worker, PointSet *moves) {
    const bool is_forced = prover_must_defend(&worker->prover, moves) != NOT_PROVED;
    if (is_forced)
        tactics_drop_failing_defences(worker->board, moves);
    else
        *moves = prover_threatening_moves(&worker->prover);
    return is_forced;
}

static void open_attack(SolveWorker *worker, ThreatNode *node, StepId hint) {
    Board *board = worker->board;
    solve(node, replay_hint(worker, hint, MAX_THREAT_PLIES));
    if (!is_solved(node)) solve(node, extract_short_win(worker));
    if (is_solved(node)) return;
    const bool is_forced =
        board->state.five_pending ||
        tactics_winning_move(board, player_other(worker->attacker)) != POINT_NONE;
    node->cost = is_forced ? COST_OF_A_BLOCK : cost_of_threats(solve_worker_evaluate(worker));
}

/* Most nodes are never gone into, so their moves wait until then. */
static void add_moves(SolveWorker *worker, ThreatNode *node) {
    PointSet moves;
    Suggester suggester;
    const bool is_forced = list_moves(worker, &moves);
    node->first_edge = worker->threats->edge_count;
    solve_worker_suggest(worker, &suggester, &moves, !is_forced);
    for (Point move = POINT_NONE; node->edge_count < MOST_MOVES && suggest_next(&suggester, &move);)
        add_edge(worker->threats, node, move, node->cost * cost_of_shortfall(suggester.shortfall));
    if (node->edge_count == 0) node->cost = COST_HOPELESS;
}

static void open_defence(SolveWorker *worker, ThreatNode *node) {
    Board *board = worker->board;
    const ReplayBounds bounds = {MAX_THREAT_PLIES, 0, NULL};
    if (tactics_winning_move(board, board->state.to_move) != POINT_NONE) return;
    node->others.step = extract_threat(worker, LONGEST_THREAT).step;
    if (node->others.step == NO_STEP && !board->state.five_pending) return;
    PointSet replies;
    node->others.plies = replay_pass(worker, node->others.step, bounds, &replies);
    Suggester suggester;
    solve_worker_suggest(worker, &suggester, &replies, false);
    for (Point reply = POINT_NONE; suggest_next(&suggester, &reply);)
        add_edge(worker->threats, node, reply, COST_OF_A_GLANCE);
    node->cost = COST_OF_A_GLANCE;
}

static uint16_t *place_of_node(ThreatGraph *graph, uint64_t key) {
    size_t i = scale_down(key, INDEX_SIZE);
    while (graph->index[i] != 0 && graph->nodes[graph->index[i]].key != key)
        i = (i + 1) % INDEX_SIZE;
    return &graph->index[i];
}

/* The node of the position on the board. `hint` is tried first in a new one. One whose
 * opening was cut short is hopeless, and not to be found again. */
static uint16_t reach(SolveWorker *worker, StepId hint) {
    ThreatGraph *graph = worker->threats;
    const Board *board = worker->board;
    const uint64_t key = solve_worker_key(worker, NO_STEP);
    uint16_t *place = place_of_node(graph, key);
    if (*place != 0) return *place;
    ThreatNode *node = &graph->nodes[++graph->node_count];
    *node = (ThreatNode){key, COST_HOPELESS, .first_edge = graph->edge_count};
    if (board_is_over(board))
        solve(node, board->state.winner == worker->attacker ? (Strategy){NO_STEP, 0} : no_strategy);
    else if (board->state.to_move != worker->attacker)
        open_defence(worker, node);
    else
        open_attack(worker, node, hint);
    if (!solve_worker_gave_up(worker)) *place = (uint16_t)graph->node_count;
    return (uint16_t)graph->node_count;
}

/* ---- The search. Each function works until its node is solved or costs `limit` or more ---- */

static void attack(SolveWorker *worker, ThreatNode *node, float limit, int32_t plies);

static Edge *edges_of(const SolveWorker *worker, const ThreatNode *node) {
    return &worker->threats->edges[node->first_edge];
}

/* A reply is only looked at the first time. The second time, what beat it elsewhere is tried. */
static void try_reply(SolveWorker *worker, const ThreatNode *node, Edge *edge, float limit,
                      int32_t plies) {
    ThreatGraph *graph = worker->threats;
    Undo undo;
    solve_worker_make(worker, edge->move, &undo);
    const bool is_new = edge->node == 0;
    const uint16_t id = is_new ? reach(worker, node->others.step) : edge->node;
    ThreatNode *child = &graph->nodes[id];
    if (!is_new && !is_solved(child) && child->edge_count == 0) {
        const Strategy known = replay_hint(worker, graph->answers[edge->move], MAX_THREAT_PLIES);
        if (known.step != NO_STEP) solve(child, known);
    }
    if (!is_new) attack(worker, child, limit, plies - 1);
    if (is_solved(child) && child->proof.step != node->others.step)
        graph->answers[edge->move] = child->proof.step;
    if (!solve_worker_gave_up(worker)) *edge = (Edge){child->cost, edge->move, id};
    board_unmake(worker->board, &undo);
}

/* Every reply is beaten. The step has no move yet. */
static Strategy write_defence(SolveWorker *worker, const ThreatNode *node, Point move) {
    Reply replies[POINT_COUNT];
    Step step = {move, node->others.step, .replies = replies};
    int32_t longest = node->others.plies;
    const Edge *edges = edges_of(worker, node);
    for (const Edge *edge = edges; edge < edges + node->edge_count; edge++) {
        const Strategy answer = worker->threats->nodes[edge->node].proof;
        longest = max32(longest, answer.plies + 1);
        if (answer.step == NO_STEP || answer.step == step.otherwise) continue;
        int32_t i = step.reply_count++;
        for (; i > 0 && replies[i - 1].point > edge->move; i--)
            replies[i] = replies[i - 1];
        replies[i] = (Reply){edge->move, answer.step};
    }
    const StepId id = solve_worker_add_step(worker, step);
    return id != NO_STEP ? (Strategy){id, longest + 1} : no_strategy;
}

/* Each reply gets a look, and then the dearest goes first, so that a refutation shows early. */
static void defend(SolveWorker *worker, ThreatNode *node, float limit, int32_t plies) {
    static const float beyond_rounding = 1.01F;
    Edge *edges = edges_of(worker, node);
    while (node->cost > 0 && node->cost < COST_HOPELESS) {
        Edge *unseen = NULL;
        Edge *dearest = edges;
        node->cost = 0;
        for (Edge *edge = edges; edge < edges + node->edge_count; edge++) {
            node->cost += edge->cost;
            if (edge->node == 0 && unseen == NULL) unseen = edge;
            if (edge->cost > dearest->cost) dearest = edge;
        }
        if (node->cost == 0 || node->cost >= limit || must_stop(worker)) return;
        Edge *next = unseen != NULL ? unseen : dearest;
        try_reply(worker, node, next, (limit - node->cost + next->cost) * beyond_rounding, plies);
    }
}

static void try_move(SolveWorker *worker, ThreatNode *node, Edge *edge, float limit,
                     int32_t plies) {
    Undo undo;
    solve_worker_make(worker, edge->move, &undo);
    const uint16_t id = edge->node != 0 ? edge->node : reach(worker, NO_STEP);
    ThreatNode *child = &worker->threats->nodes[id];
    defend(worker, child, limit, plies - 1);
    if (is_solved(child)) solve(node, write_defence(worker, child, edge->move));
    if (!solve_worker_gave_up(worker)) *edge = (Edge){child->cost, edge->move, id};
    board_unmake(worker->board, &undo);
}

static void attack(SolveWorker *worker, ThreatNode *node, float limit, int32_t plies) {
    static const float patience = 1.3F; /* with the best move, beyond the cost of the second */
    if (plies <= 0 && !is_solved(node)) node->cost = COST_HOPELESS;
    if (is_solved(node) || node->cost >= limit || must_stop(worker)) return;
    if (node->edge_count == 0) add_moves(worker, node);
    Edge *edges = edges_of(worker, node);
    while (node->cost > 0 && node->cost < COST_HOPELESS) {
        Edge *best = edges;
        float second = COST_HOPELESS;
        for (Edge *edge = edges + 1; edge < edges + node->edge_count; edge++) {
            second = cost_least(second, edge->cost < best->cost ? best->cost : edge->cost);
            if (edge->cost < best->cost) best = edge;
        }
        node->cost = best->cost;
        if (node->cost >= limit || must_stop(worker)) return;
        try_move(worker, node, best, cost_least(limit, second * patience + COST_OF_A_GLANCE),
                 plies);
    }
}

Strategy threat_search(SolveWorker *worker, float most_cost) {
    ThreatGraph *graph = worker->threats;
    if (graph->node_count > MAX_NODES / 2 || graph->edge_count > MAX_EDGES / 2)
        threat_graph_clear(graph);
    ThreatNode *root = &graph->nodes[reach(worker, NO_STEP)];
    attack(worker, root, most_cost, MAX_THREAT_PLIES);
    return is_solved(root) ? root->proof : no_strategy;
}
