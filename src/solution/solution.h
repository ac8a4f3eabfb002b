/* solution.h: a solved opening, as the moves of its proof that are hard to find.
 *
 * A solution is read where it lies, so one that is built in costs nothing until it is asked.
 * docs/solutions.md defines the format. */
#ifndef PENTAD_SOLUTION_SOLUTION_H
#define PENTAD_SOLUTION_SOLUTION_H

#include "proof/steps.h"
#include "rules/game.h"

enum { SOLUTION_VERSION = 1, MAX_SOLUTION_MOVES = 40, SOLUTION_NAME_SIZE = 16 };

/* The file is all words of four bytes. These are their places in the header. */
enum {
    SOLUTION_WORD = 4,
    SOLUTION_AT_VERSION = 2,
    SOLUTION_AT_CHECKSUM,
    SOLUTION_AT_LENGTH,
    SOLUTION_AT_VARIANT,
    SOLUTION_AT_OPENING = SOLUTION_AT_VARIANT + SOLUTION_NAME_SIZE / SOLUTION_WORD,
    SOLUTION_AT_SIZE = SOLUTION_AT_OPENING + SOLUTION_NAME_SIZE / SOLUTION_WORD,
    SOLUTION_AT_FIRST_STEP,
    SOLUTION_AT_MOVE_COUNT,
    SOLUTION_AT_MOVES,
};

/* The widths of the fields in a word. */
enum {
    SOLUTION_POINT_BITS = 9,
    SOLUTION_COUNT_BITS = 9,
    SOLUTION_DEPTH_BITS = 9,
    SOLUTION_SYMMETRY_BITS = 3,
    SOLUTION_PLACE_BITS = 20,
};

enum { MAX_SOLUTION_BYTES = SOLUTION_WORD << SOLUTION_PLACE_BITS };

extern const char solution_magic[];

/* The moves up to the winner's first. The solution answers replies to the last of them. */
typedef struct {
    Rules rules;
    int32_t count;
    Point moves[MAX_SOLUTION_MOVES];
} SolutionStart;

Referee solution_position_at(const SolutionStart *start, int32_t ply);

typedef struct {
    const uint8_t *bytes;
    SolutionStart start;
    StepId first; /* its number is its place among the words, here and below */
} Solution;

/* Checks every word. The bytes must outlast the solution. */
Status solution_open(Solution *solution, const uint8_t *bytes, size_t size, Error *error);

/* Checks only the header. */
Status solution_open_trusted(Solution *solution, const uint8_t *bytes, size_t size, Error *error);

/* The bytes of the one for this variant and size; NULL if there is none. */
const uint8_t *solution_built_in(Rules rules, size_t *size);

uint32_t solution_word(const uint8_t *bytes, size_t place);

/* Of all the words after its own place. */
uint32_t solution_checksum(const uint8_t *bytes, size_t size);

/* A step as the proof had it, but for the answers that are easy to find: those are NO_STEP, or are
 * left out if the step has no `otherwise`. Its size is rounded down to a power of 2. */
Step solution_step(const Solution *solution, StepId id, Reply replies[POINT_COUNT]);

size_t solution_step_words(const Solution *solution, StepId id);

/* ---- lookup.c ---- */

enum { MAX_SOLUTION_LINE = 100 };

typedef struct {
    Player winner;  /* PLAYER_NONE if the solution does not say */
    int32_t plies;  /* the win takes no longer */
    int32_t length; /* of the line; 0 if the next move is left to a search */
    Point line[MAX_SOLUTION_LINE];
    StepId step; /* the winner's, whose move is the next or was the last; or NO_STEP */
} SolutionFact;

/* Finds the game's position, however it is turned and whatever the order of its moves. */
SolutionFact solution_look_up(const Solution *solution, const PentadGame *game);

/* Opens the built-in solution for the game, if there is one, and looks there. */
SolutionFact solution_look_up_built_in(Solution *solution, const PentadGame *game);

#endif
