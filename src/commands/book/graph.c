#include "commands/book/graph.h"

#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "book/writer.h"

enum { OUT_OF_REACH = INT32_MAX };

typedef struct {
    uint64_t key;
    int32_t parent, entrance; /* the node it was first reached from, and the move there */
    int32_t ply, previous_in_layer;
    int32_t first_edge, edge_count; /* best first; none until it is searched */
    uint32_t games;                 /* that reached it */
    int32_t rarity[PLAYER_COUNT];   /* when that player follows the book; see step_rarity */
} GraphNode;

typedef struct {
    BookScore scored; /* as a book stores it */
    int32_t child;    /* NO_INDEX where the game or the graph ends */
} GraphEdge;

static GraphNode *node_at(const Graph *graph, int32_t index) {
    return (GraphNode *)(void *)graph->nodes.bytes + index;
}

static GraphEdge *edge_at(const Graph *graph, int32_t index) {
    return (GraphEdge *)(void *)graph->edges.bytes + index;
}

static int32_t node_count(const Graph *graph) {
    return (int32_t)(graph->nodes.used / sizeof(GraphNode));
}

static int32_t edge_count(const Graph *graph) {
    return (int32_t)(graph->edges.used / sizeof(GraphEdge));
}

static bool is_searched(const Graph *graph, int32_t index) {
    return index != NO_INDEX && node_at(graph, index)->edge_count > 0;
}

/* Upright, and so the same by whichever path it was found. */
static Referee position_at(const Graph *graph, int32_t index) {
    const GraphNode *node = node_at(graph, index);
    if (node->parent == NO_INDEX) return orientation_upright(&graph->root);
    Referee position = position_at(graph, node->parent);
    referee_play(&position, node->entrance);
    return orientation_upright(&position);
}

/* ---- Building ---- */

/* Finds or adds the node of a position that `entrance` leads to. */
static Status reach(Graph *graph, const Referee *position, int32_t parent, Point entrance,
                    int32_t *index, Error *error) {
    const int32_t ply = position->ply - graph->root.ply;
    *index = NO_INDEX;
    if (ply >= graph->plies || referee_is_over(position)) return STATUS_OK;
    const GraphNode node = {orientation_of(position).search_key, parent, entrance, ply,
                            .previous_in_layer = graph->layers[ply]};
    *index = key_map_find(&graph->index, node.key);
    if (*index != NO_INDEX) return STATUS_OK;
    *index = graph->layers[ply] = node_count(graph);
    if (buffer_add(&graph->nodes, &node, sizeof node, error) != STATUS_OK) return error->cause;
    return key_map_put(&graph->index, node.key, *index, error);
}

static Status attach(Graph *graph, int32_t index, const Referee *position, const BookScores *scores,
                     Error *error) {
    const Orientation orientation = orientation_of(position);
    node_at(graph, index)->first_edge = edge_count(graph);
    node_at(graph, index)->edge_count = scores->count;
    graph->searched += scores->count > 0;
    for (int32_t i = 0; i < scores->count; i++) {
        const Point move = scores->rows[i].move;
        GraphEdge edge = {.scored = scores->rows[i]};
        edge.scored.move = orientation_store(&orientation, move);
        Referee after = *position;
        referee_play(&after, move);
        if (reach(graph, &after, index, move, &edge.child, error) != STATUS_OK ||
            buffer_add(&graph->edges, &edge, sizeof edge, error) != STATUS_OK)
            return error->cause;
    }
    return STATUS_OK;
}

static Status load_new_nodes(Graph *graph, Error *error) {
    for (; graph->loaded < node_count(graph); graph->loaded++) {
        const Referee position = position_at(graph, graph->loaded);
        BookEdges played;
        if (lookup_edges(graph->games, &position, &played, error) != STATUS_OK) return error->cause;
        for (int32_t i = 0; i < played.count; i++)
            node_at(graph, graph->loaded)->games += played.rows[i].count;
        BookScores scores;
        if (lookup_scores(graph->book, &position, &scores, error) != STATUS_OK ||
            attach(graph, graph->loaded, &position, &scores, error) != STATUS_OK)
            return error->cause;
    }
    return STATUS_OK;
}

