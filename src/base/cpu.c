#include "base/cpu.h"

#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
/* glibc has asked already. Asking again is slow in a virtual machine, and would delay a start. */
#include <sys/platform/x86.h>
#define HAS(name, lower_case_name) CPU_FEATURE_ACTIVE(name)
#else
#define HAS(name, lower_case_name) __builtin_cpu_supports(lower_case_name)
#endif

bool cpu_has(CpuPath path) {
    switch (path) {
#if defined(__x86_64__)
    case CPU_AVX2: return HAS(AVX2, "avx2") && HAS(BMI1, "bmi") && HAS(BMI2, "bmi2");
    case CPU_SSE2:
#elif defined(__aarch64__)
    case CPU_NEON:
#elif defined(__wasm_simd128__)
    case CPU_SIMD128:
#endif
    case CPU_SCALAR: return true;
    default: return false;
    }
}
