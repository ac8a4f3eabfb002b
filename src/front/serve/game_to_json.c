/* game_to_json.c: a record as the page takes it. */
#include "formats/tags.h"
#include "front/bridge.h"
#include "front/serve/game_json.h"
#include "front/serve/point_json.h"

static json_t *setup_json(const PentadGame *start) {
    const PentadState *state = pentad_game_state(start);
    json_t *stones[] = {json_array(), json_array()};
    for (int32_t i = 0; i < state->size * state->size; i++) {
        const PentadPoint point = {i % state->size, i / state->size};
        const PentadPlayer owner = pentad_game_stone(start, point);
        if (owner != PENTAD_NOBODY)
            stones[owner - 1] = json_with_item(stones[owner - 1], point_json(start, point));
    }
    json_t *object = json_pack("{si s[ii]}", "to_move", (int)state->to_move, "captured",
                               state->captured[0], state->captured[1]);
    return json_with_field(object, "stones",
                           json_with_item(json_with_item(json_array(), stones[0]), stones[1]));
}

static json_t *move_json(const PentadGame *start, int32_t ply, Point move) {
    return json_with_field(json_pack("{si}", "ply", ply), "move",
                           point_json(start, (PentadPoint){point_x(move), point_y(move)}));
}

static json_t *with_children(json_t *list, const PentadGame *start, const Tree *tree, NodeId parent,
                             int32_t ply) {
    for (NodeId id = tree_node(tree, parent)->child; id != NODE_NONE;
         id = tree_node(tree, id)->sibling) {
        const TreeNode *node = tree_node(tree, id);
        const char *comment = tree_comment(tree, id);
        json_t *item = move_json(start, ply, node->move);
        if (node->mark != MARK_NONE) item = json_with_field(item, "mark", json_integer(node->mark));
        if (*comment != '\0') item = json_with_field(item, "comment", json_string(comment));
        list = with_children(json_with_item(list, item), start, tree, id, ply + 1);
    }
    return list;
}

static json_t *tree_json(const Record *record, const PentadGame *start) {
    json_t *list = json_array();
    if (tree_size(&record->tree) > 0)
        return with_children(list, start, &record->tree, NODE_ROOT, 1);
    for (int32_t i = 0; i < record->now.ply; i++)
        list = json_with_item(list, move_json(start, i + 1, record->moves[i]));
    return list;
}

static json_t *tags_json(const Record *record) {
    json_t *object = json_object();
    Tag tag;
    for (size_t cursor = 0; tags_next(record, &cursor, &tag);)
        object = json_with_field(object, tag.name, json_string(tag.value));
    return object;
}

json_t *game_to_json(const Record *record) {
    PentadGame *start = bridge_game(record, 0, NULL);
    if (start == NULL) return NULL;
    const PentadState *state = pentad_game_state(start);
    const Details *details = &record->details;
    json_t *object =
        json_pack("{ss si ss s[ss] s[ii] ss ss ss ss}", "rules", state->rules, "size", state->size,
                  "opening", state->opening, "names", details->names[PLAYER_1],
                  details->names[PLAYER_2], "ratings", details->ratings[PLAYER_1],
                  details->ratings[PLAYER_2], "date", date_text(details->date).text, "id",
                  record->id, "result", result_name(record_outcome(record)), "comment",
                  tree_size(&record->tree) > 0 ? tree_comment(&record->tree, NODE_ROOT) : "");
    object = json_with_field(object, "setup", record->is_set_up ? setup_json(start) : json_null());
    object = json_with_field(object, "tags", tags_json(record));
    object = json_with_field(object, "tree", tree_json(record, start));
    pentad_game_free(start);
    return object;
}
