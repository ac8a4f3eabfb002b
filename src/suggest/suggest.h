/* suggest.h: which moves deserve a look, and in what order.
 *
 * A Suggester does its work in stages, since most nodes never ask for a second move: first the
 * hinted move, then the points with a priority level, then the quiet ones. */
#ifndef PENTAD_SUGGEST_SUGGEST_H
#define PENTAD_SUGGEST_SUGGEST_H

#include "suggest/policy.h"

/* The legal points near the stones. Never empty while the game goes on. */
PointSet suggest_nearby(const Board *board);

/* The likely answers to an opponent who can make an open four. A proof may not rely on them. */
PointSet suggest_three_defences(const Board *board);

/* What a search has learned that bears on the order. */
typedef struct {
    Point first;    /* tried before the rest are even ranked; or POINT_NONE */
    bool mix_quiet; /* rank quiet points along with the others */
    /* Each is NULL, or is added to each point's urgency, in HISTORY_GRAIN parts. */
    const int16_t *history, *replies;
    /* NULL, or gives what more each of the points is to have, by point. */
    const int16_t *(*favour)(void *context, const PointSet *points);
    void *context;
} Hints;

enum { HISTORY_BITS = 6, HISTORY_GRAIN = 1 << HISTORY_BITS };

typedef enum { STAGE_HINT, STAGE_URGENT, STAGE_QUIET, STAGE_DONE } Stage;

typedef struct {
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
} Suggester;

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

/* Yields each candidate once, then false. */
bool suggest_next(Suggester *suggester, Point *point);

/* The move that it would yield next, if that is known without work; or POINT_NONE. */
static inline Point suggest_peek(const Suggester *suggester) {
    if (suggester->sorted == 0) return POINT_NONE;
    return (Point)((uint32_t)suggester->ranked[suggester->count - 1] % POINT_COUNT);
}

#endif
