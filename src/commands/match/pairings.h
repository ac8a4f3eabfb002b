/* pairings.h: the rules, opening and seed of each game, worked out from the plan. */
#ifndef PENTAD_COMMANDS_MATCH_PAIRINGS_H
#define PENTAD_COMMANDS_MATCH_PAIRINGS_H

#include "commands/match/plan.h"
#include "players/opening_maker.h"

typedef struct {
    int32_t number;
    int32_t players[PLAYER_COUNT]; /* the one who opens comes first */
    Rules rules;
    uint64_t seed;
    OpeningLine opening;
} Pairing;

typedef struct {
    const MatchPlan *plan;
    OpeningMaker maker;
    int32_t pairs_made;
    OpeningLine latest;
} Pairings;

Pairings pairings_start(const MatchPlan *plan);
void pairings_free(Pairings *pairings);

/* Games must be asked for in rising order. Skipping some changes none of the others. */
Status pairings_get(Pairings *pairings, int32_t game, Pairing *pairing, Error *error);

#endif
