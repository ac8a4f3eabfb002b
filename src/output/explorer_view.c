#include "output/explorer_view.h"

#include <math.h>
#include <stdio.h>

#include "output/wording.h"

/* ---- Text ---- */

static void print_heading(const PentadGame *game) {
    const PentadState *state = pentad_game_state(game);
    char name[PENTAD_NAME_SIZE];
    printf("%s, %dx%d%s", state->rules, state->size, state->size, state->ply > 0 ? ", after" : "");
    for (int32_t i = 0; i < state->ply; i++)
        printf(" %s", pentad_point_name(game, state->moves[i], name));
    if (state->ending == PENTAD_IN_PLAY)
        printf("; player %d to move\n", (int)state->to_move);
    else
        printf("; %s\n", wording_ending(state).text);
}

/* The mover's share of the points, in the games that have a result. */
static void print_points(const PentadTally *tally, PentadPlayer mover) {
    const int32_t finished = tally->wins[0] + tally->wins[1] + tally->draws;
    if (finished > 0)
        printf(" %5.0f%%", (100.0 * tally->wins[mover - 1] + 50.0 * tally->draws) / finished);
    else
        printf(" %6s", "-");
}

static void print_tally(const char *label, const PentadTally *tally, PentadPlayer mover) {
    printf("%-6s %7d %7d %7d %7d", label, tally->games, tally->wins[0], tally->draws,
           tally->wins[1]);
    print_points(tally, mover);
    if (tally->rating > 0)
        printf(" %6d", tally->rating);
    else
        printf(" %6s", "-");
}

static void print_move(const PentadGame *game, const PentadBookMove *move) {
    char name[PENTAD_NAME_SIZE];
    char label[16];
    (void)snprintf(label, sizeof label, "%s%s", pentad_point_name(game, move->move, name),
                   move->is_chosen ? " *" : "");
    print_tally(label, &move->tally, pentad_game_state(game)->to_move);
    if (move->has_score)
        printf(" %+6d", move->score);
    else
        printf(" %6s", "-");
    for (int32_t i = 0; i < move->twin_count; i++)
        printf("%s%s", i == 0 ? "  " : " ", pentad_point_name(game, move->twins[i], name));
    printf("\n");
}

void explorer_view_print(const PentadGame *game, const PentadExploration *found) {
    print_heading(game);
    if (found->tally.games == 0 && found->move_count == 0) {
        printf("The book has no games and no scores here.\n");
        return;
    }
    bool has_twins = false;
    bool has_chosen = false;
    for (int32_t i = 0; i < found->move_count; i++) {
        has_twins |= found->moves[i]->twin_count > 0;
        has_chosen |= found->moves[i]->is_chosen;
    }
    printf("%-6s %7s %7s %7s %7s %6s %6s %6s%s\n", "Move", "Games", "1-0", "Draw", "0-1", "Points",
           "Rating", "Score", has_twins ? "  Same as" : "");
    for (int32_t i = 0; i < found->move_count; i++)
        print_move(game, found->moves[i]);
    print_tally("All", &found->tally, pentad_game_state(game)->to_move);
    printf("\n%s", has_chosen ? "* Pentad plays these from the book.\n" : "");
}

/* ---- JSON ---- */

static json_t *with_tally(json_t *object, const PentadTally *tally) {
    object = json_with_field(object, "games", json_integer(tally->games));
    object = json_with_field(object, "wins_1", json_integer(tally->wins[0]));
    object = json_with_field(object, "wins_2", json_integer(tally->wins[1]));
    object = json_with_field(object, "draws", json_integer(tally->draws));
    return json_with_field(object, "rating",
                           tally->rating > 0 ? json_integer(tally->rating) : json_null());
}

static json_t *move_json(const PentadGame *game, const PentadBookMove *move) {
    char name[PENTAD_NAME_SIZE];
    json_t *object = json_pack("{ss s[ii]}", "move", pentad_point_name(game, move->move, name),
                               "xy", move->move.x, move->move.y);
    json_t *twins = json_game_points(game, move->twins, move->twin_count);
    object = with_tally(json_with_field(object, "same_as", twins), &move->tally);
    object =
        json_with_field(object, "score", move->has_score ? json_integer(move->score) : json_null());
    object = json_with_field(object, "win_chance",
                             move->has_score ? json_real(round(move->win_chance * 1e4) / 1e4)
                                             : json_null());
    return json_with_field(object, "chosen", json_boolean(move->is_chosen));
}

json_t *explorer_view_json(const PentadGame *game, const PentadExploration *found) {
    const PentadState *state = pentad_game_state(game);
    json_t *moves = json_array();
    for (int32_t i = 0; i < found->move_count; i++)
        moves = json_with_item(moves, move_json(game, found->moves[i]));
    json_t *object = json_pack("{ss si si si}", "rules", state->rules, "size", state->size, "ply",
                               state->ply, "to_move", (int)state->to_move);
    return json_with_field(with_tally(object, &found->tally), "moves", moves);
}
