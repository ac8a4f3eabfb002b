/* completed.h: which games of one match are in, at a byte a game. */
#ifndef PENTAD_COMMANDS_MATCH_COMPLETED_H
#define PENTAD_COMMANDS_MATCH_COMPLETED_H

#include "commands/match/game_result.h"
#include "commands/match/notice.h"

typedef struct {
    uint64_t id;
    Schedule schedule; /* the longest that any of its games names */
    bool has_sprt;     /* if so, it may rightly end early */
    Sprt sprt;
    uint8_t *marks;
    int32_t capacity;
} Ledger;

Ledger ledger_start(const MatchLabel *match);
void ledger_free(Ledger *ledger);

bool ledger_has(const Ledger *ledger, int32_t game);

/* What the earlier of the two players made of a game that is in. */
Outcome ledger_outcome(const Ledger *ledger, int32_t game);

/* Enters the game, or notes that it has come twice. */
Status ledger_enter(Ledger *ledger, const Scoresheet *sheet, Error *error);

/* Names each shard that is missing, unfinished or repeated, and returns whether there was none.
 * A match without shards that is only unfinished gets a warning instead. */
bool ledger_audit(const Ledger *ledger, bool names_match, Notice complain, Notice warn);

#endif
