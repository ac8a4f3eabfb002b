/* plan.h: all that decides the games of a match. A game depends on this and its number alone. */
#ifndef PENTAD_COMMANDS_MATCH_PLAN_H
#define PENTAD_COMMANDS_MATCH_PLAN_H

#include "commands/match/game_result.h"
#include "commands/match/opening_file.h"
#include "commands/match/rules_list.h"
#include "players/spec.h"

typedef struct {
    MatchLabel label; /* match_plan_seal fills in its `id` and `settings` */
    const PlayerSpec *players;
    int32_t shard; /* the one to play, counted from 0 */
    RulesList rules_list;
    int64_t seed;
    int32_t margin_ms; /* by how much a player may overrun its time */
    int32_t max_moves; /* a game this long is drawn */

    const OpeningFile *opening_file; /* or NULL, to make openings from the seed */
    int32_t opening_moves;           /* of those made; PLAN_USUAL to suit the rules */
    bool mirrors;                    /* later passes through the file turn its openings */
} MatchPlan;

enum { PLAN_USUAL = -1 };

/* Refuses a plan that cannot be played, and otherwise completes its label. */
Status match_plan_seal(MatchPlan *plan, Error *error);

/* Whether the game exists and belongs to the plan's shard. */
bool match_plan_has_game(const MatchPlan *plan, int32_t game);

Rules match_plan_rules(const MatchPlan *plan, int32_t game);

/* Refuses a saved game that the plan would not have played, and says what differs. */
Status match_plan_check_result(const MatchPlan *plan, const GameResult *game_result, Error *error);

#endif
