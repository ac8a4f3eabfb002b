/* game.h: one game from start to finish: the opening, the clocks and the forfeits. */
#ifndef PENTAD_COMMANDS_MATCH_GAME_H
#define PENTAD_COMMANDS_MATCH_GAME_H

#include "commands/match/pairings.h"
#include "players/agent.h"

/* Plays between the seats of the fixture's players, in that order. Returns FAULT_NONE for any game
 * with a result, a forfeit included; otherwise FAULT_STOPPED or FAULT_FATAL. */
Fault arbiter_play(const MatchPlan *plan, const Fixture *fixture, Seat *const seats[PLAYER_COUNT],
                   Scoresheet *sheet, Error *error);

#endif
