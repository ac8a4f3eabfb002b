/* position.h: the stones as a Gomocup manager sees them: by owner, not by colour.
 *
 * The manager may name the rules after it has placed stones, so a position knows nothing of
 * them, and becomes a game only when a move is wanted. */
#ifndef PENTAD_COMMANDS_GOMOCUP_POSITION_H
#define PENTAD_COMMANDS_GOMOCUP_POSITION_H

#include "base/error.h"
#include "pentad.h"

/* The values are those of the third field of a BOARD line. */
typedef enum { OWNER_BRAIN = 1, OWNER_OPPONENT = 2 } Owner;

typedef struct {
    PentadPoint point;
    Owner owner;
} OwnedStone;

typedef struct {
    int32_t size; /* 0 before the first START */
    int32_t count;
    OwnedStone stones[PENTAD_MAX_MOVES]; /* in the order given, captured ones included */
} Position;

/* Whether the point is free depends on captures, so that is left to position_to_game. */
Status position_add(Position *position, PentadPoint point, Owner owner, Error *error);

/* Removes the stone last put on the point. With captures, that must be the last move. */
Status position_take_back(Position *position, PentadPoint point, bool has_captures, Error *error);

/* Gives the brain the last stone, and every second one before it. */
void position_claim_last_move(Position *position);

/* Whose turn it is if the stones alternate; otherwise the brain's. */
Owner position_mover(const Position *position);

/* Makes a game in which `mover` is to move, for the caller to free. `opening` may be NULL. */
Status position_to_game(const Position *position, const char *rules, const char *opening,
                        Owner mover, PentadGame **game, Error *error);

#endif
