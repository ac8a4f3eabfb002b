#include "formats/tree_builder.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

Status growth_start(Growth *growth, const Source *source, Record *record, Error *error) {
    *growth = (Growth){.source = source, .record = record, .saved = growth->saved};
    growth->saved.used = 0;
    NodeId root = NODE_NONE;
    return tree_add(&record->tree, &root, POINT_NONE, error);
}

void growth_finish(const Growth *growth) {
    const Error *first = &growth->first_cut;
    if (growth->cut_count == 1)
        source_warn(growth->source, first->line, "cutting a variation short at %s", first->message);
    else if (growth->cut_count > 1)
        source_warn(growth->source, first->line,
                    "cutting %" PRId64 " variations short, the first at %s", growth->cut_count,
                    first->message);
}

void growth_free(Growth *growth) {
    buffer_free(&growth->saved);
}

const Referee *growth_position(const Growth *growth) {
    const Spot *now = &growth->branch.now;
    return now->node == NODE_ROOT ? &growth->record->start : &now->position;
}

static bool is_at_end_of_game(const Growth *growth) {
    const Spot *now = &growth->branch.now;
    return !now->is_aside && tree_node(&growth->record->tree, now->node)->child == NODE_NONE;
}

static Status number_fault(const Growth *growth, int32_t line, const Error *cause, Error *error) {
    const Status status = cause->cause;
    error_format(error, status, "move %d: %s", growth_position(growth)->ply + 1, cause->message);
    error->line = line;
    return status;
}

void growth_cut(Growth *growth, int32_t line, const Error *cause) {
    if (!growth->branch.now.is_cut && growth->cut_count++ == 0)
        (void)number_fault(growth, line, cause, &growth->first_cut);
    growth->branch.now.is_cut = true;
}

/* A variation may offer another move for one that was refused. */
static void begin_move(Branch *branch) {
    branch->before = branch->now;
    branch->has_move = true;
}

Status growth_refuse(Growth *growth, int32_t line, Error *error) {
    if (is_at_end_of_game(growth) && !growth->branch.now.is_cut)
        return number_fault(growth, line, error, error);
    begin_move(&growth->branch);
    growth_cut(growth, line, error);
    return STATUS_OK;
}

Status growth_play(Growth *growth, int32_t line, Point point, Error *error) {
    Record *record = growth->record;
    Spot *now = &growth->branch.now;
    begin_move(&growth->branch);
    if (now->is_cut) return STATUS_OK;
    if (is_at_end_of_game(growth)) {
        now->is_cut = referee_is_over(&record->now);
        const Status status = record_play_point(record, growth->source, line, point, error);
        error->line = line;
        if (status != STATUS_OK || now->is_cut) return status;
        now->position = record->now;
    } else {
        if (now->node == NODE_ROOT) now->position = record->start;
        if (referee_try(&now->position, point, error) != STATUS_OK)
            return growth_refuse(growth, line, error);
        now->is_aside = true;
    }
    return tree_add(&record->tree, &now->node, point, error);
}

Status growth_comment(Growth *growth, const char *text, Error *error) {
    const Spot *now = &growth->branch.now;
    return now->is_cut ? STATUS_OK
                       : tree_add_comment(&growth->record->tree, now->node, text, error);
}

void growth_mark(Growth *growth, Mark mark) {
    const Spot *now = &growth->branch.now;
    if (!now->is_cut && growth->branch.has_move)
        tree_node(&growth->record->tree, now->node)->mark = mark;
}

Status growth_push(Growth *growth, Error *error) {
    if (growth_depth(growth) == NESTING_LIMIT)
        return error_set(error, STATUS_LIMIT, "variations may nest at most %d deep", NESTING_LIMIT);
    return buffer_add(&growth->saved, &growth->branch, sizeof growth->branch, error);
}

void growth_pop(Growth *growth) {
    assert(growth_depth(growth) > 0);
    growth->saved.used -= sizeof growth->branch;
    memcpy(&growth->branch, growth->saved.bytes + growth->saved.used, sizeof growth->branch);
}

void growth_step_back(Growth *growth) {
    assert(growth->branch.has_move);
    growth->branch.now = growth->branch.before;
    growth->branch.has_move = false;
}
