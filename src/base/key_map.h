/* key_map.h: a growing map from well-mixed 64-bit keys to indexes. */
#ifndef PENTAD_BASE_KEY_MAP_H
#define PENTAD_BASE_KEY_MAP_H

#include <stddef.h>

#include "base/error.h"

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

#endif
