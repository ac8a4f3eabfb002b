/* suggest.h: which moves deserve a look, and in what order.
 *
 * A Suggester does its work in stages, since most nodes never ask for a second move: first the
 * hinted move, then a shortlist or the points with a priority level, then the rest. */
#ifndef PENTAD_SUGGEST_SUGGEST_H
#define PENTAD_SUGGEST_SUGGEST_H

#include "suggest/policy.h"

/* The legal points near the stones. Never empty while the game goes on. */
PointSet suggest_nearby(const Board *board);

/* The likely answers to an opponent who can make an open four. A proof may not rely on them. */
PointSet suggest_three_defences(const Board *board);

enum { SHORTLIST_LENGTH = 13, SHORTFALL_GRAIN = 4 };

/* A position's most urgent moves, whatever a search has learned, packed so as to be kept. */
typedef struct {
    int16_t top; /* the urgency of the first */
    /* Each is a point, plus POINT_COUNT for each SHORTFALL_GRAIN below that; or POINT_NONE. */
    uint16_t moves[SHORTLIST_LENGTH];
} Shortlist;

typedef struct Suggester Suggester;

/* What a search has learned that bears on the order. */
typedef struct {
    Point first;    /* tried before the rest are even ranked; or POINT_NONE */
    bool mix_quiet; /* rank quiet points along with the others */
    /* Each is NULL, or is added to each point's urgency, in HISTORY_GRAIN parts. */
    const int16_t *history, *replies;
    /* NULL, or gives what more each of the points is to have, by point. */
    const int16_t *(*favour)(void *context, const PointSet *points);
    /* NULL, or with `mix_quiet` gives the moves to try next. Any that is no candidate is skipped.
     */
    Shortlist (*shortlist)(void *context, Suggester *suggester);
    void *context;
} Hints;

enum { HISTORY_BITS = 6, HISTORY_GRAIN = 1 << HISTORY_BITS };

typedef enum { STAGE_HINT, STAGE_URGENT, STAGE_REST, STAGE_DONE } Stage;

struct Suggester {
    const Board *board;
    const PolicyTable *policy_table;
    Hints hints;
    Stage stage;       /* the next to be opened */
    PointSet waiting;  /* candidates that no stage has taken yet */
    int32_t shortfall; /* how much less urgent the last suggestion is than the most urgent */
    /* Ranks are urgency * POINT_COUNT + point, so ties break by point. */
    int32_t top;
    int32_t count, sorted; /* of `ranked`; and of its last, which are the highest and rise */
    int32_t ranked[POINT_COUNT];
};

/* Whenever suggest_next is called, the board must stand as it does now. */
static inline void suggest_start(Suggester *suggester, const Board *board,
                                 const PolicyTable *policy_table, const PointSet *candidates,
                                 Hints hints) {
    suggester->board = board;
    suggester->policy_table = policy_table;
    suggester->hints = hints;
    suggester->stage = STAGE_HINT;
    suggester->waiting = *candidates;
    suggester->shortfall = 0;
    suggester->top = INT32_MIN;
    suggester->count = suggester->sorted = 0;
}

/* For the hint of that name to call, when it has none at hand. */
Shortlist suggest_shortlist(Suggester *suggester);

/* Yields each candidate once, then false. */
bool suggest_next(Suggester *suggester, Point *point);

static inline Point suggest_point_of(int32_t rank) {
    return (Point)((uint32_t)rank % POINT_COUNT);
}

/* Whether its next move, if any, lies beyond the shortlist. */
static inline bool suggest_is_past_shortlist(const Suggester *suggester) {
    return suggester->stage == STAGE_REST && suggester->count == 0 && suggester->hints.mix_quiet;
}

/* The move that it would yield next, if that is known without work; or POINT_NONE. */
static inline Point suggest_peek(const Suggester *suggester) {
    if (suggester->sorted == 0) return POINT_NONE;
    return suggest_point_of(suggester->ranked[suggester->count - 1]);
}

#endif