/* ---- Choosing ---- */

static int compare_scores(const void *first, const void *second) {
    const BookScore *a = first;
    const BookScore *b = second;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    return a->score != b->score ? b->score - a->score : a->move - b->move;
}

static int32_t best_score(const Graph *graph, const GraphNode *node) {
    return edge_at(graph, node->first_edge)->scored.score;
}

static void back_up(const Graph *graph, GraphNode *node) {
    node->rarity[PLAYER_1] = node->rarity[PLAYER_2] = node->parent == NO_INDEX ? 0 : OUT_OF_REACH;
    if (node->edge_count == 0) return;
    GraphEdge *edges = edge_at(graph, node->first_edge);
    for (int32_t i = 0; i < node->edge_count; i++) {
        if (!is_searched(graph, edges[i].child)) continue;
        edges[i].scored.score = -best_score(graph, node_at(graph, edges[i].child));
        edges[i].scored.is_checked = true;
    }
    qsort(edges, (size_t)node->edge_count, sizeof *edges, compare_scores);
}

/* Roughly -100 ln of the chance that a move is played, given its rank and the score it gives up.
 * The book's side strays only to see whether another move is better after all. */
static int32_t step_rarity(bool follows_book, int32_t rank, int32_t loss) {
    const int32_t by_rank = (int32_t)lround(100 * log(rank + 1));
    return follows_book ? 10 + 2 * by_rank + 3 * loss : 50 + by_rank + loss / 2;
}

/* On the same scale, of going from one node to another in the games. One game alone says little. */
static int32_t rarity_in_games(const GraphNode *from, const GraphNode *to) {
    if (to->games < 2 || from->games == 0) return OUT_OF_REACH;
    return max32((int32_t)lround(100 * log((double)from->games / to->games)), 0);
}

/* A move that wins or loses needs no search, but the positions beyond it may still be of use: the
 * side that could win may not know how. */
static bool leads_on(const Graph *graph, const GraphEdge *edge) {
    return is_searched(graph, edge->child) ||
           (edge->child != NO_INDEX && abs(edge->scored.score) < BOOK_SCORE_LIMIT);
}

static void pass_on_rarity(const Graph *graph, const GraphNode *node) {
    const int32_t best = best_score(graph, node);
    const Player mover = node->ply % 2 ? player_other(graph->root.to_move) : graph->root.to_move;
    for (int32_t i = 0; i < node->edge_count; i++) {
        const GraphEdge *edge = edge_at(graph, node->first_edge + i);
        if (!leads_on(graph, edge)) continue;
        const int32_t rank = edge->scored.score == best ? 0 : i;
        GraphNode *child = node_at(graph, edge->child);
        int32_t *rarity = child->rarity;
        for (Player side = PLAYER_1; side <= PLAYER_2; side++) {
            if (node->rarity[side] == OUT_OF_REACH) continue;
            int32_t step = step_rarity(side == mover, rank, best - edge->scored.score);
            if (side != mover) step = min32(step, rarity_in_games(node, child));
            rarity[side] = min32(rarity[side], node->rarity[side] + step);
        }
    }
}

/* A line that people play counts as a little likelier than it is, as reviews will meet it too. */
static int32_t least_rarity(const Graph *graph, const GraphNode *node) {
    const int32_t in_games = rarity_in_games(node_at(graph, 0), node);
    return min32(min32(node->rarity[PLAYER_1], node->rarity[PLAYER_2]),
                 in_games == OUT_OF_REACH ? OUT_OF_REACH : in_games * 2 / 3);
}

static bool comes_before_next(const Graph *graph, const GraphNode *node) {
    const int32_t rarity = least_rarity(graph, node);
    if (graph->next == NO_INDEX) return rarity != OUT_OF_REACH;
    const GraphNode *next = node_at(graph, graph->next);
    if (rarity != least_rarity(graph, next)) return rarity < least_rarity(graph, next);
    return node->key < next->key;
}

