#include "service/board_json.h"

#include <string.h>

#include "cli/bridge.h"
#include "formats/colour.h"
#include "output/position_json.h"
#include "service/foul.h"
#include "service/point_json.h"

Status board_report(PositionReport *report, const PentadGame *game, Error *error) {
    if (position_report_start(report, game, (Origin){.id = ""}, error) == STATUS_OK)
        return STATUS_OK;
    return error->cause;
}

json_t *board_report_json(const PositionReport *report) {
    json_t *object = position_json(report);
    (void)json_object_del(object, "game"); /* its number in a file */
    return object;
}

static json_t *columns_json(const PentadGame *game) {
    char columns[PENTAD_MAX_SIZE + 1] = "";
    char name[PENTAD_NAME_SIZE];
    for (int32_t x = 0; x < pentad_game_state(game)->size; x++)
        columns[x] = pentad_point_name(game, (PentadPoint){x, 0}, name)[0];
    return json_string(columns);
}

static json_t *colours_json(Rules rules) {
    const bool is_white_first = colour_player(COLOUR_WHITE, rules) == PLAYER_1;
    return json_pack("[ss]", is_white_first ? "white" : "black",
                     is_white_first ? "black" : "white");
}

static json_t *foul_json(const Scene *scene, PentadPoint point) {
    return json_string(foul_name(&scene->record.now, point_at(point.x, point.y)));
}

static json_t *with_fouls(json_t *object, const Scene *scene, const PositionReport *report) {
    json_t *points = json_array();
    json_t *kinds = json_array();
    for (int32_t i = 0; i < report->forbidden_count; i++) {
        if (pentad_game_ban(scene->game, report->forbidden[i]) != PENTAD_BAN_FOUL) continue;
        points = json_with_item(points, point_json(scene->game, report->forbidden[i]));
        kinds = json_with_item(kinds, foul_json(scene, report->forbidden[i]));
    }
    const PentadState *state = pentad_game_state(scene->game);
    const bool has_fouled = state->ending == PENTAD_END_FOUL && state->ply > 0;
    object = json_with_field(json_with_field(object, "fouls", points), "foul_kinds", kinds);
    return json_with_field(
        object, "foul", has_fouled ? foul_json(scene, state->moves[state->ply - 1]) : json_null());
}

/* The stones that stand at the last choice of colour; -1 without a swap opening. */
static int32_t last_swap_ply(const PentadState *state) {
    if (strcmp(state->opening, "swap2") == 0) return 5;
    return strcmp(state->opening, "swap") == 0 ? 4 : -1;
}

bool position_is_in_swap(const PentadState *state) {
    return state->ply <= last_swap_ply(state);
}

static json_t *swap_turn_json(const PentadState *state) {
    if (!position_is_in_swap(state)) return json_null();
    const int32_t last = last_swap_ply(state);
    const bool is_swap2 = last == 5;
    const int32_t laid = is_swap2 ? 3 : last; /* by the opener */
    const int32_t ply = state->ply;
    return json_pack("{sb si sb}", "opener", ply < laid || (ply == last && is_swap2), "place",
                     (ply < laid ? laid : last) - ply, "choose", ply == laid || ply == last);
}

static bool is_same_point(PentadPoint a, PentadPoint b) {
    return a.x == b.x && a.y == b.y;
}

/* In Poof-Pente the stone just played may be among them. */
static json_t *taken_json(const PentadGame *before, const PentadGame *game, PentadPoint move) {
    const int32_t size = pentad_game_state(game)->size;
    json_t *taken = json_array();
    for (int32_t i = 0; i < size * size; i++) {
        const PentadPoint point = {i % size, i / size};
        const PentadPlayer owner = is_same_point(point, move) ? pentad_game_state(before)->to_move
                                                              : pentad_game_stone(before, point);
        if (owner == PENTAD_NOBODY || pentad_game_stone(game, point) != PENTAD_NOBODY) continue;
        taken = json_with_item(taken, json_with_field(json_pack("{si}", "player", (int)owner),
                                                      "point", point_json(game, point)));
    }
    return taken;
}

static bool makes_five(const PentadThreat *threat, PentadPoint move) {
    if (threat->kind != PENTAD_THREAT_FOUR && threat->kind != PENTAD_THREAT_OPEN_FOUR) return false;
    for (int32_t i = 0; i < threat->point_count; i++)
        if (is_same_point(threat->points[i], move)) return true;
    return false;
}

static json_t *five_json(const PositionReport *before, const PentadState *state, PentadPoint move) {
    for (size_t i = 0; state->ending == PENTAD_END_FIVE && i < before->threat_count; i++) {
        const PentadThreat *threat = &before->threats[i];
        if (threat->player == state->winner && threat->player != state->to_move &&
            makes_five(threat, move))
            return json_with_item(points_json(before->game, threat->stones, threat->stone_count),
                                  point_json(before->game, move));
    }
    return json_array();
}

static json_t *with_last_move(json_t *object, const Scene *scene) {
    const PentadState *state = pentad_game_state(scene->game);
    if (state->ply == 0)
        return json_with_field(json_with_field(object, "taken", json_array()), "five",
                               json_array());
    const PentadPoint move = state->moves[state->ply - 1];
    PentadGame *game = bridge_game(&scene->record, state->ply - 1, NULL);
    PositionReport before = {0};
    Error error;
    const bool is_known = game != NULL && board_report(&before, game, &error) == STATUS_OK;
    object =
        json_with_field(object, "taken", is_known ? taken_json(game, scene->game, move) : NULL);
    object = json_with_field(object, "five", is_known ? five_json(&before, state, move) : NULL);
    position_report_free(&before);
    pentad_game_free(game);
    return object;
}

json_t *board_json(const Scene *scene) {
    const PentadGame *game = scene->game;
    const PentadState *state = pentad_game_state(game);
    PositionReport report;
    Error error;
    json_t *object =
        board_report(&report, game, &error) == STATUS_OK ? board_report_json(&report) : NULL;
    object = with_fouls(object, scene, &report);
    position_report_free(&report);
    object = json_with_field(object, "moves", points_json(game, state->moves, state->ply));
    object = json_with_field(object, "columns", columns_json(game));
    object = json_with_field(object, "colours", colours_json(scene->record.start.rules));
    object = json_with_field(object, "has_captures", json_boolean(state->has_captures));
    object = json_with_field(object, "capture_goal", json_integer(state->capture_goal));
    object = json_with_field(object, "swap_turn", swap_turn_json(state));
    return with_last_move(object, scene);
}
