/* tree_builder.h: a record's moves and tree, grown depth first as a file with variations is read.
 *
 * The first move played from the end of the game carries the game on; any other starts a variation.
 * A bad move in the game is an error. In a variation it only cuts that line short, and what follows
 * on the line is passed over. */
#ifndef PENTAD_FORMATS_TREE_BUILDER_H
#define PENTAD_FORMATS_TREE_BUILDER_H

#include "formats/record.h"

enum { NESTING_LIMIT = 5000 }; /* enough for a variation at every move of the longest game */

typedef struct {
    Referee position; /* not at the root, where the record's start may still change */
    NodeId node;
    bool is_aside, is_cut;
} Spot;

typedef struct {
    Spot now, before; /* after and before the line's last move */
    bool has_move;
} Branch;

/* All zero when new; it keeps its memory from game to game. */
typedef struct {
    const Source *source;
    Record *record;
    Branch branch;
    Buffer saved; /* a stack of Branch */
    int64_t cut_count;
    Error first_cut;
} Growth;

/* The record has been started, and has no moves. */
Status growth_start(Growth *growth, const Source *source, Record *record, Error *error);

/* Warns of the lines that were cut. */
void growth_finish(const Growth *growth);
void growth_free(Growth *growth);

const Referee *growth_position(const Growth *growth);

Status growth_play(Growth *growth, int32_t line, Point point, Error *error);

/* For a move that could not be read, as `error` says: fails in the game, and cuts a variation. */
Status growth_refuse(Growth *growth, int32_t line, Error *error);
void growth_cut(Growth *growth, int32_t line, const Error *cause);

/* Both go on the line's last move. */
Status growth_comment(Growth *growth, const char *text, Error *error);
void growth_mark(Growth *growth, Mark mark);

/* Remembers the place, and comes back to it. */
Status growth_push(Growth *growth, Error *error);
void growth_pop(Growth *growth);

static inline int32_t growth_depth(const Growth *growth) {
    return (int32_t)(growth->saved.used / sizeof(Branch));
}

/* Takes back the line's last move, which it must have, so that another may be given instead. */
void growth_step_back(Growth *growth);

#endif
