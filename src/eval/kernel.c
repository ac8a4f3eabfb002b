#include "eval/kernel.h"

const Kernel *kernel_choose(CpuPath limit) {
    while (!cpu_has(limit))
        limit--;
    switch (limit) {
#if defined(__x86_64__)
    case CPU_AVX2: return &kernel_avx2;
    case CPU_SSE2: return &kernel_sse2;
#elif defined(__aarch64__)
    case CPU_NEON: return &kernel_neon;
#elif defined(__wasm_simd128__)
    case CPU_SIMD128: return &kernel_simd128;
#endif
    default: return &kernel_scalar;
    }
}
