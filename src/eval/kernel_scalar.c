/* kernel_scalar.c: the kernel in plain C, which the others are tested and measured against. */
#include "eval/kernel.h"

#define KERNEL kernel_scalar
#if defined(__clang__)
#define TARGET
#else
#define TARGET __attribute__((optimize("no-tree-vectorize")))
#endif

#define PRIMITIVE TARGET __attribute__((always_inline)) static inline

typedef uint32_t Vector __attribute__((may_alias));

PRIMITIVE int32_t low(Vector a) {
    return (int16_t)a;
}

PRIMITIVE int32_t high(Vector a) {
    return (int16_t)(a >> 16);
}

PRIMITIVE Vector pair_of(int32_t low_lane, int32_t high_lane) {
    return (uint16_t)low_lane | (uint32_t)high_lane << 16;
}

PRIMITIVE Vector vector_add16(Vector a, Vector b) {
    return pair_of(low(a) + low(b), high(a) + high(b));
}

PRIMITIVE Vector vector_max16(Vector a, Vector b) {
    return pair_of(max32(low(a), low(b)), max32(high(a), high(b)));
}

PRIMITIVE Vector vector_add_saturating16(Vector a, Vector b) {
    return pair_of(clamp32(low(a) + low(b), INT16_MIN, INT16_MAX),
                   clamp32(high(a) + high(b), INT16_MIN, INT16_MAX));
}

PRIMITIVE Vector vector_scale16(Vector a, Vector b) {
    enum { HALF = 1 << 14 };
    return pair_of((low(a) * low(b) + HALF) >> 15, (high(a) * high(b) + HALF) >> 15);
}

PRIMITIVE Vector vector_add32(Vector a, Vector b) {
    return a + b;
}

PRIMITIVE Vector vector_spread32(int32_t value) {
    return (Vector)value;
}

PRIMITIVE int32_t vector_total32(Vector a) {
    return (int32_t)a;
}

PRIMITIVE Vector vector_pair_products(Vector a, Vector b) {
    return (Vector)(low(a) * low(b)) + (Vector)(high(a) * high(b));
}

#include "eval/kernel_body.h"
