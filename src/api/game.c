/* game.c: PentadGame, a referee that remembers its moves. */
#include <stdlib.h>
#include <string.h>

#include "api/private.h"
#include "rules/notation.h"

static void publish_state(PentadGame *game) {
    const Referee *now = &game->now;
    const Variant *variant = rules_variant(now->rules);
    game->state = (PentadState){
        .rules = variant->name,
        .opening = opening_name(now->rules.opening),
        .size = now->rules.size,
        .capture_goal = variant->capture_goal,
        .has_captures = variant->longest_capture > 0,
        .ply = now->ply,
        .moves = game->moves,
        .to_move = api_player(now->to_move),
        .captured = {now->captured[PLAYER_1], now->captured[PLAYER_2]},
        .ending = (PentadEnding)now->ending,
        .winner = api_player(now->winner),
    };
}

PentadGame *pentad_game_new(const char *rules, int32_t size, const char *opening,
                            PentadError *error) {
    error = ERROR_OR_SPARE(error);
    Rules parsed;
    if (rules_parse(rules, size, opening, &parsed, error) != STATUS_OK) return NULL;
    PentadGame *game = malloc(sizeof *game);
    if (game == NULL) {
        (void)error_no_memory(error);
        return NULL;
    }
    game->now = game->start = referee_start(parsed);
    publish_state(game);
    return game;
}

void pentad_game_free(PentadGame *game) {
    free(game);
}

static Status set_up(Referee *referee, const PentadSetup *setup, Error *error) {
    if (setup->to_move != PENTAD_FIRST && setup->to_move != PENTAD_SECOND)
        return error_set(error, STATUS_VALUE, "a set-up must say which player is to move");
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        for (size_t i = 0; i < setup->stone_count[player]; i++) {
            const PentadPoint stone = setup->stones[player][i];
            Point point = POINT_NONE;
            if (notation_from_xy(referee->rules, stone.x, stone.y, &point, error) != STATUS_OK ||
                referee_place(referee, point, player, error) != STATUS_OK)
                return error->cause;
        }
    }
    return referee_resume(referee, (Player)(setup->to_move - 1), setup->captured, error);
}

PentadStatus pentad_game_set_up(PentadGame *game, const PentadSetup *setup, PentadError *error) {
    error = ERROR_OR_SPARE(error);
    Referee referee = referee_start(game->start.rules);
    if (set_up(&referee, setup, error) != STATUS_OK) return error->cause;
    game->now = game->start = referee;
    publish_state(game);
    return PENTAD_OK;
}

PentadStatus pentad_game_play(PentadGame *game, PentadPoint point, PentadError *error) {
    error = ERROR_OR_SPARE(error);
    Point move = POINT_NONE;
    if (notation_from_xy(game->now.rules, point.x, point.y, &move, error) != STATUS_OK ||
        referee_try(&game->now, move, error) != STATUS_OK)
        return error->cause;
    game->moves[game->now.ply - 1] = point;
    publish_state(game);
    return PENTAD_OK;
}

PentadStatus pentad_game_undo(PentadGame *game, PentadError *error) {
    error = ERROR_OR_SPARE(error);
    if (game->now.ply == 0) {
        error_format(error, STATUS_VALUE, "there is no move to take back");
        return error->cause;
    }
    const int32_t kept = game->now.ply - 1;
    game->now = game->start;
    for (int32_t i = 0; i < kept; i++)
        referee_play(&game->now, point_at(game->moves[i].x, game->moves[i].y));
    publish_state(game);
    return PENTAD_OK;
}

const PentadState *pentad_game_state(const PentadGame *game) {
    return &game->state;
}

PentadPlayer pentad_game_stone(const PentadGame *game, PentadPoint point) {
    if (!rules_on_board(game->now.rules, point.x, point.y)) return PENTAD_NOBODY;
    return api_player(referee_stone(&game->now, point_at(point.x, point.y)));
}

PentadBan pentad_game_ban(const PentadGame *game, PentadPoint point) {
    const Referee *now = &game->now;
    if (referee_is_over(now) || !rules_on_board(now->rules, point.x, point.y))
        return PENTAD_BAN_NONE;
    const Point move = point_at(point.x, point.y);
    if (!referee_is_empty(now, move)) return PENTAD_BAN_NONE;
    if (rules_opening_bars(now->rules, now->ply, move)) return PENTAD_BAN_OPENING;
    return referee_is_foul(now, move) ? PENTAD_BAN_FOUL : PENTAD_BAN_NONE;
}

PentadStatus pentad_point_parse(const PentadGame *game, const char *name, PentadPoint *point,
                                PentadError *error) {
    error = ERROR_OR_SPARE(error);
    Point parsed = POINT_NONE;
    if (notation_parse(game->now.rules, name, &parsed, error) != STATUS_OK)
        return error->cause;
    *point = api_point(parsed);
    return PENTAD_OK;
}

const char *pentad_point_name(const PentadGame *game, PentadPoint point,
                              char name[PENTAD_NAME_SIZE]) {
    PointName known = {{0}};
    if (rules_on_board(game->now.rules, point.x, point.y))
        known = notation_name(game->now.rules, point_at(point.x, point.y));
    return memcpy(name, known.text, PENTAD_NAME_SIZE);
}
