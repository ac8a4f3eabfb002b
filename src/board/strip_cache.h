/* strip_cache.h: a strip together with all that the pattern tables say of it.
 *
 * A search meets the same few strips again and again, so a Lexicon keeps its readings: a move
 * then costs four look-ups instead of one for every point in line with it. */
#ifndef PENTAD_BOARD_STRIP_CACHE_H
#define PENTAD_BOARD_STRIP_CACHE_H

#include <stddef.h>

#include "board/patterns.h"

/* What a pattern is worth to each player when that player is to move. */
typedef struct {
    int32_t to[PLAYER_COUNT];
} Worth;

/* Sums over the empty points of a strip, or of the board. */
typedef struct {
    Worth worth;
    int32_t prey[PLAYER_COUNT]; /* stones that the player's moves would capture */
} Tally;

static inline void tally_add(Tally *total, Tally part, int32_t sign) {
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        total->worth.to[player] += sign * part.worth.to[player];
        total->prey[player] += sign * part.prey[player];
    }
}

enum { LIVELY_BITS = 32, READING_CELLS = 24 /* MAX_SIZE, rounded up for vector code */ };

typedef struct {
    _Alignas(16) Tally tally;
    Strip cells;
    uint64_t lively; /* bit LIVELY_BITS * player + REACH + i: it has traits on empty cell i */
    PatternId patterns[READING_CELLS]; /* under a stone, as if it were lifted; 0 off the board */
} Reading;

/* Where a point lies in an array of Readings by direction and strip. */
typedef struct {
    Place places[DIRECTION_COUNT];
    uint16_t pattern_offsets[DIRECTION_COUNT]; /* in bytes */
} Address;

extern const Address point_addresses[POINT_COUNT]; /* written at build time */

enum { LEXICON_BITS = 11 };

/* Starts zeroed, which no strip is. */
typedef struct {
    const PatternTable *table;
    Worth worth[MAX_PATTERNS];
    _Alignas(16) Tally tallies[MAX_PATTERNS]; /* what one empty point adds to a Reading */
    uint64_t lively[MAX_PATTERNS];
    Reading known[1 << LEXICON_BITS];
} Lexicon;

/* Chooses the tables; what is known stays if they are the same. `worth` may be NULL. */
void lexicon_prepare(Lexicon *lexicon, const PatternTable *table, const Worth *worth);

void lexicon_work_out(const Lexicon *lexicon, Strip cells, Reading *reading);

/* Valid until the next call. */
static inline const Reading *lexicon_read(Lexicon *lexicon, Strip cells) {
    Reading *reading = &lexicon->known[cells * UINT64_C(0x9E3779B97F4A7C15) >> (64 - LEXICON_BITS)];
    if (__builtin_expect(reading->cells != cells, 0)) lexicon_work_out(lexicon, cells, reading);
    return reading;
}

#endif
