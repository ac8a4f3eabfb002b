/* key_map.h: a growing map from well-mixed 64-bit keys to indexes. */
#ifndef PENTAD_BASE_KEY_MAP_H
#define PENTAD_BASE_KEY_MAP_H

#include <stddef.h>

#include "base/error.h"
#include "base/rng.h"

/* The key of a sequence, given the key of all but its last value. Books and saved matches depend on
 * it. */
static inline uint64_t key_fold(uint64_t key, uint64_t value) {
    Rng rng = {key ^ value};
    return rng_next(&rng);
}

enum { NO_INDEX = -1 };

typedef struct {
    uint64_t key;
    int32_t index;
} KeySlot;

/* All zero is the empty map. */
typedef struct {
    KeySlot *slots;
    size_t count, capacity;
} KeyMap;

/* NO_INDEX if the key is absent. */
int32_t key_map_find(const KeyMap *map, uint64_t key);

Status key_map_put(KeyMap *map, uint64_t key, int32_t index, Error *error);
void key_map_free(KeyMap *map);

/* For a map that serves as a set. */
static inline bool key_map_has(const KeyMap *map, uint64_t key) {
    return key_map_find(map, key) != NO_INDEX;
}

static inline Status key_map_add(KeyMap *map, uint64_t key, Error *error) {
    return key_map_put(map, key, 0, error);
}

#endif
