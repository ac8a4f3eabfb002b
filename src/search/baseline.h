/* baseline.h: players that do not search, to measure others against. Private to this folder. */
#ifndef PENTAD_SEARCH_BASELINE_H
#define PENTAD_SEARCH_BASELINE_H

#include "search/worker.h"

static inline bool baseline_plays(PlayerKind player_kind) {
    return player_kind == PLAYER_KIND_RANDOM || player_kind == PLAYER_KIND_ATTACKER ||
           player_kind == PLAYER_KIND_DEFENDER;
}

/* Puts the player's favourite moves at the head of a started root. */
void baseline_choose(Worker *worker);

#endif
