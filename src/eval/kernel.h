/* kernel.h: the networks' arithmetic, once for each kind of vector instructions.
 *
 * All is in integers that wrap or saturate alike, so every kernel gives the same bits for any
 * weights. */
#ifndef PENTAD_EVAL_KERNEL_H
#define PENTAD_EVAL_KERNEL_H

#include "base/cpu.h"
#include "eval/old_network.h"

typedef struct {
    /* The mover's log-odds, at ODDS_ONE. */
    int32_t (*evaluate)(const BoundNetwork *bound, const Board *board, Activations *activations);
    /* After `evaluate` of the same position: what each move's features add to the logarithm of its
     * likelihood, at FAVOUR_ONE. Other points' favours are left as they were. */
    void (*favour)(const BoundNetwork *bound, const Board *board, const Activations *activations,
                   const PointSet *moves, int16_t favours[POINT_COUNT]);
    /* The mover's log-odds, at OLD_ODDS_ONE. */
    int32_t (*evaluate_old)(const PackedOldNetwork *packed, const Board *board);
} Kernel;

/* Each exists only in a build for its family of processors. */
extern const Kernel kernel_scalar, kernel_sse2, kernel_neon, kernel_simd128, kernel_avx2;

/* The best that this processor runs, up to `limit`. */
const Kernel *kernel_choose(CpuPath limit);

#endif
