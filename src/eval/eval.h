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

/* One network or the other. */
typedef struct {
    const Network *network;
    const OldNetwork *old_network;
} Networks;

typedef struct {
    const Kernel *kernel; /* the caller's choice; NULL for the kinds without a network */
    bool has_style;       /* `linear` holds only the emphasis, which is added to the network */
    int32_t noise;
    uint64_t seed;
    Linear linear;
    BoundNetwork bound; /* to no network, if the old one is used or none */
    PackedOldNetwork packed;
} Evaluator;

/* Only EVAL_LEARNED uses the network, which must outlast that use, and the kernel. */
void eval_prepare(Evaluator *evaluator, const EvalConfig *eval_config, Networks networks,
                  const Kernel *kernel);

/* Loads a board for the calls below, and makes the activations those of no position. */
void eval_load(const Evaluator *evaluator, Activations *activations, Board *board,
               const Referee *position);

/* For the side to move. */
Score eval_position(const Evaluator *evaluator, Activations *activations, const Board *board);

static inline bool eval_judges_moves(const Evaluator *evaluator) {
    return evaluator->bound.network != NULL;
}

/* If so, this sets the favour of each of the moves: see Kernel. */
void eval_moves(const Evaluator *evaluator, Activations *activations, const Board *board,
                const PointSet *moves, int16_t favours[POINT_COUNT]);

/* Whether linear_score is a cheaper guess at eval_position. */
static inline bool eval_has_guess(const Evaluator *evaluator) {
    return evaluator->kernel != NULL && !evaluator->has_style;
}

/* Both are from 0 to 1. The first is what the network means by a score. That is too sure of itself,
 * so the second is scaled to the results of games that no fit has seen. */
double eval_own_chance(Score score);
double eval_win_chance(Score score);

#endif
