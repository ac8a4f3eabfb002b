/* linear.h: a weighted count of shapes, levels and captures.
 *
 * The board keeps the sum over shapes up to date, so this scans nothing. */
#ifndef PENTAD_EVAL_LINEAR_H
#define PENTAD_EVAL_LINEAR_H

#include "board/board.h"
#include "eval/score.h"
#include "eval/weights.h"

enum { MOST_TO_GO = 4 }; /* a goal this many pairs off counts as no nearer than any beyond it */

/* What a player's captures are worth at some distance from the goal. */
typedef struct {
    int32_t fixed, per_stone, per_capture, per_threat;
} CaptureTerms;

typedef struct {
    /* By the side to move, then by the player with the feature, whose sign is included. */
    int16_t each_point[PLAYER_COUNT][PLAYER_COUNT][LEVEL_SLOTS];
    int16_t first_point[PLAYER_COUNT][PLAYER_COUNT][LEVEL_SLOTS];
    CaptureTerms capture_terms[PLAYER_COUNT][PLAYER_COUNT][MOST_TO_GO + 1];
    int32_t capture_goal;
    PatternScore pattern_scores[MAX_PATTERNS]; /* to give to board_load */
} Linear;

/* Each player's features count for their `percent` of the weights. */
void linear_prepare(Linear *linear, VariantId variant, const Weights *weights,
                    const int32_t percent[PLAYER_COUNT]);

/* For the side to move, on a board loaded with `pattern_scores`. */
Score linear_score(const Linear *linear, const Board *board);

#endif
