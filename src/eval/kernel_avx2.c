/* kernel_avx2.c: the kernel for processors with AVX2. */
#include "eval/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL kernel_avx2
#define TARGET __attribute__((target("avx2,bmi,bmi2")))

typedef __m256i Vector;

TARGET static inline Vector vector_add16(Vector a, Vector b) {
    return _mm256_add_epi16(a, b);
}

TARGET static inline Vector vector_max16(Vector a, Vector b) {
    return _mm256_max_epi16(a, b);
}

TARGET static inline Vector vector_add_saturating16(Vector a, Vector b) {
    return _mm256_adds_epi16(a, b);
}

TARGET static inline Vector vector_scale16(Vector a, Vector b) {
    return _mm256_mulhrs_epi16(a, b);
}

TARGET static inline Vector vector_add32(Vector a, Vector b) {
    return _mm256_add_epi32(a, b);
}

TARGET static inline Vector vector_spread32(int32_t value) {
    return _mm256_set1_epi32(value);
}

TARGET static inline int32_t vector_total32(Vector a) {
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    half = _mm_add_epi32(half, _mm_srli_si128(half, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_si128(half, 4)));
}

TARGET static inline Vector vector_pair_products(Vector a, Vector b) {
    return _mm256_madd_epi16(a, b);
}

#include "eval/kernel_body.h"
#endif
