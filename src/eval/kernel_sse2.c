/* kernel_sse2.c: the kernel for every x86-64 processor. */
#include "eval/kernel.h"

#ifdef __x86_64__
#include <emmintrin.h>

#define KERNEL kernel_sse2
#define TARGET

typedef __m128i Vector;

static inline Vector vector_add16(Vector a, Vector b) {
    return _mm_add_epi16(a, b);
}

static inline Vector vector_max16(Vector a, Vector b) {
    return _mm_max_epi16(a, b);
}

static inline Vector vector_add_saturating16(Vector a, Vector b) {
    return _mm_adds_epi16(a, b);
}

static inline Vector vector_scale16(Vector a, Vector b) {
    const Vector high = _mm_mulhi_epi16(a, b);
    const Vector rest =
        _mm_avg_epu16(_mm_srli_epi16(_mm_mullo_epi16(a, b), 14), _mm_setzero_si128());
    return _mm_add_epi16(_mm_add_epi16(high, high), rest);
}

static inline Vector vector_add32(Vector a, Vector b) {
    return _mm_add_epi32(a, b);
}

static inline Vector vector_spread32(int32_t value) {
    return _mm_set1_epi32(value);
}

static inline int32_t vector_total32(Vector a) {
    a = _mm_add_epi32(a, _mm_srli_si128(a, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(a, _mm_srli_si128(a, 4)));
}

static inline Vector vector_pair_products(Vector a, Vector b) {
    return _mm_madd_epi16(a, b);
}

#include "eval/kernel_body.h"
#endif
