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
} TreePosition;

typedef struct {
    TreePosition now, before; /* after and before the line's last move */
    bool has_move;
} TreeCursor;

/* All zero when new; it keeps its memory from game to game. */
typedef struct {
    const Source *source;
    Record *record;
    TreeCursor cursor;
    Buffer saved; /* a stack of TreeCursor */
    int64_t cut_count;
    Error first_cut;
} TreeBuilder;

/* The record has been started, and has no moves. */
Status tree_builder_start(TreeBuilder *builder, const Source *source, Record *record, Error *error);

/* Warns of the lines that were cut. */
void tree_builder_finish(const TreeBuilder *builder);
void tree_builder_free(TreeBuilder *builder);

const Referee *tree_builder_position(const TreeBuilder *builder);

Status tree_builder_play(TreeBuilder *builder, int32_t line, Point point, Error *error);

/* For a move that could not be read, as `error` says: fails in the game, and cuts a variation. */
Status tree_builder_refuse(TreeBuilder *builder, int32_t line, Error *error);
void tree_builder_cut(TreeBuilder *builder, int32_t line, const Error *cause);

/* Both go on the line's last move. */
Status tree_builder_comment(TreeBuilder *builder, const char *text, Error *error);
void tree_builder_mark(TreeBuilder *builder, Mark mark);

/* Remembers the place, and comes back to it. */
Status tree_builder_push(TreeBuilder *builder, Error *error);
void tree_builder_pop(TreeBuilder *builder);

static inline int32_t tree_builder_depth(const TreeBuilder *builder) {
    return (int32_t)(builder->saved.used / sizeof(TreeCursor));
}

/* Takes back the line's last move, which it must have, so that another may be given instead. */
void tree_builder_step_back(TreeBuilder *builder);

#endif
