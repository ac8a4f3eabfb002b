/* game.h: one game from start to finish: the opening, the clocks and the forfeits. */
#ifndef PENTAD_COMMANDS_MATCH_GAME_H
#define PENTAD_COMMANDS_MATCH_GAME_H

#include "commands/match/pairings.h"
#include "players/agent.h"

/* Plays between the agents of the pairing's players, in that order. Returns FAULT_NONE for any game
 * with a result, a forfeit included; otherwise FAULT_STOPPED or FAULT_FATAL. */
Fault match_game_play(const MatchPlan *plan, const Pairing *pairing,
                      Agent *const agents[PLAYER_COUNT], GameResult *game_result, Error *error);

#endif
