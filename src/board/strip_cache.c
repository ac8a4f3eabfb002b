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
        strip_cache->pattern_sums[id].scores = scores[id];
        strip_cache->has_threats[id] = 0;
        for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
            strip_cache->pattern_sums[id].capturable[player] = table->shapes[id][player].captures;
            strip_cache->has_threats[id] |= (uint64_t)(table->threats[id][player] != 0)
                                            << (HAS_THREATS_BITS * player);
        }
    }
}

/* Patterns first and sums afterwards, so that neither loop has a branch but its end. */
__attribute__((noinline)) void strip_cache_compute(const StripCache *strip_cache, Strip cells,
                                                   StripInfo *info) {
    const PatternTable *table = strip_cache->table;
    memset(info->patterns, 0, sizeof info->patterns);
    for (uint64_t rest = strip_on_board(cells); rest != 0; rest &= rest - 1) {
        const uint32_t shift = (uint32_t)lowest_bit(rest) - HALF_BITS;
        info->patterns[shift / CELL_BITS] = pattern_of(table, cells >> shift);
    }
    PatternSums sums = {.capturable = {0}};
    uint64_t has_threats = 0;
    for (uint64_t rest = strip_empty(cells); rest != 0; rest &= rest - 1) {
        const uint32_t cell = (uint32_t)lowest_bit(rest) / CELL_BITS;
        const PatternId id = info->patterns[cell - REACH];
        sums_add(&sums, strip_cache->pattern_sums[id], 1);
        has_threats |= strip_cache->has_threats[id] << cell;
    }
    info->sums = sums;
    info->cells = cells;
    info->has_threats = has_threats;
}
