#include "players/key_set.h"

#include <stdlib.h>

/* An empty slot holds 0, so a key is stored with its top bit set. */
static uint64_t stored_form(uint64_t key) {
    return key | UINT64_C(1) << 63;
}

/* The slot that holds the key, or else the one where it belongs. */
static uint64_t *find_slot(const KeySet *set, uint64_t key) {
    size_t index = (size_t)key & (set->capacity - 1);
    while (set->slots[index] != 0 && set->slots[index] != stored_form(key))
        index = (index + 1) & (set->capacity - 1);
    return &set->slots[index];
}

bool key_set_contains(const KeySet *set, uint64_t key) {
    return set->capacity > 0 && *find_slot(set, key) != 0;
}

static Status grow(KeySet *set, Error *error) {
    KeySet grown = {.count = set->count, .capacity = set->capacity > 0 ? 2 * set->capacity : 256};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (grown.slots == NULL) return error_no_memory(error);
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i] != 0) *find_slot(&grown, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = grown;
    return STATUS_OK;
}

Status key_set_add(KeySet *set, uint64_t key, Error *error) {
    if (4 * set->count >= 3 * set->capacity && grow(set, error) != STATUS_OK) return STATUS_MEMORY;
    uint64_t *slot = find_slot(set, key);
    set->count += *slot == 0;
    *slot = stored_form(key);
    return STATUS_OK;
}

void key_set_free(KeySet *set) {
    free(set->slots);
    *set = (KeySet){0};
}
