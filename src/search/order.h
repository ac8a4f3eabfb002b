/* order.h: what a search learns of which moves to try first. Private to this folder. */
#ifndef PENTAD_SEARCH_ORDER_H
#define PENTAD_SEARCH_ORDER_H

#include "search/node.h"

void order_clear(Order *order);

/* Before a search: what the last one learned now counts for less. */
void order_age(Order *order);

/* How the node's moves are to be ranked. `first` may be POINT_NONE. */
void order_start(Worker *worker, const Node *node, const PointSet *moves, Point first,
                 Suggester *suggester);

/* The last of the moves tried cut the node off, and so should have come before the others. */
void order_learn(Worker *worker, const Node *node, const uint16_t *tried);

#endif
