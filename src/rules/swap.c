#include "rules/swap.h"

int32_t swap_first_ply(Rules rules) {
    return rules.opening == OPENING_SWAP ? 4 : rules.opening == OPENING_SWAP2 ? 3 : 0;
}

int32_t swap_last_ply(Rules rules) {
    return rules.opening == OPENING_SWAP2 ? 5 : swap_first_ply(rules);
}

SwapTurn swap_turn_at(Rules rules, int32_t ply) {
    const int32_t first = swap_first_ply(rules);
    const int32_t last = swap_last_ply(rules);
    if (ply < first) return (SwapTurn){SWAP_OPENER, first - ply, false};
    if (ply == first || ply < last) return (SwapTurn){SWAP_RESPONDER, last - ply, ply == first};
    return (SwapTurn){SWAP_OPENER, 0, true};
}

bool swap_turn_begins_at(Rules rules, int32_t ply) {
    return swap_is_open_at(rules, ply) &&
           (ply <= swap_first_ply(rules) || ply == swap_last_ply(rules));
}
