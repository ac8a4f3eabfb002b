#include "search/root.h"

#include <string.h>

#include "board/tactics.h"
#include "search/order.h"

static void list_move(Root *root, Point move, int32_t shortfall) {
    root->moves[root->count].point = (int16_t)move;
    root->moves[root->count++].shortfall = (int16_t)shortfall;
}

/* Even in a symmetric position the likely defences may not be, for they answer the first threat. */
static PointSet with_twins(const Worker *worker, const PointSet *moves) {
    PointSet all = *moves;
    Point move = POINT_NONE;
    for (SetWalk walk = set_walk(moves); set_next(&walk, &move);)
        if (move != POINT_NONE) set_add(&all, worker_root_move(worker, move));
    return all;
}

/* Moves the suggested points out of `unlisted`, most urgent first. Fouls are left for last. */
static void list_suggestions(Worker *worker, PointSet *unlisted) {
    Board *board = &worker->board;
    Node node = {.is_pv = true};
    node_find_danger(worker, &node);
    PointSet suggested = worker->shared->request->only ? *unlisted : node_candidates(worker, &node);
    Point win = tactics_winning_move(board, board->state.to_move);
    if (win != POINT_NONE) win = worker_root_move(worker, win);
    set_add(&suggested, win);
    if (worker->shared->symmetries != 1) suggested = with_twins(worker, &suggested);
    set_keep_only(&suggested, unlisted);
    Suggester suggester;
    order_start(worker, &node, &suggested, win, &suggester);
    for (Point move = POINT_NONE; suggest_next(&suggester, &move);) {
        if (board_is_foul(board, move)) continue;
        list_move(&worker->root, move, suggester.shortfall);
        set_remove(unlisted, move);
    }
}

/* These matter only in a lost game or for extra lines, so the near ones go first, unranked. */
static void list_the_rest(Worker *worker, PointSet *unlisted) {
    enum { FAR_SHORT = 8 * URGENCY_PER_LOGIT };
    PointSet nearby = worker->board.state.near;
    set_keep_only(&nearby, unlisted);
    set_remove_all(&nearby, &worker->board.at_level[worker->board.state.to_move][LEVEL_FOUL]);
    set_remove_all(unlisted, &nearby);
    Point move = POINT_NONE;
    for (SetWalk walk = set_walk(&nearby); set_next(&walk, &move);)
        list_move(&worker->root, move, FAR_SHORT);
    for (SetWalk walk = set_walk(unlisted); set_next(&walk, &move);)
        list_move(&worker->root, move, FAR_SHORT);
}

static void start_line(SearchLine *line, Point move, Score score) {
    line->score = score;
    line->forced = 0;
    line->length = 1;
    line->moves[0] = move;
}

static void remove_twins(const Worker *worker, PointSet *moves) {
    const PointSet all = *moves;
    Point move = POINT_NONE;
    for (SetWalk walk = set_walk(&all); set_next(&walk, &move);)
        if (worker_root_move(worker, move) != move) set_remove(moves, move);
}

void root_start(Worker *worker, SearchLine *lines, int32_t line_count) {
    Root *root = &worker->root;
    const PointSet *only = worker->shared->request->only;
    PointSet unlisted = only != NULL ? *only : board_legal_moves(&worker->board);
    if (worker->shared->request->except != NULL)
        set_remove_all(&unlisted, worker->shared->request->except);
    if (worker->shared->symmetries != 1) remove_twins(worker, &unlisted);
    root->count = 0;
    memset(root->lost_within, 0, sizeof root->lost_within);
    list_suggestions(worker, &unlisted);
    root->suggested = root->ranked = root->count;
    list_the_rest(worker, &unlisted);
    root->lines = lines;
    root->line_count = min32(line_count, root->count);
    const Score evaluation = worker_evaluate(worker);
    for (int32_t i = 0; i < root->line_count; i++)
        start_line(&lines[i], root->moves[i].point, evaluation);
}

void root_promote(Root *root, int32_t index, int32_t place) {
    if (index == place) return;
    const Point move = root->moves[index].point;
    const int32_t last = min32(index, root->line_count - 1);
    SearchLine line = root->lines[last];
    if (index != last) start_line(&line, move, line.score);
    memmove(&root->lines[place + 1], &root->lines[place], (size_t)(last - place) * sizeof line);
    root->lines[place] = line;
    memmove(&root->moves[place + 1], &root->moves[place],
            (size_t)(index - place) * sizeof *root->moves);
    root->moves[place].point = (int16_t)move;
    root->moves[place].shortfall = 0;
    if (index >= root->suggested) root->suggested++;
}

