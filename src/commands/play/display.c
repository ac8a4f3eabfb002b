#include "commands/play/display.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "output/board_view.h"
#include "output/wording.h"

enum { BOARD_POINTS = PENTAD_MAX_SIZE * PENTAD_MAX_SIZE };

static const char *name_of(const Bout *bout, Chair chair) {
    if (bout->entrants[chair].machine != NULL) return bout->entrants[chair].machine->name;
    if (bout_count_people(bout) == 1) return "you";
    if (bout->swap.chosen_at != 0) return chair == CHAIR_OPENER ? "the opener" : "the other player";
    return chair == CHAIR_OPENER ? "player 1" : "player 2";
}

static const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

void narrate_points(const PentadGame *game, const PentadPoint *points, int32_t count) {
    char name[PENTAD_NAME_SIZE];
    for (int32_t i = 0; i < count; i++)
        printf(" %s", pentad_point_name(game, points[i], name));
}

/* ---- The position ---- */

/* With the last stone put down, and nothing yet taken off. */
static Referee before_captures(const Bout *bout) {
    const PentadState *state = pentad_game_state(bout->game);
    Referee position = bout->start;
    for (int32_t i = 0; i < state->ply; i++) {
        const Point move = point_at(state->moves[i].x, state->moves[i].y);
        if (i + 1 < state->ply)
            referee_play(&position, move);
        else
            position.grid[move] = (uint8_t)position.to_move;
    }
    return position;
}

/* Under Poof a move may cost both players stones. */
static void print_captures(const Bout *bout) {
    const Referee before = before_captures(bout);
    for (PentadPlayer owner = PENTAD_FIRST; owner <= PENTAD_SECOND; owner++) {
        const Player player = owner == PENTAD_FIRST ? PLAYER_1 : PLAYER_2;
        PentadPoint gone[BOARD_POINTS];
        int32_t count = 0;
        for (int32_t x = 0; x < before.rules.size; x++)
            for (int32_t y = 0; y < before.rules.size; y++)
                if (referee_stone(&before, point_at(x, y)) == player &&
                    pentad_game_stone(bout->game, (PentadPoint){x, y}) == PENTAD_NOBODY)
                    gone[count++] = (PentadPoint){x, y};
        if (count == 0) continue;
        printf("Just captured: %c's", wording_mark(owner));
        narrate_points(bout->game, gone, count);
        printf("\n");
    }
}

static void print_bans(const PentadGame *game) {
    const PentadState *state = pentad_game_state(game);
    for (int32_t i = 0; i < state->size * state->size; i++) {
        const PentadBan ban =
            pentad_game_ban(game, (PentadPoint){i % state->size, i / state->size});
        if (ban == PENTAD_BAN_NONE) continue;
        printf("Forbidden to %c: the points marked *, %s\n", wording_mark(state->to_move),
               ban == PENTAD_BAN_FOUL ? "where a move is a foul" : "by the opening rule");
        return;
    }
}

void narrate_board(const Bout *bout) {
    printf("\n");
    board_view_print(bout->game, palette_for(STDOUT_FILENO));
    print_captures(bout);
    if (bout_task(bout).kind != TASK_NONE) print_bans(bout->game);
}

/* ---- Turns ---- */

void narrate_sides(const Bout *bout) {
    if (bout->swap.chosen_at == SWAP_OPEN)
        printf("Opener: %s. The colours are chosen once the first stones stand.\n",
               bout_count_people(bout) == CHAIR_COUNT ? "either of you"
                                                      : name_of(bout, CHAIR_OPENER));
    else
        printf("X: %s. O: %s.\n", name_of(bout, bout_chair_of(bout, PENTAD_FIRST)),
               name_of(bout, bout_chair_of(bout, PENTAD_SECOND)));
}

