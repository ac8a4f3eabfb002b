/* root.h: the first move of every line, and one iteration over them. Private to this folder. */
#ifndef PENTAD_SEARCH_ROOT_H
#define PENTAD_SEARCH_ROOT_H

#include "search/worker.h"

/* Lists and ranks the moves, and starts up to `line_count` of `lines` with the likeliest, so that
 * there is an answer however soon the search is stopped. */
void root_start(Worker *worker, SearchLine *lines, int32_t line_count);

/* Makes the move at `index` the one at `place`, no later, which must start a line. */
void root_promote(Root *root, int32_t index, int32_t place);

/* Searches every line to `depth` plies. If it is stopped, the lines keep what was learned. */
void root_iterate(Worker *worker, int32_t depth);

/* Continues a line with the table's moves, if a cutoff or the clock has left it short. */
void root_lengthen(Worker *worker, SearchLine *line);

#endif
