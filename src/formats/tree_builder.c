#include "formats/tree_builder.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

Status tree_builder_start(TreeBuilder *builder, const Source *source, Record *record,
                          Error *error) {
    *builder = (TreeBuilder){.source = source, .record = record, .saved = builder->saved};
    builder->saved.used = 0;
    NodeId root = NODE_NONE;
    return tree_add(&record->tree, &root, POINT_NONE, error);
}

void tree_builder_finish(const TreeBuilder *builder) {
    const Error *first = &builder->first_cut;
    if (builder->cut_count == 1)
        source_warn(builder->source, first->line, "cutting a variation short at %s",
                    first->message);
    else if (builder->cut_count > 1)
        source_warn(builder->source, first->line,
                    "cutting %" PRId64 " variations short, the first at %s", builder->cut_count,
                    first->message);
}

void tree_builder_free(TreeBuilder *builder) {
    buffer_free(&builder->saved);
}

const Referee *tree_builder_position(const TreeBuilder *builder) {
    const TreePosition *now = &builder->cursor.now;
    return now->node == NODE_ROOT ? &builder->record->game.start : &now->position;
}

static bool is_at_end_of_game(const TreeBuilder *builder) {
    const TreePosition *now = &builder->cursor.now;
    return !now->is_aside && tree_node(&builder->record->tree, now->node)->child == NODE_NONE;
}

static Status number_fault(const TreeBuilder *builder, int32_t line, const Error *cause,
                           Error *error) {
    const Status status = cause->cause;
    error_format(error, status, "move %d: %s", tree_builder_position(builder)->ply + 1,
                 cause->message);
    error->line = line;
    return status;
}

void tree_builder_cut(TreeBuilder *builder, int32_t line, const Error *cause) {
    if (!builder->cursor.now.is_cut && builder->cut_count++ == 0)
        (void)number_fault(builder, line, cause, &builder->first_cut);
    builder->cursor.now.is_cut = true;
}

/* A variation may offer another move for one that was refused. */
static void begin_move(TreeCursor *cursor) {
    cursor->before = cursor->now;
    cursor->has_move = true;
}

Status tree_builder_refuse(TreeBuilder *builder, int32_t line, Error *error) {
    if (is_at_end_of_game(builder) && !builder->cursor.now.is_cut)
        return number_fault(builder, line, error, error);
    begin_move(&builder->cursor);
    tree_builder_cut(builder, line, error);
    return STATUS_OK;
}

Status tree_builder_play(TreeBuilder *builder, int32_t line, Point point, Error *error) {
    Record *record = builder->record;
    TreePosition *now = &builder->cursor.now;
    begin_move(&builder->cursor);
    if (now->is_cut) return STATUS_OK;
    if (is_at_end_of_game(builder)) {
        now->is_cut = referee_is_over(&record->game.now);
        const Status status = record_play_point(record, builder->source, line, point, error);
        error->line = line;
        if (status != STATUS_OK || now->is_cut) return status;
        now->position = record->game.now;
    } else {
        if (now->node == NODE_ROOT) now->position = record->game.start;
        if (referee_try(&now->position, point, error) != STATUS_OK)
            return tree_builder_refuse(builder, line, error);
        now->is_aside = true;
    }
    return tree_add(&record->tree, &now->node, point, error);
}

Status tree_builder_comment(TreeBuilder *builder, const char *text, Error *error) {
    const TreePosition *now = &builder->cursor.now;
    return now->is_cut ? STATUS_OK
                       : tree_add_comment(&builder->record->tree, now->node, text, error);
}

void tree_builder_mark(TreeBuilder *builder, Mark mark) {
    const TreePosition *now = &builder->cursor.now;
    if (!now->is_cut && builder->cursor.has_move)
        tree_node(&builder->record->tree, now->node)->mark = mark;
}

Status tree_builder_push(TreeBuilder *builder, Error *error) {
    if (tree_builder_depth(builder) == NESTING_LIMIT)
        return error_set(error, STATUS_LIMIT, "variations may nest at most %d deep", NESTING_LIMIT);
    return buffer_add(&builder->saved, &builder->cursor, sizeof builder->cursor, error);
}

void tree_builder_pop(TreeBuilder *builder) {
    assert(tree_builder_depth(builder) > 0);
    builder->saved.used -= sizeof builder->cursor;
    memcpy(&builder->cursor, builder->saved.bytes + builder->saved.used, sizeof builder->cursor);
}

void tree_builder_step_back(TreeBuilder *builder) {
    assert(builder->cursor.has_move);
    builder->cursor.now = builder->cursor.before;
    builder->cursor.has_move = false;
}