static Score try_move(Worker *worker, Node *node, int32_t index) {
    const Point move = worker->root.moves[index].point;
    if (worker->shared->config.player_kind != PLAYER_KIND_MINIMAX) {
        const Score score = node_try(worker, node, move, worker->root.moves[index].shortfall);
        const int32_t lost_within = worker->root.lost_within[move];
        return lost_within != 0 ? min32(score, -score_win_in(lost_within)) : score;
    }
    Undo undo;
    worker_make(worker, move, &undo);
    const Score score = -node_minimax(worker, node->depth / ONE_PLY - 1, 1);
    board_unmake(&worker->board, &undo);
    return score;
}

static void record_line(Worker *worker, int32_t place, Score score) {
    SearchLine *line = &worker->root.lines[place];
    line->score = score;
    line->length = 1 + worker->pv_length[1];
    for (int32_t i = 1; i < line->length; i++)
        line->moves[i] = worker->pv[1][i - 1];
}

/* Moves that were asked about are all searched. So are those for a line beyond the suggestions,
 * since nothing ranks them. */
static bool has_tried_enough(const Worker *worker, const Node *node, int32_t place, int32_t index) {
    const Root *root = &worker->root;
    if (worker->shared->request->only != NULL || index == place || place >= root->ranked)
        return false;
    if (index >= root->suggested) return !score_is_loss(node->best);
    return node_has_tried_enough(worker, node, root->moves[index].shortfall);
}

/* Finds the best of the moves from `place` on. */
static Score search_window(Worker *worker, int32_t place, Score alpha, Score beta, int32_t depth) {
    Root *root = &worker->root;
    Node node = {alpha, beta, depth * ONE_PLY, .is_pv = true, .best = -SCORE_INFINITE};
    node_find_danger(worker, &node);
    for (int32_t index = place; index < root->count && node.best < beta; index++) {
        if (has_tried_enough(worker, &node, place, index)) break;
        const Score score = try_move(worker, &node, index);
        if (worker->stopped) break;
        node.best = max32(node.best, score);
        if (score <= node.alpha) continue;
        node.alpha = score;
        root_promote(root, index, place);
        record_line(worker, place, score);
    }
    return node.best;
}

/* A narrow window around the last score is cheaper, and is widened when the score escapes it. */
static void search_line(Worker *worker, int32_t place, int32_t depth) {
    enum { LEAST_STEADY_DEPTH = 4 };
    const Score last = worker->root.lines[place].score;
    Score margin = worker->parameters.aspiration;
    if (margin == 0 || depth < LEAST_STEADY_DEPTH || score_is_decisive(last))
        margin = 2 * SCORE_INFINITE;
    Score alpha = max32(last - margin, -SCORE_INFINITE);
    Score beta = min32(last + margin, SCORE_INFINITE);
    for (;;) {
        const Score score = search_window(worker, place, alpha, beta, depth);
        if (worker->stopped || (score > alpha && score < beta)) return;
        margin = score_is_decisive(score) ? 2 * SCORE_INFINITE : margin * 2;
        if (score <= alpha)
            alpha = max32(score - margin, -SCORE_INFINITE);
        else
            beta = min32(score + margin, SCORE_INFINITE);
    }
}

void root_iterate(Worker *worker, int32_t depth) {
    Root *root = &worker->root;
    for (int32_t index = 0; index < root->line_count && !worker->stopped; index++) {
        search_line(worker, index, depth);
        int32_t place = index;
        while (place > 0 && root->lines[place - 1].score < root->lines[index].score)
            place--;
        if (!worker->stopped) root_promote(root, index, place);
    }
}

void root_lengthen(Worker *worker, SearchLine *line) {
    Board *board = &worker->board;
    const Undo start = board->state;
    const int32_t wanted = worker->shared->depth;
    for (int32_t ply = 0; ply < wanted && !board_is_over(board); ply++) {
        if (ply == line->length) {
            const Point move = tt_probe(&worker->shared->table, board->state.key).move;
            if (!board_is_legal(board, move)) break;
            line->moves[line->length++] = move;
        }
        Undo undo;
        board_make(board, line->moves[ply], &undo);
    }
    board_unmake(board, &start);
}
