#include "commands/play/game.h"

#include "cli/bridge.h"

enum { SWAP2_EXTRA_STONES = 2 };

static int32_t ply_of(const Bout *bout) {
    return pentad_game_state(bout->game)->ply;
}

static int32_t swap_stones(const Bout *bout) {
    return bout->is_set_up ? 0 : rules_swap_stones(bout->start.rules);
}

static int32_t extra_stones(const Bout *bout) {
    return bout->start.rules.opening == OPENING_SWAP2 && !bout->is_set_up ? SWAP2_EXTRA_STONES : 0;
}

/* Moves alone do not tell of the choice, so it is open wherever it could still be due. */
Status bout_start(Bout *bout, const Record *record, Error *error) {
    PentadError failure;
    PentadGame *game = bridge_game(record, record->now.ply, &failure);
    if (game == NULL) return bridge_error(&failure, error);
    pentad_game_free(bout->game);
    *bout = (Bout){
        .start = record->start,
        .is_set_up = record->is_set_up,
        .game = game,
        .declared = referee_is_over(&record->now) ? RESULT_UNKNOWN : record->declared,
        .entrants = {{.machine = bout->entrants[CHAIR_OPENER].machine},
                     {.machine = bout->entrants[CHAIR_OTHER].machine}},
    };
    const int32_t stones = swap_stones(bout);
    const bool is_due = ply_of(bout) <= stones || ply_of(bout) == stones + extra_stones(bout);
    bout->swap.chosen_at = stones > 0 && is_due ? SWAP_OPEN : stones;
    return STATUS_OK;
}

void bout_free(Bout *bout) {
    pentad_game_free(bout->game);
    for (size_t i = 0; i < CHAIR_COUNT; i++)
        if (bout->entrants[i].machine != NULL)
            bout->entrants[i].machine->dismiss(bout->entrants[i].machine);
}

void bout_record(const Bout *bout, Record *record) {
    const PentadState *state = pentad_game_state(bout->game);
    record_start(record, &bout->start, bout->is_set_up);
    for (int32_t i = 0; i < state->ply; i++) {
        record->moves[i] = point_at(state->moves[i].x, state->moves[i].y);
        referee_play(&record->now, record->moves[i]);
    }
    record->declared = bout->declared;
}

/* ---- Turns ---- */

Chair bout_chair_of(const Bout *bout, PentadPlayer colour) {
    return (Chair)(bout->swap.first ^ (colour != PENTAD_FIRST));
}

PentadPlayer bout_colour_of(const Bout *bout, Chair chair) {
    return chair == bout->swap.first ? PENTAD_FIRST : PENTAD_SECOND;
}

int32_t bout_count_people(const Bout *bout) {
    return (bout->entrants[CHAIR_OPENER].machine == NULL) +
           (bout->entrants[CHAIR_OTHER].machine == NULL);
}

/* What was asked after `ply` moves, with the swap in the given state. */
static Task task_at(const Bout *bout, int32_t ply, SwapState swap) {
    if (swap.chosen_at != SWAP_OPEN) {
        const bool is_second = (bout->start.to_move == PLAYER_2) != (ply % 2 == 1);
        return (Task){TASK_MOVE, (Chair)(swap.first ^ is_second), 1};
    }
    const int32_t stones = swap_stones(bout);
    const int32_t last = stones + extra_stones(bout);
    if (ply < stones) return (Task){TASK_LAY, CHAIR_OPENER, stones - ply};
    if (ply == stones) return (Task){TASK_CHOOSE, CHAIR_OTHER, last - ply};
    return ply < last ? (Task){TASK_LAY, CHAIR_OTHER, last - ply}
                      : (Task){TASK_CHOOSE, CHAIR_OPENER, 0};
}

Task bout_task(const Bout *bout) {
    const bool is_over = pentad_game_state(bout->game)->ending != PENTAD_IN_PLAY ||
                         bout->declared != RESULT_UNKNOWN || ply_of(bout) == PENTAD_MAX_MOVES;
    return is_over ? (Task){.kind = TASK_NONE} : task_at(bout, ply_of(bout), bout->swap);
}

