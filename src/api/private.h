/* private.h: what the files behind pentad.h share, and what `lab` may see of them. */
#ifndef PENTAD_API_PRIVATE_H
#define PENTAD_API_PRIVATE_H

#include "pentad.h"
#include "rules/referee.h"

struct PentadGame {
    Referee start, now;
    PentadState state; /* the public view of `now` */
    PentadPoint moves[MAX_MOVES];
};

static inline PentadPoint api_point(Point point) {
    return (PentadPoint){point_x(point), point_y(point)};
}

static inline PentadPlayer api_player(Player player) {
    return player == PLAYER_NONE ? PENTAD_NOBODY : (PentadPlayer)(player + 1);
}

/* Valid until the engine is next changed or freed. */
const struct Settings *api_settings(const PentadEngine *engine);

/* The threads that its next search will run on, which a time limit may make fewer than were set. */
int32_t api_threads(const PentadEngine *engine, Rules rules);

/* A caller may pass NULL for its error. The stand-in lasts until the end of the enclosing block. */
#define ERROR_OR_SPARE(error) ((error) != NULL ? (error) : &(Error){0})

#endif
