/* strip_cache.h: a strip together with all that the pattern tables say of it.
 *
 * A search meets the same few strips again and again, so a StripCache keeps its strips: a move
 * then costs four look-ups instead of one for every point in line with it. */
#ifndef PENTAD_BOARD_STRIP_CACHE_H
#define PENTAD_BOARD_STRIP_CACHE_H

#include <stddef.h>

#include "board/patterns.h"

/* What a pattern is worth to each player when that player is to move. */
typedef struct {
    int32_t to[PLAYER_COUNT];
} PatternScore;

/* Sums over the empty points of a strip, or of the board. */
typedef struct {
    PatternScore scores;
    int32_t capturable[PLAYER_COUNT]; /* stones that the player's moves would capture */
} PatternSums;

static inline void sums_add(PatternSums *total, PatternSums part, int32_t sign) {
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        total->scores.to[player] += sign * part.scores.to[player];
        total->capturable[player] += sign * part.capturable[player];
    }
}

enum { HAS_THREATS_BITS = 32, STRIP_INFO_CELLS = 24 /* MAX_SIZE, rounded up for vector code */ };

typedef struct {
    _Alignas(16) PatternSums sums;
    Strip cells;
    uint64_t
        has_threats; /* bit HAS_THREATS_BITS * player + REACH + i: it has threats on empty cell i */
    PatternId patterns[STRIP_INFO_CELLS]; /* under a stone, as if it were lifted; 0 off the board */
} StripInfo;

/* Where a point lies in an array of Strips by direction and strip. */
typedef struct {
    Place places[DIRECTION_COUNT];
    uint16_t pattern_offsets[DIRECTION_COUNT]; /* in bytes */
} Address;

extern const Address point_addresses[POINT_COUNT]; /* written at build time */

/* What one cell adds to a StripInfo. */
typedef struct {
    _Alignas(16) PatternSums sums;
    uint64_t has_threats;
} PatternShare;

enum { STRIP_CACHE_BITS = 11 };

/* Starts zeroed, which no strip is. */
typedef struct {
    const PatternTable *table;
    PatternScore scores[MAX_PATTERNS];
    PatternShare shares[MAX_PATTERNS][2]; /* by whether the cell is empty; a stone adds nothing */
    StripInfo known[1 << STRIP_CACHE_BITS];
} StripCache;

/* Chooses the tables; what is known stays if they are the same. `scores` may be NULL. */
void strip_cache_prepare(StripCache *strip_cache, const PatternTable *table,
                         const PatternScore *scores);

void strip_cache_compute(const StripCache *strip_cache, Strip cells, StripInfo *info);

/* The same, sooner, for a strip that differs from `before` in one cell. */
void strip_cache_derive(const StripCache *strip_cache, const StripInfo *before, Strip cells,
                        StripInfo *info);

/* Where the strip is kept, if it is known: its `cells` tell. */
static inline StripInfo *strip_cache_place(StripCache *strip_cache, Strip cells) {
    return &strip_cache->known[cells * UINT64_C(0x9E3779B97F4A7C15) >> (64 - STRIP_CACHE_BITS)];
}

#endif