PentadPlayer bout_winner(const Bout *bout) {
    if (bout->declared == RESULT_FIRST_WON) return PENTAD_FIRST;
    if (bout->declared == RESULT_SECOND_WON) return PENTAD_SECOND;
    return pentad_game_state(bout->game)->winner;
}

bool bout_allows(const Bout *bout, SwapState swap) {
    const int32_t stones = swap_stones(bout);
    const int32_t last = stones + extra_stones(bout);
    if (stones == 0) return false;
    if (swap.chosen_at == SWAP_OPEN) return ply_of(bout) <= last && swap.first == CHAIR_OPENER;
    return (swap.chosen_at == stones || swap.chosen_at == last) && swap.chosen_at <= ply_of(bout);
}

/* ---- Changes ---- */

static void go_back_to(Bout *bout, int32_t ply) {
    while (ply_of(bout) > ply)
        (void)pentad_game_undo(bout->game, NULL);
}

static Status refuse_opening(const Bout *bout, PentadPoint stone, Error *error) {
    const int32_t middle = bout->start.rules.size / 2;
    char name[PENTAD_NAME_SIZE];
    char centre[PENTAD_NAME_SIZE];
    (void)pentad_point_name(bout->game, stone, name);
    (void)pentad_point_name(bout->game, (PentadPoint){middle, middle}, centre);
    if (ply_of(bout) == 0)
        return error_set(error, STATUS_VALUE,
                         "the opening rule bars %s: move 1 must be the centre, %s", name, centre);
    return error_set(
        error, STATUS_VALUE,
        "the opening rule bars %s: move 3 must be three or more points from %s%s", name, centre,
        bout->start.rules.opening == OPENING_G_PENTE ? ", and five or more along its row or column"
                                                     : "");
}

static Status place_stone(Bout *bout, PentadPoint stone, Error *error) {
    PentadError failure;
    if (pentad_game_ban(bout->game, stone) == PENTAD_BAN_OPENING)
        return refuse_opening(bout, stone, error);
    if (pentad_game_play(bout->game, stone, &failure) == PENTAD_OK) return STATUS_OK;
    return bridge_error(&failure, error);
}

Status bout_place(Bout *bout, const PentadPoint *stones, int32_t count, Error *error) {
    const int32_t ply = ply_of(bout);
    for (int32_t i = 0; i < count; i++) {
        if (place_stone(bout, stones[i], error) == STATUS_OK) continue;
        go_back_to(bout, ply);
        return error->cause;
    }
    bout->is_saved = false;
    return STATUS_OK;
}

void bout_choose(Bout *bout, PentadPlayer colour) {
    const Chair chooser = bout_task(bout).chair;
    bout->swap = (SwapState){ply_of(bout), (Chair)(chooser ^ (colour != PENTAD_FIRST))};
    bout->is_saved = false;
}

void bout_resign(Bout *bout) {
    const bool is_first = bout_task(bout).chair == bout->swap.first;
    bout->declared = is_first ? RESULT_SECOND_WON : RESULT_FIRST_WON;
    bout->is_resigned = true;
    bout->is_saved = false;
}

static bool take_back_turns(Bout *bout) {
    int32_t ply = ply_of(bout);
    SwapState swap = bout->swap;
    do {
        if (ply == 0) return false;
        if (swap.chosen_at == ply)
            swap = (SwapState){SWAP_OPEN, CHAIR_OPENER};
        else
            ply--;
    } while (bout->entrants[task_at(bout, ply, swap).chair].machine != NULL);
    go_back_to(bout, ply);
    bout->swap = swap;
    return true;
}

bool bout_undo(Bout *bout) {
    if (bout->declared == RESULT_UNKNOWN && !take_back_turns(bout)) return false;
    bout->declared = RESULT_UNKNOWN;
    bout->is_resigned = bout->is_saved = false;
    return true;
}
