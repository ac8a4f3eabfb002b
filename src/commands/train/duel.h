/* duel.h: a pair of games between two configurations of the search, from one even opening. */
#ifndef PENTAD_COMMANDS_TRAIN_DUEL_H
#define PENTAD_COMMANDS_TRAIN_DUEL_H

#include "search/search.h"

enum { PAIRS_PER_ROUND = 16 }; /* that are played side by side */

/* The seed and the pair's number decide the opening, which the second configuration judges. The
 * lead, from -2 to 2, is the first one's. */
Status duel_play(const SearchConfig configs[2], Searcher *const searchers[2], Rules rules,
                 int64_t seed, int64_t number, int32_t *lead, Error *error);

#endif