/* Every move leads one layer down, so one sweep each way settles the graph. */
static void choose_next(Graph *graph) {
    for (int32_t ply = graph->plies - 1; ply >= 0; ply--)
        for (int32_t i = graph->layers[ply]; i != NO_INDEX;
             i = node_at(graph, i)->previous_in_layer)
            back_up(graph, node_at(graph, i));
    graph->next = NO_INDEX;
    for (int32_t ply = 0; ply < graph->plies; ply++) {
        for (int32_t i = graph->layers[ply]; i != NO_INDEX;
             i = node_at(graph, i)->previous_in_layer) {
            if (is_searched(graph, i))
                pass_on_rarity(graph, node_at(graph, i));
            else if (comes_before_next(graph, node_at(graph, i)))
                graph->next = i;
        }
    }
}

Status graph_load(Graph *graph, const Book *book, const Book *games, const Referee *root,
                  int32_t plies, Error *error) {
    *graph = (Graph){.book = book, .games = games, .root = *root, .plies = plies};
    for (int32_t ply = 0; ply < plies; ply++)
        graph->layers[ply] = NO_INDEX;
    int32_t index = NO_INDEX;
    if (reach(graph, root, NO_INDEX, POINT_NONE, &index, error) != STATUS_OK ||
        load_new_nodes(graph, error) != STATUS_OK)
        return error->cause;
    choose_next(graph);
    return STATUS_OK;
}

void graph_free(Graph *graph) {
    buffer_free(&graph->nodes);
    buffer_free(&graph->edges);
    key_map_free(&graph->index);
}

Referee graph_next_position(const Graph *graph) {
    return position_at(graph, graph->next);
}

Status graph_extend(Graph *graph, const BookScores *scores, Error *error) {
    const Referee position = graph_next_position(graph);
    if (attach(graph, graph->next, &position, scores, error) != STATUS_OK ||
        load_new_nodes(graph, error) != STATUS_OK)
        return error->cause;
    choose_next(graph);
    return STATUS_OK;
}

/* ---- Writing ---- */

static Status gather_scores(const Graph *graph, Buffer *scores, Error *error) {
    Cursor cursor;
    cursor_start(&cursor, graph->book, BOOK_SCORES);
    for (uint32_t i = 0; i < graph->book->header.rows[BOOK_SCORES]; i++) {
        if (cursor_read(&cursor, i, error) != STATUS_OK) return error->cause;
        const BookScore scored = layout_get_score(cursor.row);
        if (!is_searched(graph, key_map_find(&graph->index, scored.key)) &&
            buffer_add(scores, &scored, sizeof scored, error) != STATUS_OK)
            return error->cause;
    }
    for (int32_t i = 0; i < edge_count(graph); i++)
        if (buffer_add(scores, &edge_at(graph, i)->scored, sizeof(BookScore), error) != STATUS_OK)
            return error->cause;
    return STATUS_OK;
}

static Status write_book(const Book *book, BookScore *scores, size_t count, FILE *out,
                         Error *error) {
    if (count > 0) qsort(scores, count, sizeof *scores, compare_scores);
    BookHeader header = book->header;
    header.rows[BOOK_SCORES] = (uint32_t)count;
    BookWriter writer;
    book_writer_start(&writer, out, header.rows);
    for (BookTable table = BOOK_GAMES; table < BOOK_SCORES; table++)
        if (book_writer_copy_table(&writer, book, table, error) != STATUS_OK) return error->cause;
    for (size_t i = 0; i < count; i++) {
        layout_put_score(writer.row, &scores[i]);
        book_writer_put_row(&writer, BOOK_SCORES);
    }
    book_writer_finish(&writer);
    return STATUS_OK;
}

Status graph_write(const Graph *graph, FILE *out, Error *error) {
    Buffer scores = {0};
    Status status = gather_scores(graph, &scores, error);
    if (status == STATUS_OK)
        status = write_book(graph->book, (void *)scores.bytes, scores.used / sizeof(BookScore), out,
                            error);
    buffer_free(&scores);
    return status;
}
