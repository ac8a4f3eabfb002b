/* graph.h: the searched positions that follow from one root, and which to search next.
 *
 * Scores are backed up by minimax. The next position is the one most likely to be met by a player
 * who follows the book, with either colour, against an opponent who may stray from it; or else by
 * the players of some games. That choice rests on the scores and those games alone, so a run that
 * is resumed goes the way it would have gone. */
#ifndef PENTAD_COMMANDS_BOOK_GRAPH_H
#define PENTAD_COMMANDS_BOOK_GRAPH_H

#include <stdio.h>

#include "base/buffer.h"
#include "base/key_map.h"
#include "book/lookup.h"

enum { GRAPH_MAX_PLIES = 64, GRAPH_MAX_SEARCHED = 100000 };

typedef struct {
    const Book *book;
    const Book *games; /* whose lines are followed; it may be the same book */
    Referee root;
    int32_t plies;    /* positions are searched only if they are fewer moves from the root */
    int32_t searched; /* positions that have scores */
    int32_t next;     /* the node to search, or NO_INDEX if every line is decided or at its end */
    int32_t loaded;   /* nodes that have been looked up in the book */
    int32_t layers[GRAPH_MAX_PLIES]; /* the last node at each distance from the root */
    Buffer nodes, edges;
    KeyMap index;
} Graph;

/* Takes in what the book holds. The root must be in play. Free the graph whatever the outcome. */
Status graph_load(Graph *graph, const Book *book, const Book *games, const Referee *root,
                  int32_t plies, Error *error);
void graph_free(Graph *graph);

/* The position of `next`, and its scores in return. */
Referee graph_next_position(const Graph *graph);
Status graph_extend(Graph *graph, const BookScores *scores, Error *error);

/* Writes the book again, with the graph's scores in place of its own for those positions. */
Status graph_write(const Graph *graph, FILE *out, Error *error);

#endif
