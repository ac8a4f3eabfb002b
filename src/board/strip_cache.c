#include "board/strip_cache.h"

#include <string.h>

void strip_cache_prepare(StripCache *strip_cache, const PatternTable *table,
                         const PatternScore *scores) {
    static const PatternScore worthless[MAX_PATTERNS];
    const size_t size = (size_t)table->count * sizeof *scores;
    if (scores == NULL) scores = worthless;
    if (strip_cache->table == table && memcmp(strip_cache->scores, scores, size) == 0) return;
    if (strip_cache->table != NULL)
        for (size_t i = 0; i < COUNT_OF(strip_cache->known); i++)
            strip_cache->known[i].cells = 0;
    strip_cache->table = table;
    memcpy(strip_cache->scores, scores, size);
    for (int32_t id = 0; id < table->count; id++) {
        PatternShare *share = &strip_cache->shares[id][true];
        *share = (PatternShare){.sums.scores = scores[id]};
        for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
            share->sums.capturable[player] = table->shapes[id][player].captures;
            share->has_threats |= (uint64_t)(table->threats[id][player] != 0)
                                  << (HAS_THREATS_BITS * player);
        }
    }
}

/* Works out again the patterns of the cells in `stale`, which has the low bit of each. */
static inline void refresh_cells(const StripCache *strip_cache, Strip cells, uint64_t stale,
                                 StripInfo *info) {
    const PatternTable *table = strip_cache->table;
    const uint64_t was_empty = strip_empty(info->cells);
    const uint64_t is_empty = strip_empty(cells);
    PatternSums sums = info->sums;
    uint64_t has_threats = info->has_threats;
    for (stale &= strip_on_board(cells); stale != 0; stale &= stale - 1) {
        const size_t bit = (size_t)lowest_bit(stale);
        PatternId *pattern = &info->patterns[bit / CELL_BITS - REACH];
        const PatternShare *old = &strip_cache->shares[*pattern][was_empty >> bit & 1];
        *pattern = pattern_of(table, cells >> (bit - HALF_BITS));
        const PatternShare *new = &strip_cache->shares[*pattern][is_empty >> bit & 1];
        sums_add(&sums, old->sums, -1);
        sums_add(&sums, new->sums, 1);
        has_threats ^= (old->has_threats ^ new->has_threats) << (bit / CELL_BITS);
    }
    info->sums = sums;
    info->cells = cells;
    info->has_threats = has_threats;
}

void strip_cache_compute(const StripCache *strip_cache, Strip cells, StripInfo *info) {
    *info = (StripInfo){.cells = UINT64_MAX};
    refresh_cells(strip_cache, cells, UINT64_MAX, info);
}

__attribute__((noinline)) void strip_cache_derive(const StripCache *strip_cache,
                                                  const StripInfo *before, Strip cells,
                                                  StripInfo *info) {
    const int32_t centre = lowest_bit(before->cells ^ cells) / CELL_BITS;
    const uint64_t window = (UINT64_C(1) << WINDOW_BITS) - 1;
    *info = *before;
    refresh_cells(strip_cache, cells, window << (CELL_BITS * (centre - REACH)), info);
}
