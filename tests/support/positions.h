/* positions.h: positions for the engine's tests, written in the game's notation or drawn by seed.
 */
#ifndef PENTAD_TESTS_SUPPORT_POSITIONS_H
#define PENTAD_TESTS_SUPPORT_POSITIONS_H

#include "board/board.h"

/* Rules by name, on their usual board, with a free opening. */
Rules rules_named(const char *name);

/* Reads the next name in a list, and returns POINT_NONE at its end. */
Point next_point(Rules rules, const char **names);
Point point_named(Rules rules, const char *name);
PointSet points_named(Rules rules, const char *names);

Referee position_after(Rules rules, const char *moves);

typedef struct {
    const char *rules, *first, *second; /* each player's stones */
    Player to_move;
    int32_t captured[PLAYER_COUNT];
} Diagram;

Referee position_of(const Diagram *diagram);

/* A legal move that tends to extend a line or flank a pair: scattered stones seldom do either. */
Point tactical_move(const Referee *referee, Rng *rng);

/* An unfinished position of about `stones` stones, with capture counts anywhere up to the goal. */
Referee tactical_position(Rules rules, int32_t stones, Rng *rng);

/* Whether the referee, trying every move of both players, finds a win within `plies`. */
bool wins_by_brute_force(const Referee *referee, Player winner, int32_t plies);

/* Loads the one board that a test needs, since a Board is too large for the stack. */
Board *board_of(const Referee *referee, const PatternScore *pattern_scores);

/* The stones, side to move, counts and result agree. */
bool same_position(const Board *board, const Referee *referee);

#endif
