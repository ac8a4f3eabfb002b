/* patterns.h: the tables that recognise shapes, and the priority levels that shapes add up to.
 *
 * A pattern is the pair of shapes, one for each player, that a window gives its empty centre.
 * generate.c writes the tables at build time. */
#ifndef PENTAD_BOARD_PATTERNS_H
#define PENTAD_BOARD_PATTERNS_H

#include "board/point_set.h"
#include "board/shape.h"

typedef uint16_t PatternId;
enum { MAX_PATTERNS = 512 };

/* The forcing parts of a shape, as counters packed so that a point's four lines can be added. */
typedef uint32_t ThreatCounts;
enum {
    THREAT_THREE = 1 << 0,
    THREAT_CAPTURE_THREAT = 1 << 3,
    THREAT_FOUR = 1 << 6,    /* open ones too */
    THREAT_CAPTURE = 1 << 9, /* counts stones, in five bits */
    THREAT_OPEN_FOUR = 1 << 14,
    THREAT_FOUL = 1 << 17,
    THREAT_FIVE = 1 << 20,
    THREAT_POOF = 1 << 23,
};

static inline int32_t threats_count(ThreatCounts threats, ThreatCounts threat) {
    return (int32_t)(threats / threat % (threat == THREAT_CAPTURE ? 32U : 8U));
}

/* What a player's move on a point would make. A point has the highest level that applies. */
typedef enum {
    LEVEL_NONE,
    LEVEL_CAPTURE_THREAT,
    LEVEL_THREE,
    LEVEL_FORK, /* a capture threat with a three or with another */
    LEVEL_DOUBLE_THREE,
    LEVEL_FOUR,
    LEVEL_FOUR_THREE, /* a four with a three or with a capture threat */
    LEVEL_CAPTURE,
    LEVEL_OPEN_FOUR, /* or two fours */
    LEVEL_FOUL,      /* every Renju foul, and some double threes that are none */
    LEVEL_FIVE,
    LEVEL_POOF, /* the stone would vanish, so its lines count for nothing */
} Level;
enum { LEVEL_COUNT = LEVEL_POOF + 1, LEVEL_SLOTS = 16 /* rounded up, for vector code */ };

/* Which players make an open two or better, packed likewise. */
enum { TWO_OF_FIRST = 1 << 0, TWO_OF_SECOND = 1 << 4 };

typedef struct {
    /* Half windows that no pattern tells apart share a row, or a column, of `ids`. */
    uint32_t row[HALF_COUNT];
    uint16_t column[HALF_COUNT];
    /* The level of the threats below THREAT_CAPTURE, and of the highest bit among the others. */
    uint8_t low_level[PLAYER_COUNT][THREAT_CAPTURE], high_level[32];
    int32_t count;
    const PatternId *ids;
    const ThreatCounts (*threats)[PLAYER_COUNT];
    const uint8_t *twos;
    const Shape (*shapes)[PLAYER_COUNT];
} PatternTable;

extern const PatternTable *const pattern_tables[VARIANT_COUNT];

/* The points within two of a point, or three along a line. */
extern const PointSet point_neighbours[POINT_COUNT];

/* The points on a point's four lines, up to three or four steps from it. */
typedef enum { SPAN_THREE, SPAN_FOUR, SPAN_COUNT } StarSpan;
extern const PointSet point_stars[SPAN_COUNT][POINT_COUNT];

static inline PatternId pattern_of(const PatternTable *table, Window window) {
    return table->ids[table->row[window_behind(window)] + table->column[window_ahead(window)]];
}

static inline Level pattern_level(const PatternTable *table, Player player, ThreatCounts threats) {
    return (Level)max32(table->low_level[player][threats % THREAT_CAPTURE],
                        table->high_level[highest_bit(threats | 1)]);
}

#endif
