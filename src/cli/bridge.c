#include "cli/bridge.h"

static PentadPoint public_point(Point point) {
    return (PentadPoint){point_x(point), point_y(point)};
}

static Status set_up(PentadGame *game, const Referee *start, Error *error) {
    PentadPoint stones[PLAYER_COUNT][MAX_SIZE * MAX_SIZE];
    PentadSetup setup = {
        .stones = {stones[PLAYER_1], stones[PLAYER_2]},
        .captured = {start->captured[PLAYER_1], start->captured[PLAYER_2]},
        .to_move = start->to_move == PLAYER_1 ? PENTAD_FIRST : PENTAD_SECOND,
    };
    for (int32_t y = 0; y < start->rules.size; y++) {
        for (int32_t x = 0; x < start->rules.size; x++) {
            const Player owner = referee_stone(start, point_at(x, y));
            if (owner != PLAYER_NONE)
                stones[owner][setup.stone_count[owner]++] = (PentadPoint){x, y};
        }
    }
    return pentad_game_set_up(game, &setup, error);
}

PentadGame *bridge_game(const Record *record, int32_t ply, Error *error) {
    const Rules rules = record->start.rules;
    PentadGame *game =
        pentad_game_new(rules_variant(rules)->name, rules.size, opening_name(rules.opening), error);
    if (game == NULL) return NULL;
    Status status = record->is_set_up ? set_up(game, &record->start, error) : STATUS_OK;
    for (int32_t i = 0; i < ply && status == STATUS_OK; i++)
        status = pentad_game_play(game, public_point(record->moves[i]), error);
    if (status == STATUS_OK) return game;
    pentad_game_free(game);
    return NULL;
}

Status bridge_move(const Record *record, const char *text, PentadPoint *move, Error *error) {
    Point point = POINT_NONE;
    size_t count = 0;
    const Status status = moves_parse(record->start.rules, text, &point, 1, &count, error);
    if (status != STATUS_OK && status != STATUS_LIMIT) return status;
    if (status == STATUS_LIMIT || count == 0)
        return error_set(error, STATUS_VALUE, "'%.40s' is not one move", text);
    *move = public_point(point);
    return STATUS_OK;
}

