#include "base/key_map.h"

#include <stdlib.h>
#include <string.h>

/* The key's slot, or the free one where it belongs. */
static KeySlot *slot_for(const KeyMap *map, uint64_t key) {
    size_t place = (size_t)key & (map->capacity - 1);
    while (map->slots[place].index != NO_INDEX && map->slots[place].key != key)
        place = (place + 1) & (map->capacity - 1);
    return &map->slots[place];
}

int32_t key_map_find(const KeyMap *map, uint64_t key) {
    return map->capacity > 0 ? slot_for(map, key)->index : NO_INDEX;
}

static Status enlarge(KeyMap *map, Error *error) {
    enum { LEAST_CAPACITY = 64 };
    KeyMap larger = {NULL, map->count, map->capacity > 0 ? 2 * map->capacity : LEAST_CAPACITY};
    larger.slots = malloc(larger.capacity * sizeof *larger.slots);
    if (larger.slots == NULL) return error_no_memory(error);
    memset(larger.slots, NO_INDEX, larger.capacity * sizeof *larger.slots);
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].index != NO_INDEX) *slot_for(&larger, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = larger;
    return STATUS_OK;
}

Status key_map_put(KeyMap *map, uint64_t key, int32_t index, Error *error) {
    if (2 * map->count >= map->capacity && enlarge(map, error) != STATUS_OK) return STATUS_MEMORY;
    KeySlot *slot = slot_for(map, key);
    map->count += slot->index == NO_INDEX;
    *slot = (KeySlot){key, index};
    return STATUS_OK;
}

void key_map_free(KeyMap *map) {
    free(map->slots);
    *map = (KeyMap){0};
}
