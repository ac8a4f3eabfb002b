/* eval.h: the static evaluation: a weighted count of shapes, levels and captures.
 *
 * The board keeps the sum over shapes up to date, so an evaluation scans nothing. */
#ifndef PENTAD_EVAL_EVAL_H
#define PENTAD_EVAL_EVAL_H

#include "board/board.h"
#include "eval/score.h"
#include "eval/weights.h"

typedef enum {
    EVAL_TUNED, /* every term */
    EVAL_LINES, /* only the shapes of lines, and the stones taken */
    EVAL_COUNT, /* every way to make a three, a four or a capture counts the same */
} EvalKind;

/* All that an evaluation depends on, besides the position. It has no padding, so it can be
 * compared and hashed as bytes. */
typedef struct {
    uint64_t seed;
    VariantId variant;
    EvalKind kind;
    int32_t emphasis[PLAYER_COUNT]; /* percent added to the weights of the player's features */
    int32_t noise;                  /* the most by which a score is shifted, by seed and position */
    Weights weights;
} EvalRecipe;

enum { MOST_TO_GO = 4 }; /* a goal this many pairs off counts as no nearer than any beyond it */

/* What a player's captures are worth at some distance from the goal. */
typedef struct {
    int32_t fixed, per_stone, per_capture, per_threat;
} Haul;

typedef struct {
    /* By the side to move, then by the player with the feature, whose sign is included. */
    int16_t each_point[PLAYER_COUNT][PLAYER_COUNT][LEVEL_SLOTS];
    int16_t first_point[PLAYER_COUNT][PLAYER_COUNT][LEVEL_SLOTS];
    Haul hauls[PLAYER_COUNT][PLAYER_COUNT][MOST_TO_GO + 1];
    int32_t capture_goal, noise;
    uint64_t seed;
    Worth pattern_worth[MAX_PATTERNS]; /* to give to board_load */
} Evaluator;

static inline Family eval_family(VariantId id) {
    return variant_get(id)->longest_capture > 0 ? FAMILY_PENTE : FAMILY_GOMOKU;
}

void eval_prepare(Evaluator *evaluator, const EvalRecipe *recipe);

/* For the side to move, on a board loaded with the evaluator's `pattern_worth`. */
Score eval_position(const Evaluator *evaluator, const Board *board);

/* From 0 to 1. */
double eval_win_chance(Score score);

#endif
