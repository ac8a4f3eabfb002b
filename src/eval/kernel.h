/* kernel.h: the network's arithmetic, once for each kind of vector instructions.
 *
 * All is in integers that wrap, so every kernel gives the same bits for any weights. */
#ifndef PENTAD_EVAL_KERNEL_H
#define PENTAD_EVAL_KERNEL_H

#include "base/cpu.h"
#include "eval/accumulator.h"

typedef struct {
    /* Works the accumulator out afresh, for a board just loaded. */
    void (*load)(Accumulator *accumulator, const PackedNetwork *packed, const Board *board);
    /* Catches up with the board, which ends as it began, and returns the mover's log-odds, at
     * OUTPUT_ONE. */
    int32_t (*evaluate)(Accumulator *accumulator, const PackedNetwork *packed, Board *board);
} Kernel;

/* Each exists only in a build for its family of processors. */
extern const Kernel kernel_scalar, kernel_sse2, kernel_neon, kernel_avx2, kernel_avx512;

/* The best that this processor runs, up to `limit`. */
const Kernel *kernel_choose(CpuPath limit);

#endif
