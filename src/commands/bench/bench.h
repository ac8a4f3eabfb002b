/* bench.h: searches of fixed mid-game positions, for speed and as a signature of the search. */
#ifndef PENTAD_COMMANDS_BENCH_BENCH_H
#define PENTAD_COMMANDS_BENCH_BENCH_H

#include "base/cpu.h"
#include "base/error.h"

enum { BENCH_POSITIONS = 16 };

typedef struct {
    uint64_t nodes;
    int64_t cpu_ns, wall_ns;
} BenchResult;

/* Plays position `index` into an empty game, about its centre. The positions are from Pente; a
 * move that other rules or a smaller board do not allow, or that ends the game, is left out. */
void bench_position(int32_t index, PentadGame *game);

/* Searches every position with cleared tables. `game` is empty, and is left so. */
Status bench_run(PentadEngine *engine, PentadGame *game, BenchResult *result, Error *error);

/* The CPU time that the network takes to evaluate a position, on the fastest kernel up to
 * `path`. `game` is as above. Negative if there is no memory. */
double bench_kernel_ns(CpuPath path, PentadGame *game);

#endif
