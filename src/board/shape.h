/* shape.h: what a stone on an empty point would do along one line. */
#ifndef PENTAD_BOARD_SHAPE_H
#define PENTAD_BOARD_SHAPE_H

#include <stdbool.h>

#include "board/strip.h"
#include "rules/rules.h"

/* The line that the new stone would be part of. Each is named by what one more stone makes. */
typedef enum {
    SHAPE_DEAD,         /* no room for a five */
    SHAPE_CLOSED_ONE,   /* a closed two */
    SHAPE_ONE,          /* a two */
    SHAPE_CLOSED_TWO,   /* a closed three */
    SHAPE_NARROW_TWO,   /* a three, on one or two points */
    SHAPE_TWO,          /* a three, on three points */
    SHAPE_WIDE_TWO,     /* a three, on four points or more */
    SHAPE_CLOSED_THREE, /* a four */
    SHAPE_NARROW_THREE, /* an open four, on one point: a broken three, or one short of room */
    SHAPE_THREE,        /* an open four, on two points */
    SHAPE_FOUR,         /* a five */
    SHAPE_OPEN_FOUR,    /* a five, wherever one opposing stone is put */
    SHAPE_FOUL,         /* Renju: an overline, or two fours on the one line */
    SHAPE_FIVE,
} LineShape;
enum { LINE_SHAPE_COUNT = SHAPE_FIVE + 1 };

/* How the run that the new stone joins stands towards capture. */
typedef enum {
    RISK_NONE,
    RISK_PAIR,    /* it has a capturable length and two empty ends */
    RISK_EXPOSED, /* the opponent can capture it next move */
    RISK_POOF,    /* it vanishes at once */
} Risk;

typedef struct {
    uint8_t line;     /* a LineShape */
    uint8_t risk;     /* a Risk */
    uint8_t captures; /* stones taken */
    bool threatens;   /* it changes what a later move of its owner removes from this line */
} Shape;

/* Whose a shape is, as one player sees it. */
typedef enum { ROLE_OWN, ROLE_OTHER, ROLE_COUNT } Role;

/* Learned weights are kept by kind: a shape, with its captures counted as none, one or two. */
enum { RISK_COUNT = RISK_POOF + 1, SHAPE_KINDS = LINE_SHAPE_COUNT * RISK_COUNT * 2 * 3 };

static inline int32_t shape_kind(Shape shape) {
    const int32_t captures = (shape.captures + LONGEST_CAPTURE - 1) / LONGEST_CAPTURE;
    return shape.line +
           LINE_SHAPE_COUNT * (shape.threatens + 2 * (shape.risk + RISK_COUNT * captures));
}

static inline Shape shape_of_kind(int32_t kind) {
    const int32_t rest = kind / LINE_SHAPE_COUNT;
    return (Shape){.line = (uint8_t)(kind % LINE_SHAPE_COUNT),
                   .risk = (uint8_t)(rest / 2 % RISK_COUNT),
                   .captures = (uint8_t)(rest / 2 / RISK_COUNT * SHORTEST_CAPTURE),
                   .threatens = rest % 2 != 0};
}

/* The opposing stones that a stone at `from` takes, forwards (sign 1) or backwards (-1). */
static inline int32_t shape_captures(const Variant *variant, Window window, int32_t from,
                                     int32_t sign, Player player) {
    const int32_t length = window_run(window, from, sign, cell_of(player_other(player)));
    const bool flanked = window_cell(window, from + sign * (length + 1)) == cell_of(player);
    return flanked && length >= SHORTEST_CAPTURE && length <= variant->longest_capture ? length : 0;
}

/* The risk to the run that holds, or would hold, the player's stone at `from`. */
static inline Risk shape_risk(const Variant *variant, Window window, int32_t from, Player player) {
    const int32_t behind = window_run(window, from, -1, cell_of(player));
    const int32_t ahead = window_run(window, from, 1, cell_of(player));
    const int32_t length = behind + 1 + ahead;
    const Cell first = window_cell(window, from - behind - 1);
    const Cell last = window_cell(window, from + ahead + 1);
    if (length < SHORTEST_CAPTURE || length > variant->longest_capture) return RISK_NONE;
    if (first == CELL_EDGE || last == CELL_EDGE) return RISK_NONE;
    if (first != last) return RISK_EXPOSED;
    if (first == CELL_EMPTY) return RISK_PAIR;
    return variant->poofs ? RISK_POOF : RISK_NONE;
}

#endif
