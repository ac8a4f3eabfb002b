/* rng.h: seeded random numbers (SplitMix64), the same on every machine. */
#ifndef PENTAD_BASE_RNG_H
#define PENTAD_BASE_RNG_H

#include <stddef.h>
#include <stdint.h>

#include "base/numbers.h"

typedef struct {
    uint64_t state;
} Rng;

/* A bijection that spreads every bit of `x` over the result. */
static inline uint64_t rng_mix(uint64_t x) {
    x = (x ^ x >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    x = (x ^ x >> 27) * UINT64_C(0x94D049BB133111EB);
    return x ^ x >> 31;
}

static inline Rng rng_from_seed(uint64_t seed) {
    return (Rng){rng_mix(seed)};
}

static inline uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    return rng_mix(rng->state);
}

/* From 0 to `bound` - 1. */
static inline int32_t rng_below(Rng *rng, int32_t bound) {
    return (int32_t)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

/* Puts `count` items of `size` bytes into a random order. */
static inline void rng_shuffle(Rng *rng, void *items, size_t count, size_t size) {
    for (char *bytes = items; count > 1; count--) {
        char *drawn = &bytes[scale_down(rng_next(rng), count) * size];
        char *last = &bytes[(count - 1) * size];
        for (size_t i = 0; i < size; i++) {
            const char byte = drawn[i];
            drawn[i] = last[i];
            last[i] = byte;
        }
    }
}

#endif
