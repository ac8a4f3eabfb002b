/* weights.h: every term of the evaluation, with its weights.
 *
 * A term has a weight for the side to move ("own") and one for its opponent ("other"), in Pente
 * and again in Gomoku. Both count in favour of the player who has the feature. docs/strength.md
 * says how they were fitted. */
#ifndef PENTAD_EVAL_WEIGHTS_H
#define PENTAD_EVAL_WEIGHTS_H

#include <stdint.h>

enum { WEIGHT_GRAIN = 8 /* weights to a point of score */, MAX_WEIGHT = 16000 };

/* clang-format off */

/* X(term, key, what is counted, Pente own, Pente other, Gomoku own, Gomoku other).
 * The first rows follow LineShape. */
#define LINE_TERMS(X) \
    X(CLOSED_ONE,       "closed-one",       "way to make a closed one",     0, 0, 0, 0) \
    X(ONE,              "one",              "way to make an open one",      0, 0, 0, 0) \
    X(CLOSED_TWO,       "closed-two",       "way to make a closed two",     4, 3, 4, 3) \
    X(NARROW_TWO,       "narrow-two",       "way to make a narrow two",     8, 6, 8, 6) \
    X(TWO,              "two",              "way to make a two",            10, 8, 10, 8) \
    X(WIDE_TWO,         "wide-two",         "way to make a wide two",       12, 10, 12, 10) \
    X(CLOSED_THREE,     "closed-three",     "way to make a closed three",   40, 30, 40, 30) \
    X(NARROW_THREE,     "narrow-three",     "way to make a narrow three",   90, 60, 90, 60) \
    X(THREE,            "three",            "way to make a three",          120, 80, 120, 80) \
    X(FOUR,             "four",             "way to make a four",           200, 140, 200, 140) \
    X(OPEN_FOUR,        "open-four",        "way to make an open four",     600, 200, 600, 200) \
    X(THREE_POINT,      "three-point",      "point that makes just a three", 0, 0, 0, 0) \
    X(DOUBLE_THREE,     "double-three",     "point that makes two threes",  300, 100, 300, 100) \
    X(FOUR_POINT,       "four-point",       "point that makes just a four", 0, 0, 0, 0) \
    X(FOUR_THREE,       "four-three",       "point that makes a four and more", 300, 100, 300, 100) \
    X(ANY_THREE,        "any-three",        "first way to make a three",    0, 0, 0, 0) \
    X(ANY_DOUBLE_THREE, "any-double-three", "first double-three point",     0, 0, 0, 0) \
    X(ANY_FOUR,         "any-four",         "first way to make a four",     0, 0, 0, 0) \
    X(ANY_FOUR_THREE,   "any-four-three",   "first four-and-more point",    0, 0, 0, 0) \
    X(ANY_OPEN_FOUR,    "any-open-four",    "first way to make an open four", 0, 0, 0, 0) \
    X(TURN,             "turn",             "turn to move",                 200, 0, 200, 0)

/* As LINE_TERMS, without Gomoku. The first rows follow Risk. */
#define CAPTURE_TERMS(X) \
    X(PAIR,             "pair",             "way to make an open pair",     0, 0) \
    X(EXPOSED,          "exposed",          "way to expose a pair",         0, 0) \
    X(THREAT,           "threat",           "way to threaten a capture",    80, 50) \
    X(CAPTURE,          "capture",          "way to capture",               600, 200) \
    X(FORK,             "fork",             "point with a capture threat and more", 100, 50) \
    X(ANY_FORK,         "any-fork",         "first such point",             0, 0) \
    X(ANY_CAPTURE,      "any-capture",      "first way to capture",         0, 0) \
    X(STONE,            "stone",            "stone taken",                  400, 400) \
    X(THREE_TO_GO,      "three-to-go",      "count three pairs from the goal", 100, 100) \
    X(TWO_TO_GO,        "two-to-go",        "count two pairs from the goal", 400, 400) \
    X(ONE_TO_GO,        "one-to-go",        "count one pair from the goal", 1200, 1200) \
    X(LATE_CAPTURE,     "late-capture",     "way to capture, two pairs from the goal", 300, 100) \
    X(LATE_THREAT,      "late-threat",      "capture threat, two pairs from the goal", 50, 30) \
    X(LAST_THREAT,      "last-threat",      "capture threat, one pair from the goal", 200, 100)

/* clang-format on */

#define TERM_ID(term, ...) TERM_##term,
typedef enum { LINE_TERMS(TERM_ID) CAPTURE_TERMS(TERM_ID) TERM_COUNT } Term;
#undef TERM_ID

typedef enum { FAMILY_PENTE, FAMILY_GOMOKU, FAMILY_COUNT } Family;
typedef enum { SIDE_OWN, SIDE_OTHER, SIDE_COUNT } Side;

typedef struct {
    int16_t of[SIDE_COUNT][TERM_COUNT];
} Weights;

#endif
