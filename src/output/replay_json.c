#include "output/replay_json.h"

#include "cli/bridge.h"
#include "output/review_comment.h"

static PentadPlayer stone_at(const PentadGame *game, int32_t index) {
    const int32_t size = pentad_game_state(game)->size;
    return pentad_game_stone(game, (PentadPoint){index % size, index / size});
}

static json_t *captured_json(const PentadState *state) {
    return json_pack("[ii]", state->captured[0], state->captured[1]);
}

/* Plays the move. In Poof-Pente its own stone may be among those that go. */
static json_t *step_json(PentadGame *game, PentadPoint move) {
    const PentadState *state = pentad_game_state(game);
    const int32_t point_count = state->size * state->size;
    const int32_t point = move.y * state->size + move.x;
    bool had_stone[PENTAD_MAX_SIZE * PENTAD_MAX_SIZE];
    for (int32_t i = 0; i < point_count; i++)
        had_stone[i] = i == point || stone_at(game, i) != PENTAD_NOBODY;
    if (pentad_game_play(game, move, NULL) != STATUS_OK) return json_null();
    json_t *emptied = json_array();
    for (int32_t i = 0; i < point_count; i++)
        if (had_stone[i] && stone_at(game, i) == PENTAD_NOBODY)
            emptied = json_with_item(emptied, json_integer(i));
    return json_with_item(json_with_item(json_pack("[i]", point), emptied), captured_json(state));
}

/* The steps of as many moves as can be played once the game has had `ply`. */
static json_t *steps_json(const Review *review, int32_t ply, const PentadPoint *moves,
                          int32_t count) {
    Error error;
    PentadGame *game = bridge_game(review->record, ply, &error);
    json_t *steps = game != NULL ? json_array() : NULL;
    for (int32_t i = 0; i < count && steps != NULL; i++) {
        json_t *step = step_json(game, moves[i]);
        if (json_is_null(step)) break;
        steps = json_with_item(steps, step);
    }
    pentad_game_free(game);
    return steps;
}

static json_t *lines_json(const Review *review, bool of_best) {
    json_t *lines = json_array();
    for (int32_t i = 0; i < review->move_count; i++) {
        const JudgedMove *move = &review->moves[i];
        const ScoredLine *shown = of_best ? &move->best : &move->played;
        lines = json_with_item(lines, comment_on_move(review, move).text[0] != '\0'
                                          ? steps_json(review, i, shown->line, shown->length)
                                          : json_null());
    }
    return lines;
}

static json_t *start_json(const PentadGame *start) {
    const PentadState *state = pentad_game_state(start);
    char columns[PENTAD_MAX_SIZE + 1] = "";
    char name[PENTAD_NAME_SIZE];
    for (int32_t x = 0; x < state->size; x++)
        columns[x] = pentad_point_name(start, (PentadPoint){x, 0}, name)[0];
    json_t *stones = json_array();
    for (int32_t i = 0; i < state->size * state->size; i++)
        if (stone_at(start, i) != PENTAD_NOBODY)
            stones = json_with_item(stones, json_pack("[ii]", i, (int)stone_at(start, i)));
    json_t *object = json_pack("{ss sb}", "columns", columns, "has_captures", state->has_captures);
    object = json_with_field(object, "stones", stones);
    return json_with_field(object, "captured", captured_json(state));
}

json_t *replay_json(const Review *review) {
    Error error;
    PentadGame *start = bridge_game(review->record, 0, &error);
    if (start == NULL) return NULL;
    json_t *object = start_json(start);
    pentad_game_free(start);
    const PentadState *end = pentad_game_state(review->game);
    object = json_with_field(object, "steps", steps_json(review, 0, end->moves, end->ply));
    object = json_with_field(object, "better", lines_json(review, true));
    return json_with_field(object, "played", lines_json(review, false));
}
