#include "proof/memo.h"

#include <stdatomic.h>
#include <string.h>

#include "base/numbers.h"
#include "base/pages.h"
#include "base/rng.h"

/* Steps compete for a place only with those of about their size. */
enum { TIERS = 3, SMALL = 1000, LARGE = 50000 };
enum { MOST_PER_TIER = PAGES_COST_AT_ONCE ? 1 << 12 : 1 << 16 };

struct MemoEntry {
    atomic_bool is_locked;
    bool has_relevance;
    StepId step;
    Referee position;
    Relevance relevance;
};

bool memo_open(Memo *memo, const Steps *steps) {
    *memo = (Memo){steps, .per_tier = (size_t)min64(MOST_PER_TIER, (int64_t)steps->count + 1)};
    memo->entries = pages_new_sparse(TIERS * memo->per_tier * sizeof(MemoEntry));
    return memo->entries != NULL;
}

void memo_close(Memo *memo) {
    pages_free(memo->entries, TIERS * memo->per_tier * sizeof(MemoEntry));
}

/* A turned step in a position is the step itself in that position turned back. Orders would have
 * to be turned too, so a step after a pass is left as it is. */
static Referee turn_back(const Referee *position, StepId *id, const Relevance *relevance) {
    const Symmetry back = symmetry_inverse(step_symmetry(*id));
    if (back == 0 || relevance != NULL || !symmetry_is_allowed(back, position)) return *position;
    *id = step_number(*id);
    return symmetry_image(back, position);
}

static MemoEntry *lock_entry(const Memo *memo, const Referee *position, StepId id) {
    uint64_t hash = id;
    for (size_t i = 0; i < sizeof position->grid; i += sizeof hash) {
        uint64_t cells = 0;
        memcpy(&cells, &position->grid[i], sizeof cells);
        hash = (hash ^ hash >> 29 ^ cells) * UINT64_C(0x9E3779B97F4A7C15);
    }
    const float size = steps_get(memo->steps, id)->size;
    const size_t tier = (size_t)(size > SMALL) + (size > LARGE);
    MemoEntry *entry =
        &memo->entries[tier * memo->per_tier + scale_down(rng_mix(hash), memo->per_tier)];
    while (atomic_exchange(&entry->is_locked, true))
        continue;
    return entry;
}

/* The position has its number of moves, so the plies that are left are the same too. */
bool memo_find(const Memo *memo, const Referee *position, StepId id, Relevance *relevance) {
    const Referee upright = turn_back(position, &id, relevance);
    MemoEntry *entry = lock_entry(memo, &upright, id);
    const bool is_found = entry->step == id && (relevance == NULL || entry->has_relevance) &&
                          memcmp(&entry->position, &upright, sizeof upright) == 0;
    if (is_found && relevance != NULL) relevance_merge(relevance, &entry->relevance, 0);
    entry->is_locked = false;
    return is_found;
}

void memo_keep(const Memo *memo, const Referee *position, StepId id, const Relevance *relevance) {
    const Referee upright = turn_back(position, &id, relevance);
    MemoEntry *entry = lock_entry(memo, &upright, id);
    entry->step = id;
    entry->position = upright;
    entry->has_relevance = relevance != NULL;
    if (relevance != NULL) entry->relevance = *relevance;
    entry->is_locked = false;
}
