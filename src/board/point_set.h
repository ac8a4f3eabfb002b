/* point_set.h: a set of points, one bit each. */
#ifndef PENTAD_BOARD_POINT_SET_H
#define PENTAD_BOARD_POINT_SET_H

#include <stdbool.h>

#include "base/numbers.h"
#include "rules/point.h"

enum { SET_WORDS = POINT_COUNT / 64 };

typedef struct {
    uint64_t words[SET_WORDS];
} PointSet;

static inline uint64_t set_bit(Point point) {
    return UINT64_C(1) << ((uint32_t)point % 64);
}

static inline bool set_has(const PointSet *set, Point point) {
    return (set->words[(uint32_t)point / 64] & set_bit(point)) != 0;
}

static inline void set_add(PointSet *set, Point point) {
    set->words[(uint32_t)point / 64] |= set_bit(point);
}

static inline void set_remove(PointSet *set, Point point) {
    set->words[(uint32_t)point / 64] &= ~set_bit(point);
}

static inline void set_flip(PointSet *set, Point point) {
    set->words[(uint32_t)point / 64] ^= set_bit(point);
}

static inline void set_flip_if(PointSet *set, Point point, bool flips) {
    set->words[(uint32_t)point / 64] ^= (uint64_t)flips << ((uint32_t)point % 64);
}

static inline void set_add_all(PointSet *restrict set, const PointSet *restrict more) {
    for (int32_t i = 0; i < SET_WORDS; i++)
        set->words[i] |= more->words[i];
}

static inline void set_remove_all(PointSet *restrict set, const PointSet *restrict unwanted) {
    for (int32_t i = 0; i < SET_WORDS; i++)
        set->words[i] &= ~unwanted->words[i];
}

static inline void set_keep_only(PointSet *restrict set, const PointSet *restrict wanted) {
    for (int32_t i = 0; i < SET_WORDS; i++)
        set->words[i] &= wanted->words[i];
}

static inline bool set_is_empty(const PointSet *set) {
    uint64_t any = 0;
    for (int32_t i = 0; i < SET_WORDS; i++)
        any |= set->words[i];
    return any == 0;
}

static inline int32_t set_count(const PointSet *set) {
    int32_t count = 0;
    for (int32_t i = 0; i < SET_WORDS; i++)
        count += __builtin_popcountll(set->words[i]);
    return count;
}

/* Visits a set's points in rising order. The set must not change meanwhile. */
typedef struct {
    const PointSet *set;
    uint64_t bits;  /* what is left of the current word */
    uint32_t later; /* a bit for each word still to come that is not 0 */
    int32_t base;
} SetWalk;

static inline SetWalk set_walk(const PointSet *set) {
    uint32_t used = 0;
    for (int32_t i = SET_WORDS - 1; i >= 0; i--)
        used = used * 2 + (set->words[i] != 0);
    return (SetWalk){.set = set, .later = used};
}

static inline bool set_next(SetWalk *walk, Point *point) {
    if (walk->bits == 0) {
        if (walk->later == 0) return false;
        const int32_t word = lowest_bit(walk->later);
        walk->later &= walk->later - 1;
        walk->bits = walk->set->words[word];
        walk->base = word * 64;
    }
    *point = walk->base + lowest_bit(walk->bits);
    walk->bits &= walk->bits - 1;
    return true;
}

/* The lowest point, or POINT_NONE in an empty set. */
static inline Point set_first(const PointSet *set) {
    SetWalk walk = set_walk(set);
    Point point = POINT_NONE;
    (void)set_next(&walk, &point);
    return point;
}

#endif
