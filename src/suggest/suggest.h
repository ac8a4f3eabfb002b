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
    Point first;            /* tried before the rest are even ranked; or POINT_NONE */
    const int16_t *history; /* added to each point's urgency, in HISTORY_GRAIN parts; or NULL */
    bool mix_quiet;         /* rank quiet points along with the others */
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
    int32_t top, count;
    int32_t ranked[POINT_COUNT]; /* urgency * POINT_COUNT + point, so ties break by point */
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
    suggester->count = 0;
}

/* Yields each candidate once, then false. */
bool suggest_next(Suggester *suggester, Point *point);

#endif
