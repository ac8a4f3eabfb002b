/* runner.h: plays the games of a plan that are not yet in the standings, several at a time. */
#ifndef PENTAD_COMMANDS_MATCH_RUNNER_H
#define PENTAD_COMMANDS_MATCH_RUNNER_H

#include <stdatomic.h>

#include "cli/progress.h"
#include "commands/match/pairings.h"
#include "commands/match/pgn_log.h"
#include "commands/match/plan.h"
#include "commands/match/standings.h"
#include "players/agent.h"

enum { RUNNER_MAX_JOBS = 1024 };

typedef struct {
    const MatchPlan *plan;
    Standings *standings;
    PgnLog *pgn_log; /* or NULL */
    Progress *progress;
    int32_t jobs;
    /* Raising it abandons the games in play. The runner does so itself when it has to stop. */
    atomic_bool *stop;
    WarnFunction warn;
} RunOrder;

/* What this run took, not counting the games that it resumed. */
typedef struct {
    int64_t games;
    int32_t jobs;
    double seconds;
    double cpu_seconds;      /* of the runner, the engines and the programs together */
    double runner_cpu_share; /* 0 to 1: all of that which no player spent */
} RunCost;

/* On failure, the games finished before it are still in the standings and the log. */
Status runner_run(const RunOrder *order, RunCost *cost, Error *error);

/* ---- game.c: one game from start to finish: the opening, the clocks and the forfeits ---- */

/* Plays between the agents of the pairing's players, in that order. Returns FAULT_NONE for any game
 * with a result, a forfeit included; otherwise FAULT_STOPPED or FAULT_FATAL. */
Fault match_game_play(const MatchPlan *plan, const Pairing *pairing,
                      Agent *const agents[PLAYER_COUNT], GameResult *game_result, Error *error);

#endif
