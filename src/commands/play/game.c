#include "commands/play/game.h"

#include "cli/bridge.h"

enum { SWAP2_EXTRA_STONES = 2 };

static int32_t ply_of(const PlayedGame *played) {
    return pentad_game_state(played->game)->ply;
}

static int32_t swap_stones(const PlayedGame *played) {
    return played->is_set_up ? 0 : rules_swap_stones(played->start.rules);
}

static int32_t extra_stones(const PlayedGame *played) {
    return played->start.rules.opening == OPENING_SWAP2 && !played->is_set_up ? SWAP2_EXTRA_STONES
                                                                              : 0;
}

/* Moves alone do not tell of the choice, so it is open wherever it could still be due. */
Status played_start(PlayedGame *played, const Record *record, Error *error) {
    PentadGame *game = bridge_game(record, record->now.ply, error);
    if (game == NULL) return error->cause;
    pentad_game_free(played->game);
    *played = (PlayedGame){
        .start = record->start,
        .is_set_up = record->is_set_up,
        .game = game,
        .declared = referee_is_over(&record->now) ? RESULT_UNKNOWN : record->declared,
        .participants = {{.machine = played->participants[SWAP_OPENER].machine},
                         {.machine = played->participants[SWAP_RESPONDER].machine}},
    };
    const int32_t stones = swap_stones(played);
    const bool is_due = ply_of(played) <= stones || ply_of(played) == stones + extra_stones(played);
    played->swap.chosen_at = stones > 0 && is_due ? SWAP_OPEN : stones;
    return STATUS_OK;
}

void played_free(PlayedGame *played) {
    pentad_game_free(played->game);
    for (size_t i = 0; i < SWAP_ROLE_COUNT; i++)
        if (played->participants[i].machine != NULL)
            played->participants[i].machine->dismiss(played->participants[i].machine);
}

void played_record(const PlayedGame *played, Record *record) {
    const PentadState *state = pentad_game_state(played->game);
    record_start(record, &played->start, played->is_set_up);
    for (int32_t i = 0; i < state->ply; i++) {
        record->moves[i] = point_at(state->moves[i].x, state->moves[i].y);
        referee_play(&record->now, record->moves[i]);
    }
    record->declared = played->declared;
}

/* ---- Turns ---- */

SwapRole played_role_of(const PlayedGame *played, PentadPlayer colour) {
    return (SwapRole)(played->swap.first ^ (colour != PENTAD_FIRST));
}

PentadPlayer played_colour_of(const PlayedGame *played, SwapRole role) {
    return role == played->swap.first ? PENTAD_FIRST : PENTAD_SECOND;
}

int32_t played_count_people(const PlayedGame *played) {
    return (played->participants[SWAP_OPENER].machine == NULL) +
           (played->participants[SWAP_RESPONDER].machine == NULL);
}

/* What was asked after `ply` moves, with the swap in the given state. */
static TurnDue due_at(const PlayedGame *played, int32_t ply, SwapState swap) {
    if (swap.chosen_at != SWAP_OPEN) {
        const bool is_second = (played->start.to_move == PLAYER_2) != (ply % 2 == 1);
        return (TurnDue){DUE_MOVE, (SwapRole)(swap.first ^ is_second), 1};
    }
    const int32_t stones = swap_stones(played);
    const int32_t last = stones + extra_stones(played);
    if (ply < stones) return (TurnDue){DUE_LAY, SWAP_OPENER, stones - ply};
    if (ply == stones) return (TurnDue){DUE_CHOOSE, SWAP_RESPONDER, last - ply};
    return ply < last ? (TurnDue){DUE_LAY, SWAP_RESPONDER, last - ply}
                      : (TurnDue){DUE_CHOOSE, SWAP_OPENER, 0};
}

