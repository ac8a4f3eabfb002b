/* kernel_avx512.c: the kernel for processors with AVX-512. */
#include "eval/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL kernel_avx512
#define TARGET __attribute__((target("avx512bw,bmi,bmi2")))

typedef __m512i Vector;

TARGET static inline Vector vector_add16(Vector a, Vector b) {
    return _mm512_add_epi16(a, b);
}

TARGET static inline Vector vector_subtract16(Vector a, Vector b) {
    return _mm512_sub_epi16(a, b);
}

TARGET static inline Vector vector_positive16(Vector a) {
    return _mm512_max_epi16(a, _mm512_setzero_si512());
}

TARGET static inline Vector vector_add32(Vector a, Vector b) {
    return _mm512_add_epi32(a, b);
}

TARGET static inline Vector vector_spread32(int32_t value) {
    return _mm512_set1_epi32(value);
}

TARGET static inline int32_t vector_total32(Vector a) {
    const __m256i half =
        _mm256_add_epi32(_mm512_castsi512_si256(a), _mm512_extracti64x4_epi64(a, 1));
    __m128i quarter =
        _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    quarter = _mm_add_epi32(quarter, _mm_srli_si128(quarter, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(quarter, _mm_srli_si128(quarter, 4)));
}

TARGET static inline Vector vector_pair_products(Vector a, Vector b) {
    return _mm512_madd_epi16(a, b);
}

#include "eval/kernel_body.h"
#endif
