/* swap.h: whose turn it is in a swap opening, and what that player may do.
 *
 * Moves alone do not tell whether the colours have been chosen, so these speak of a game in which
 * they have not. A set-up has no opening rule, and so no swap. */
#ifndef PENTAD_RULES_SWAP_H
#define PENTAD_RULES_SWAP_H

#include "rules/rules.h"

/* The players keep these names when the swap exchanges their colours. */
typedef enum { SWAP_OPENER, SWAP_RESPONDER } SwapRole;
enum { SWAP_ROLE_COUNT = 2 };

typedef struct {
    SwapRole role;
    int32_t stones;  /* to be added; 0 if a colour must be taken */
    bool may_choose; /* a colour, instead of adding them */
} SwapTurn;

/* The stones that stand at the first and at the last choice of colour; 0 without a swap. */
int32_t swap_first_ply(Rules rules);
int32_t swap_last_ply(Rules rules);

static inline bool swap_is_open_at(Rules rules, int32_t ply) {
    return swap_last_ply(rules) > 0 && ply <= swap_last_ply(rules);
}

/* The swap must be open. */
SwapTurn swap_turn_at(Rules rules, int32_t ply);

/* As swap_is_open_at, but false between the two stones that the responder adds in one turn. */
bool swap_turn_begins_at(Rules rules, int32_t ply);

/* Who has the first colour, once `chooser` has taken `colour`. */
static inline SwapRole swap_first_player(SwapRole chooser, Player colour) {
    return (SwapRole)(chooser ^ (colour != PLAYER_1));
}

/* Who has `colour`, given who has the first. */
static inline SwapRole swap_role_of(SwapRole first, Player colour) {
    return (SwapRole)(first ^ (colour != PLAYER_1));
}

#endif
