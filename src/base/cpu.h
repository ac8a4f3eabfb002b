/* cpu.h: which vector instructions this processor has. */
#ifndef PENTAD_BASE_CPU_H
#define PENTAD_BASE_CPU_H

#include <stdbool.h>
#include <stdint.h>

/* Nothing uses AVX-512, but a setting may still allow it. */
typedef enum { CPU_SCALAR, CPU_SSE2, CPU_NEON, CPU_AVX2, CPU_AVX512 } CpuPath;
enum { CPU_PATH_COUNT = CPU_AVX512 + 1 };

/* The vectors of WebAssembly are as wide as those of SSE2, and no build has both. */
#define CPU_SIMD128 CPU_SSE2

bool cpu_has(CpuPath path);

/* How many processors this process may run on; at least 1. */
int64_t cpu_count(void);

#endif
