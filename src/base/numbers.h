/* numbers.h: the small arithmetic that C leaves out. */
#ifndef PENTAD_BASE_NUMBERS_H
#define PENTAD_BASE_NUMBERS_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high) {
    return max32(low, min32(value, high));
}

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* The index of the lowest and of the highest set bit; `bits` is not 0. */
static inline int32_t lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static inline int32_t highest_bit(uint32_t bits) {
    return 31 ^ __builtin_clz(bits);
}

/* Maps a random 64-bit value evenly onto 0 to `bound` - 1, by its high bits. */
static inline size_t scale_down(uint64_t value, size_t bound) {
#if SIZE_MAX == UINT32_MAX
    return (size_t)(((value >> 32) * bound + ((value & UINT32_MAX) * bound >> 32)) >> 32);
#else
    return (size_t)(__extension__(unsigned __int128) value * bound >> 64);
#endif
}

#endif
