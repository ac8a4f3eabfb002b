/* kernel_neon.c: the kernel for every ARM64 processor. */
#include "eval/kernel.h"

#ifdef __aarch64__
#include <arm_neon.h>

#define KERNEL kernel_neon
#define TARGET

typedef int16x8_t Vector __attribute__((may_alias));

static inline Vector vector_add16(Vector a, Vector b) {
    return vaddq_s16(a, b);
}

static inline Vector vector_max16(Vector a, Vector b) {
    return vmaxq_s16(a, b);
}

static inline Vector vector_add_saturating16(Vector a, Vector b) {
    return vqaddq_s16(a, b);
}

static inline Vector vector_scale16(Vector a, Vector b) {
    return vqrdmulhq_s16(a, b);
}

static inline Vector vector_add32(Vector a, Vector b) {
    return vreinterpretq_s16_u32(vaddq_u32(vreinterpretq_u32_s16(a), vreinterpretq_u32_s16(b)));
}

static inline Vector vector_spread32(int32_t value) {
    return vreinterpretq_s16_s32(vdupq_n_s32(value));
}

static inline int32_t vector_total32(Vector a) {
    return vaddvq_s32(vreinterpretq_s32_s16(a));
}

static inline Vector vector_pair_products(Vector a, Vector b) {
    return vreinterpretq_s16_s32(
        vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

#include "eval/kernel_body.h"
#endif