void narrate_task(const Bout *bout) {
    const Task task = bout_task(bout);
    if (task.kind != TASK_LAY && task.kind != TASK_CHOOSE) return;
    printf("Swap, for %s: ", name_of(bout, task.chair));
    if (task.kind == TASK_LAY)
        printf("place %d more stone%s; then your opponent picks a colour.\n", task.stones,
               plural(task.stones));
    else
        printf("type X or O to take that colour; %c moves next.\n",
               wording_mark(pentad_game_state(bout->game)->to_move));
    if (task.kind == TASK_CHOOSE && task.stones > 0)
        printf("Or place %d more stones, and let your opponent pick.\n", task.stones);
}

void narrate_answer(const Bout *bout, Chair chair, const Answer *answer, int64_t wall_ns) {
    const Palette *palette = palette_for(STDOUT_FILENO);
    const PentadSwap *choice = &answer->choice;
    const PentadAnalysis *analysis = answer->analysis;
    printf("%s", name_of(bout, chair));
    if (choice->colour != PENTAD_NOBODY)
        printf(" takes %c%s", wording_mark(choice->colour), choice->stone_count > 0 ? " and" : "");
    if (choice->stone_count > 0) {
        printf(" %s%s", bout->swap.chosen_at == SWAP_OPEN ? "places" : "plays", palette->strong);
        narrate_points(bout->game, choice->stones, choice->stone_count);
        printf("%s", palette->reset);
    }
    printf(": %.1f ms", (double)wall_ns / NS_PER_MS);
    if (analysis != NULL && analysis->is_from_book)
        printf(", from the book");
    else if (analysis != NULL)
        printf(", depth %d, %" PRIu64 " node%s", analysis->depth, analysis->nodes,
               analysis->nodes == 1 ? "" : "s");
    printf("\n");
}

/* ---- The end ---- */

static const char *reason(const Bout *bout) {
    if (bout->declared != RESULT_UNKNOWN)
        return bout->is_resigned ? "by resignation" : "as recorded";
    switch (pentad_game_state(bout->game)->ending) {
    case PENTAD_END_FIVE: return "with five in a row";
    case PENTAD_END_CAPTURES: return "by captures";
    case PENTAD_END_FOUL: return "as the other made a foul";
    case PENTAD_END_FULL_BOARD: return "as the board is full";
    default: return "by the limit on moves";
    }
}

static void print_stones(const PentadGame *game) {
    const PentadState *state = pentad_game_state(game);
    int32_t counts[PENTAD_SECOND + 1] = {0};
    for (int32_t x = 0; x < state->size; x++)
        for (int32_t y = 0; y < state->size; y++)
            counts[pentad_game_stone(game, (PentadPoint){x, y})]++;
    printf("Stones on the board: X %d, O %d\n", counts[PENTAD_FIRST], counts[PENTAD_SECOND]);
    if (state->has_captures)
        printf("Stones captured: %d by X, %d by O\n", state->captured[0], state->captured[1]);
}

static void print_spending(const Bout *bout, PentadPlayer colour) {
    const Entrant *entrant = &bout->entrants[bout_chair_of(bout, colour)];
    const Spending *spent = &entrant->spent;
    if (spent->turns == 0) return;
    printf("%c, %s: %.1f ms a move on average", wording_mark(colour), entrant->machine->name,
           (double)spent->wall_ns / NS_PER_MS / (double)spent->turns);
    if (!entrant->machine->is_program) printf(", %" PRIu64 " nodes in all", spent->nodes);
    printf("\n");
}

void narrate_end(const Bout *bout) {
    const Palette *palette = palette_for(STDOUT_FILENO);
    const PentadState *state = pentad_game_state(bout->game);
    const PentadPlayer winner = bout_winner(bout);
    printf("\n%s", palette->strong);
    if (winner == PENTAD_NOBODY)
        printf("A draw");
    else
        printf("Winner: %c, %s", wording_mark(winner), name_of(bout, bout_chair_of(bout, winner)));
    printf(", %s%s\n", reason(bout), palette->reset);
    print_stones(bout->game);
    print_spending(bout, PENTAD_FIRST);
    print_spending(bout, PENTAD_SECOND);
    if (state->ply == 0) return;
    printf("Moves:");
    narrate_points(bout->game, state->moves, state->ply);
    printf("\n");
}
