/* swap.h: the choices of a swap opening: which stones to lay, and which colour to take. */
#ifndef PENTAD_SEARCH_SWAP_H
#define PENTAD_SEARCH_SWAP_H

#include "search/search.h"

enum { MOST_SWAP_STONES = 4 };

/* Stones to add, or else a colour. */
typedef struct {
    int32_t stone_count;
    Point stones[MOST_SWAP_STONES];
    Player colour;
} Swap;

/* Takes the turn that the position's opening rule calls for, within the settings' limits. Of the
 * request, only `should_stop` and its context matter. */
Status swap_decide(Searcher *searcher, const Settings *settings, const Referee *position,
                   const SearchRequest *request, Swap *swap, Error *error);

#endif
