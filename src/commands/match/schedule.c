#include "commands/match/schedule.h"

void schedule_players(const Schedule *schedule, int32_t game, int32_t players[2]) {
    /* The pairings run (0, 1), (0, 2), (1, 2), (0, 3) and so on. */
    int32_t earlier = game / 2 % schedule_pairings(schedule);
    int32_t later = 1;
    while (earlier >= later)
        earlier -= later++;
    players[game % 2] = earlier;
    players[1 - game % 2] = later;
}
