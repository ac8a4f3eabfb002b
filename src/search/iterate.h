/* iterate.h: iterative deepening, on one thread or several. Private to this folder.
 *
 * The threads search the same tree and meet only in the transposition table (Lazy SMP). */
#ifndef PENTAD_SEARCH_ITERATE_H
#define PENTAD_SEARCH_ITERATE_H

#include "search/certify.h"

/* Searches until the limits, and fills in the report, whose lines are `lines`. Every worker's root
 * must be started, and the certifier's worker is the first. Fails only if a thread cannot start. */
Status iterate_run(Worker *const *workers, Certifier *certifier, SearchLine *lines,
                   SearchResult *result, Error *error);

#endif
