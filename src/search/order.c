#include "search/order.h"

#include <assert.h>
#include <string.h>

static_assert((int)FAVOUR_ONE == (int)URGENCY_PER_LOGIT, "a favour adds to an urgency");

/* Most rows of the replies are never used, and their pages are best left untouched. */
void order_clear(Order *order) {
    memset(order->history, 0, sizeof order->history);
    Point move = POINT_NONE;
    for (SetWalk walk = set_walk(&order->answered); set_next(&walk, &move);)
        memset(order->replies[move], 0, sizeof order->replies[move]);
    order->answered = (PointSet){{0}};
}

void order_age(Order *order) {
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        for (Point point = 0; point < POINT_COUNT; point++)
            order->history[player][point] /= 2;
}

static const int16_t *ask_network(void *context, const PointSet *moves) {
    Worker *worker = context;
    eval_moves(&worker->shared->evaluator, &worker->activations, &worker->board, moves,
               worker->order.favours);
    return worker->order.favours;
}

static Shortlist recall_shortlist(void *context, Suggester *suggester) {
    const Worker *worker = context;
    Shortlist shortlist;
    if (tt_probe_shortlist(&worker->shared->table, worker->board.state.key, &shortlist))
        return shortlist;
    shortlist = suggest_shortlist(suggester);
    tt_store_shortlist(&worker->shared->table, worker->board.state.key, shortlist);
    return shortlist;
}

static int16_t *replies_of(Worker *worker) {
    const BoardState *state = &worker->board.state;
    return worker->order.replies[state->recent[0]][state->to_move];
}

void order_start(Worker *worker, const Node *node, const PointSet *moves, Point first,
                 Suggester *suggester) {
    const Shared *shared = worker->shared;
    const Parameters *parameters = &worker->parameters;
    const bool asks_network = eval_judges_moves(&shared->evaluator) &&
                              node->danger != DANGER_FOUR && parameters->network_order;
    const bool has_shortlist = node->ply > 0 && node->danger != DANGER_FOUR && parameters->table &&
                               parameters->shortlist > 0;
    const Hints hints = {
        .first = first,
        .mix_quiet = node->ply == 0 || (parameters->quiet_depth > 0 &&
                                        node->depth > (parameters->quiet_depth - 1) * ONE_PLY),
        .history = node->ply > 0 ? worker->order.history[worker->board.state.to_move] : NULL,
        .replies = node->ply > 0 && parameters->reply_history > 0 ? replies_of(worker) : NULL,
        .favour = asks_network ? ask_network : NULL,
        .shortlist = has_shortlist ? recall_shortlist : NULL,
        .context = worker,
    };
    suggest_start(suggester, &worker->board,
                  asks_network ? &shared->network_policy_table : &shared->policy_table, moves,
                  hints);
}

static void nudge(int16_t *history, int32_t bonus) {
    enum { MOST = 2 * URGENCY_PER_LOGIT * HISTORY_GRAIN };
    *history = (int16_t)(*history + bonus - *history * (bonus < 0 ? -bonus : bonus) / MOST);
}

static void teach(int16_t *history, int32_t rate, const Node *node, const uint16_t *tried) {
    const int32_t bonus = rate * min32(node->depth, 10 * ONE_PLY) / 2;
    for (int32_t i = 0; i < node->tried && rate > 0; i++)
        nudge(&history[tried[i]], i == node->tried - 1 ? bonus : -bonus / 2);
}

void order_learn(Worker *worker, const Node *node, const uint16_t *tried) {
    if (node->danger == DANGER_FOUR) return;
    teach(worker->order.history[worker->board.state.to_move], worker->parameters.history, node,
          tried);
    set_add(&worker->order.answered, worker->board.state.recent[0]);
    teach(replies_of(worker), worker->parameters.reply_history, node, tried);
}
