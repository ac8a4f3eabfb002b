/* kernel_simd128.c: the kernel for WebAssembly. */
#include "eval/kernel.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

#define KERNEL kernel_simd128
#define TARGET

typedef v128_t Vector __attribute__((may_alias));

static inline Vector vector_add16(Vector a, Vector b) {
    return wasm_i16x8_add(a, b);
}

static inline Vector vector_max16(Vector a, Vector b) {
    return wasm_i16x8_max(a, b);
}

static inline Vector vector_add_saturating16(Vector a, Vector b) {
    return wasm_i16x8_add_sat(a, b);
}

static inline Vector vector_scale16(Vector a, Vector b) {
    return wasm_i16x8_q15mulr_sat(a, b);
}

static inline Vector vector_add32(Vector a, Vector b) {
    return wasm_i32x4_add(a, b);
}

static inline Vector vector_spread32(int32_t value) {
    return wasm_i32x4_splat(value);
}

static inline int32_t vector_total32(Vector a) {
    a = wasm_i32x4_add(a, wasm_i32x4_shuffle(a, a, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(wasm_i32x4_add(a, wasm_i32x4_shuffle(a, a, 1, 0, 3, 2)), 0);
}

static inline Vector vector_pair_products(Vector a, Vector b) {
    return wasm_i32x4_dot_i16x8(a, b);
}

#include "eval/kernel_body.h"
#endif
