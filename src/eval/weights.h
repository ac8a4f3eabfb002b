/* weights.h: every term of the linear evaluation, with its weights.
 *
 * A term has a weight for the side to move ("own") and one for its opponent ("other"), in Pente
 * and again in Gomoku. Both count in favour of the player who has the feature. docs/learning.md
 * says how they were fitted. */
#ifndef PENTAD_EVAL_WEIGHTS_H
#define PENTAD_EVAL_WEIGHTS_H

#include "board/shape.h"

enum { WEIGHT_GRAIN = 8 /* weights to a point of score */, MAX_WEIGHT = 16000 };

/* clang-format off */

/* X(term, key, what is counted, Pente own, Pente other, Gomoku own, Gomoku other).
 * The first rows follow LineShape. */
#define LINE_TERMS(X) \
    X(CLOSED_ONE,       "closed-one",       "way to make a closed one",     1, 1, 0, 0) \
    X(ONE,              "one",              "way to make an open one",      -1, -2, 0, -1) \
    X(CLOSED_TWO,       "closed-two",       "way to make a closed two",     31, 18, 16, 13) \
    X(NARROW_TWO,       "narrow-two",       "way to make a narrow two",     19, 12, 15, 12) \
    X(TWO,              "two",              "way to make a two",            67, 74, 39, 28) \
    X(WIDE_TWO,         "wide-two",         "way to make a wide two",       62, 54, 12, 12) \
    X(CLOSED_THREE,     "closed-three",     "way to make a closed three",   145, 129, 108, 101) \
    X(NARROW_THREE,     "narrow-three",     "way to make a narrow three",   91, 81, 258, -83) \
    X(THREE,            "three",            "way to make a three",          112, 29, 397, 24) \
    X(FOUR,             "four",             "way to make a four",           696, 351, 619, 523) \
    X(OPEN_FOUR,        "open-four",        "way to make an open four",     -513, 910, 0, 774) \
    X(THREE_POINT,      "three-point",      "point that makes just a three", 172, 186, -149, 166) \
    X(DOUBLE_THREE,     "double-three",     "point that makes two threes",  -101, 207, -107, 147) \
    X(FOUR_POINT,       "four-point",       "point that makes just a four", 56, 358, -150, -34) \
    X(FOUR_THREE,       "four-three",       "point that makes a four and more", -94, 63, 768, 571) \
    X(ANY_THREE,        "any-three",        "first way to make a three",    892, 957, 446, 446) \
    X(ANY_DOUBLE_THREE, "any-double-three", "first double-three point",     332, 171, 48, 193) \
    X(ANY_FOUR,         "any-four",         "first way to make a four",     -115, -292, 180, -453) \
    X(ANY_FOUR_THREE,   "any-four-three",   "first four-and-more point",    973, 739, 776, 528) \
    X(ANY_OPEN_FOUR,    "any-open-four",    "first way to make an open four", -738, 926, 0, 443) \
    X(TURN,             "turn",             "turn to move",                 -68, 68, 103, -103)

/* As LINE_TERMS, without Gomoku. The first rows follow Risk. */
#define CAPTURE_TERMS(X) \
    X(PAIR,             "pair",             "way to make an open pair",     -166, -165) \
    X(EXPOSED,          "exposed",          "way to expose a pair",         -112, -93) \
    X(THREAT,           "threat",           "way to threaten a capture",    433, 314) \
    X(CAPTURE,          "capture",          "way to capture",               1638, 1326) \
    X(FORK,             "fork",             "point with a capture threat and more", 77, 24) \
    X(ANY_FORK,         "any-fork",         "first such point",             254, 2) \
    X(ANY_CAPTURE,      "any-capture",      "first way to capture",         360, 145) \
    X(STONE,            "stone",            "stone taken",                  555, 563) \
    X(THREE_TO_GO,      "three-to-go",      "count three pairs from the goal", -157, -218) \
    X(TWO_TO_GO,        "two-to-go",        "count two pairs from the goal", 201, 179) \
    X(ONE_TO_GO,        "one-to-go",        "count one pair from the goal", 1944, 2065) \
    X(LATE_CAPTURE,     "late-capture",     "way to capture, two pairs from the goal", 474, 559) \
    X(LATE_THREAT,      "late-threat",      "capture threat, two pairs from the goal", 135, 91) \
    X(LAST_THREAT,      "last-threat",      "capture threat, one pair from the goal", 466, 349)

/* clang-format on */

#define TERM_ID(term, ...) TERM_##term,
typedef enum { LINE_TERMS(TERM_ID) CAPTURE_TERMS(TERM_ID) TERM_COUNT } Term;
#undef TERM_ID

typedef enum { FAMILY_PENTE, FAMILY_GOMOKU, FAMILY_COUNT } Family;

static inline Family family_of(VariantId id) {
    return variant_get(id)->longest_capture > 0 ? FAMILY_PENTE : FAMILY_GOMOKU;
}

typedef struct {
    int16_t of[ROLE_COUNT][TERM_COUNT];
} Weights;

#endif
