/* baseline.h: players that do not search, to measure others against. Private to this folder. */
#ifndef PENTAD_SEARCH_BASELINE_H
#define PENTAD_SEARCH_BASELINE_H

#include "search/worker.h"

static inline bool simple_plays(Brain brain) {
    return brain == BRAIN_RANDOM || brain == BRAIN_ATTACKER || brain == BRAIN_DEFENDER;
}

/* Puts the player's favourite moves at the head of a started root. */
void simple_choose(Worker *worker);

#endif
