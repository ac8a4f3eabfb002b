/* key_set.h: a growing set of well-mixed 64-bit keys, and the hash that makes them. */
#ifndef PENTAD_PLAYERS_KEY_SET_H
#define PENTAD_PLAYERS_KEY_SET_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/rng.h"

/* All zero is the empty set. */
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} KeySet;

/* The key of a sequence, given the key of all but its last value. Saved matches depend on it. */
static inline uint64_t key_extend(uint64_t key, int64_t value) {
    Rng rng = {key ^ (uint64_t)value};
    return rng_next(&rng);
}

bool key_set_contains(const KeySet *set, uint64_t key);
Status key_set_add(KeySet *set, uint64_t key, Error *error);

/* Leaves the empty set. */
void key_set_free(KeySet *set);

#endif
