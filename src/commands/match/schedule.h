/* schedule.h: who plays each game of a match, and in which shard.
 *
 * Game 2p and game 2p + 1 make pair p: one opening, with each player moving first once. Pairs go
 * through every pairing of players in turn, so a match cut short is still fair, and a longer match
 * begins with the games of a shorter one. */
#ifndef PENTAD_COMMANDS_MATCH_SCHEDULE_H
#define PENTAD_COMMANDS_MATCH_SCHEDULE_H

#include <stdbool.h>
#include <stdint.h>

enum { SCHEDULE_MAX_GAMES = 20000000, SCHEDULE_MAX_SHARDS = 100000 };

typedef struct {
    int32_t player_count;
    int32_t games_each; /* for each pairing; if odd, its last game has no partner */
    int32_t shard_count;
} Schedule;

static inline int32_t schedule_pairings(const Schedule *schedule) {
    return schedule->player_count * (schedule->player_count - 1) / 2;
}

static inline int64_t schedule_total(const Schedule *schedule) {
    return (int64_t)schedule->games_each * schedule_pairings(schedule);
}

/* Every game's number is below this. */
static inline int32_t schedule_end(const Schedule *schedule) {
    return (schedule->games_each + 1) / 2 * 2 * schedule_pairings(schedule);
}

/* How many pairs these two players have had before this game's. */
static inline int32_t schedule_round(const Schedule *schedule, int32_t game) {
    return game / 2 / schedule_pairings(schedule);
}

static inline bool schedule_has(const Schedule *schedule, int32_t game) {
    return 2 * schedule_round(schedule, game) + game % 2 < schedule->games_each;
}

/* Counted from 0. */
static inline int32_t schedule_shard(const Schedule *schedule, int32_t game) {
    return game / 2 % schedule->shard_count;
}

/* The two players, counted from 0, with the one who opens the game first. */
static inline void schedule_players(const Schedule *schedule, int32_t game, int32_t players[2]) {
    /* The pairings run (0, 1), (0, 2), (1, 2), (0, 3) and so on. */
    int32_t earlier = game / 2 % schedule_pairings(schedule);
    int32_t later = 1;
    while (earlier >= later)
        earlier -= later++;
    players[game % 2] = earlier;
    players[1 - game % 2] = later;
}

#endif
