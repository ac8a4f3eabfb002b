/* standings.h: the running count of results, from games that may come in any order.
 *
 * It may pool several matches, whose players it knows by name. */
#ifndef PENTAD_COMMANDS_MATCH_STANDINGS_H
#define PENTAD_COMMANDS_MATCH_STANDINGS_H

#include "base/key_map.h"
#include "commands/match/completed.h"
#include "players/spec.h"

enum {
    STANDINGS_MAX_MATCHES = 1024,
    STANDINGS_COMPARED_GAMES = 1000, /* the first games, which are checked for being copies */
};

typedef struct {
    int64_t of[OUTCOME_COUNT];
} Results;

static inline int64_t results_games(const Results *results) {
    return results->of[OUTCOME_WIN] + results->of[OUTCOME_DRAW] + results->of[OUTCOME_LOSS];
}

/* What one player made of its games against another, or against all the others. */
typedef struct {
    Results results;
    Sample sample;
} MatchScore;

typedef struct {
    char *name, *settings;
    MatchScore overall;
    MatchScore against[MAX_MATCH_PLAYERS]; /* by the opponent's place in the standings */
    Results by_colour[PLAYER_COUNT], by_rules[VARIANT_COUNT], by_size[MAX_SIZE + 1];
    Results by_termination[TERMINATION_COUNT];
    int64_t moves;
    double wall_ms, cpu_ms, nodes;
    bool counts_nodes;
} Standing;

/* All zero is the empty standings. */
typedef struct {
    /* A player takes the place of its number where that is free, so there may be gaps. */
    Standing *players[MAX_MATCH_PLAYERS];
    CompletedGames *matches;
    int32_t match_count;
    int64_t games;
    int64_t
        copies; /* games that repeat another move for move, or mirror it, with the same players */
    KeyMap compared;
} Standings;

void standings_free(Standings *standings);

/* Finds the player's place, or gives it one. A name may not come with two lists of settings. */
Status standings_add_player(Standings *standings, const GameResultSide *side, int32_t *place,
                            Error *error);

/* Counts the game, unless it has been counted. */
Status standings_add(Standings *standings, const GameResult *game_result, Error *error);

bool standings_has(const Standings *standings, const MatchLabel *match, int32_t game);

/* Fills `places` with those that are taken, in order, and returns their number. */
int32_t standings_places(const Standings *standings, int32_t places[MAX_MATCH_PLAYERS]);

/* The test of the first player against the others. */
SprtState standings_judge(const Standings *standings, const Sprt *sprt);

/* The player's games of that outcome that ended in a forfeit. */
int64_t standing_forfeits(const Standing *standing, Outcome outcome);

/* The games that ended in a forfeit, by whichever player. */
int64_t standings_forfeits(const Standings *standings);

static inline double standing_per_move(const Standing *standing, double total) {
    return standing->moves > 0 ? total / (double)standing->moves : 0;
}

#endif
