/* numbering.h: whether the numbers written before moves agree with the order of the moves.
 *
 * People number each move or each turn of two, from 0 or 1, or from anywhere after a set-up. Any of
 * those will do, but only one in a game: else a move is missing, extra or out of order. */
#ifndef PENTAD_FORMATS_TEXT_NUMBERING_H
#define PENTAD_FORMATS_TEXT_NUMBERING_H

#include "rules/referee.h"

/* All zero for a move that has none. */
typedef struct {
    bool is_given;
    bool is_reply; /* written "3...", for the second move of its turn */
    int32_t value;
} MoveNumber;

/* All zero before the first number. */
typedef struct {
    MoveNumber first, last;
    int32_t first_ply, last_ply;
    uint32_t ruled_out; /* a bit for each way of counting */
} Numbering;

/* Reads the digits at `text`, and the dots after them. */
MoveNumber numbering_parse(const char *text);

/* Takes the number of the move that follows `ply` others. `set_up` is the position that the game
 * starts from, or NULL for the empty board. */
Status numbering_take(Numbering *numbering, MoveNumber number, int32_t ply, const Referee *set_up,
                      Error *error);

#endif
