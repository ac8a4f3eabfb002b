/* eval.h: the static evaluation, in the kind, style and steadiness that a search asks for. */
#ifndef PENTAD_EVAL_EVAL_H
#define PENTAD_EVAL_EVAL_H

#include "eval/kernel.h"
#include "eval/linear.h"

typedef enum {
    EVAL_LEARNED, /* the network */
    EVAL_TUNED,   /* every linear term */
    EVAL_LINES,   /* only the shapes of lines, and the stones taken */
    EVAL_COUNT,   /* every way to make a three, a four or a capture counts the same */
} EvalKind;

/* All that an evaluation depends on, besides the position. It has no padding, so it can be
 * compared and hashed as bytes. */
typedef struct {
    uint64_t seed;
    uint64_t network_id; /* differs between networks */
    VariantId variant;
    EvalKind kind;
    int32_t emphasis[PLAYER_COUNT]; /* percent added to the weights of the player's features */
    int32_t noise;                  /* the most by which a score is shifted, by seed and position */
    Weights weights;
} EvalConfig;

typedef struct {
    const Kernel *kernel; /* the caller's choice; NULL for the kinds without a network */
    bool has_style;       /* `linear` holds only the emphasis, which is added to the network */
    int32_t noise;
    uint64_t seed;
    Linear linear;
    PackedNetwork packed;
} Evaluator;

/* Only EVAL_LEARNED uses the network and the kernel. */
void eval_prepare(Evaluator *evaluator, const EvalConfig *eval_config, const Network *network,
                  const Kernel *kernel);

/* Loads a board and its accumulator, which the calls below then take together. */
void eval_load(const Evaluator *evaluator, Accumulator *accumulator, Board *board,
               const Referee *position);

/* For the side to move. */
Score eval_position(const Evaluator *evaluator, Accumulator *accumulator, Board *board);

/* Whether linear_score is a cheaper guess at eval_position. */
static inline bool eval_has_guess(const Evaluator *evaluator) {
    return evaluator->kernel != NULL && !evaluator->has_style;
}

/* Both are from 0 to 1. The first is what the network means by a score. That is too sure of itself,
 * so the second is scaled to the results of games that no fit has seen. */
double eval_own_chance(Score score);
double eval_win_chance(Score score);

#endif