TurnDue played_due(const PlayedGame *played) {
    const bool is_over = pentad_game_state(played->game)->ending != PENTAD_IN_PLAY ||
                         played->declared != RESULT_UNKNOWN || ply_of(played) == PENTAD_MAX_MOVES;
    return is_over ? (TurnDue){.kind = DUE_NONE} : due_at(played, ply_of(played), played->swap);
}

PentadPlayer played_winner(const PlayedGame *played) {
    if (played->declared == RESULT_FIRST_WON) return PENTAD_FIRST;
    if (played->declared == RESULT_SECOND_WON) return PENTAD_SECOND;
    return pentad_game_state(played->game)->winner;
}

bool played_allows(const PlayedGame *played, SwapState swap) {
    const int32_t stones = swap_stones(played);
    const int32_t last = stones + extra_stones(played);
    if (stones == 0) return false;
    if (swap.chosen_at == SWAP_OPEN) return ply_of(played) <= last && swap.first == SWAP_OPENER;
    return (swap.chosen_at == stones || swap.chosen_at == last) && swap.chosen_at <= ply_of(played);
}

/* ---- Changes ---- */

static void go_back_to(PlayedGame *played, int32_t ply) {
    while (ply_of(played) > ply)
        (void)pentad_game_undo(played->game, NULL);
}

static Status refuse_opening(const PlayedGame *played, PentadPoint stone, Error *error) {
    const int32_t middle = played->start.rules.size / 2;
    char name[PENTAD_NAME_SIZE];
    char centre[PENTAD_NAME_SIZE];
    (void)pentad_point_name(played->game, stone, name);
    (void)pentad_point_name(played->game, (PentadPoint){middle, middle}, centre);
    if (ply_of(played) == 0)
        return error_set(error, STATUS_VALUE,
                         "the opening rule bars %s: move 1 must be the centre, %s", name, centre);
    return error_set(error, STATUS_VALUE,
                     "the opening rule bars %s: move 3 must be three or more points from %s%s",
                     name, centre,
                     played->start.rules.opening == OPENING_G_PENTE
                         ? ", and five or more along its row or column"
                         : "");
}

static Status place_stone(PlayedGame *played, PentadPoint stone, Error *error) {
    if (pentad_game_ban(played->game, stone) == PENTAD_BAN_OPENING)
        return refuse_opening(played, stone, error);
    return pentad_game_play(played->game, stone, error);
}

Status played_place(PlayedGame *played, const PentadPoint *stones, int32_t count, Error *error) {
    const int32_t ply = ply_of(played);
    for (int32_t i = 0; i < count; i++) {
        if (place_stone(played, stones[i], error) == STATUS_OK) continue;
        go_back_to(played, ply);
        return error->cause;
    }
    played->is_saved = false;
    return STATUS_OK;
}

void played_choose(PlayedGame *played, PentadPlayer colour) {
    const SwapRole chooser = played_due(played).role;
    played->swap = (SwapState){ply_of(played), (SwapRole)(chooser ^ (colour != PENTAD_FIRST))};
    played->is_saved = false;
}

void played_resign(PlayedGame *played) {
    const bool is_first = played_due(played).role == played->swap.first;
    played->declared = is_first ? RESULT_SECOND_WON : RESULT_FIRST_WON;
    played->is_resigned = true;
    played->is_saved = false;
}

static bool take_back_turns(PlayedGame *played) {
    int32_t ply = ply_of(played);
    SwapState swap = played->swap;
    do {
        if (ply == 0) return false;
        if (swap.chosen_at == ply)
            swap = (SwapState){SWAP_OPEN, SWAP_OPENER};
        else
            ply--;
    } while (played->participants[due_at(played, ply, swap).role].machine != NULL);
    go_back_to(played, ply);
    played->swap = swap;
    return true;
}

bool played_undo(PlayedGame *played) {
    if (played->declared == RESULT_UNKNOWN && !take_back_turns(played)) return false;
    played->declared = RESULT_UNKNOWN;
    played->is_resigned = played->is_saved = false;
    return true;
}
