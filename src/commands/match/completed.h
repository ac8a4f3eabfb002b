/* completed.h: which games of one match are in, at a byte a game. */
#ifndef PENTAD_COMMANDS_MATCH_COMPLETED_H
#define PENTAD_COMMANDS_MATCH_COMPLETED_H

#include "commands/match/game_result.h"

typedef struct {
    uint64_t id;
    Schedule schedule; /* the longest that any of its games names */
    bool has_sprt;     /* if so, it may rightly end early */
    Sprt sprt;
    uint8_t *marks;
    int32_t capacity;
} CompletedGames;

CompletedGames completed_start(const MatchLabel *match);
void completed_free(CompletedGames *completed);

bool completed_has(const CompletedGames *completed, int32_t game);

/* What the earlier of the two players made of a game that is in. */
Outcome completed_outcome(const CompletedGames *completed, int32_t game);

/* Enters the game, or notes that it has come twice. */
Status completed_enter(CompletedGames *completed, const GameResult *game_result, Error *error);

/* Names each shard that is missing, unfinished or repeated, and returns whether there was none.
 * A match without shards that is only unfinished gets a warning instead. */
bool completed_audit(const CompletedGames *completed, bool names_match, WarnFunction complain,
                     WarnFunction warn);

#endif
