#include "commands/play/game.h"

static int32_t ply_of(const PlayedGame *played) {
    return played->game.now.ply;
}

/* Moves alone do not tell of the choice, so it is open wherever it could still be due. */
void played_start(PlayedGame *played, const Record *record) {
    const Referee *now = &record->game.now;
    game_copy(&played->game, &record->game);
    const bool is_open = swap_turn_begins_at(now->rules, now->ply);
    played->swap = (SwapState){is_open ? SWAP_OPEN : swap_first_ply(now->rules), SWAP_OPENER};
    played->declared = referee_is_over(now) ? RESULT_UNKNOWN : record->declared;
    played->is_resigned = played->is_saved = false;
}

/* ---- Turns ---- */

SwapRole played_role_of(const PlayedGame *played, PentadPlayer colour) {
    return swap_role_of(played->swap.first, player_from_public(colour));
}

int32_t played_count_people(const PlayedGame *played) {
    return (played->agents[SWAP_OPENER] == NULL) + (played->agents[SWAP_RESPONDER] == NULL);
}

/* What was asked after `ply` moves, with the swap in the given state. */
static TurnDue due_at(const PlayedGame *played, int32_t ply, SwapState swap) {
    if (swap.chosen_at != SWAP_OPEN) {
        const bool is_second = (played->game.start.to_move == PLAYER_2) != (ply % 2 == 1);
        return (TurnDue){DUE_MOVE, (SwapRole)(swap.first ^ is_second), 1};
    }
    const SwapTurn turn = swap_turn_at(played->game.start.rules, ply);
    return (TurnDue){turn.may_choose ? DUE_CHOOSE : DUE_LAY, turn.role, turn.stones};
}

TurnDue played_due(const PlayedGame *played) {
    const bool is_over = played->game.state.ending != PENTAD_IN_PLAY ||
                         played->declared != RESULT_UNKNOWN || ply_of(played) == PENTAD_MAX_MOVES;
    return is_over ? (TurnDue){.kind = DUE_NONE} : due_at(played, ply_of(played), played->swap);
}

PentadPlayer played_winner(const PlayedGame *played) {
    if (played->declared == RESULT_FIRST_WON) return PENTAD_FIRST;
    if (played->declared == RESULT_SECOND_WON) return PENTAD_SECOND;
    return played->game.state.winner;
}

bool played_allows(const PlayedGame *played, SwapState swap) {
    const int32_t stones = swap_first_ply(played->game.start.rules);
    const int32_t last = swap_last_ply(played->game.start.rules);
    if (stones == 0) return false;
    if (swap.chosen_at == SWAP_OPEN) return ply_of(played) <= last && swap.first == SWAP_OPENER;
    return (swap.chosen_at == stones || swap.chosen_at == last) && swap.chosen_at <= ply_of(played);
}

/* ---- Changes ---- */

static Status refuse_opening(const PlayedGame *played, PentadPoint stone, Error *error) {
    const int32_t middle = played->game.start.rules.size / 2;
    char name[PENTAD_NAME_SIZE];
    char centre[PENTAD_NAME_SIZE];
    (void)pentad_point_name(&played->game, stone, name);
    (void)pentad_point_name(&played->game, (PentadPoint){middle, middle}, centre);
    if (ply_of(played) == 0)
        return error_set(error, STATUS_VALUE,
                         "the opening rule bars %s: move 1 must be the centre, %s", name, centre);
    return error_set(error, STATUS_VALUE,
                     "the opening rule bars %s: move 3 must be three or more points from %s%s",
                     name, centre,
                     played->game.start.rules.opening == OPENING_G_PENTE
                         ? ", and five or more along its row or column"
                         : "");
}

static Status place_stone(PlayedGame *played, PentadPoint stone, Error *error) {
    if (pentad_game_ban(&played->game, stone) == PENTAD_BAN_OPENING)
        return refuse_opening(played, stone, error);
    return pentad_game_play(&played->game, stone, error);
}

Status played_place(PlayedGame *played, const PentadPoint *stones, int32_t count, Error *error) {
    const int32_t ply = ply_of(played);
    for (int32_t i = 0; i < count; i++) {
        if (place_stone(played, stones[i], error) == STATUS_OK) continue;
        game_at_ply(&played->game, &played->game, ply);
        return error->cause;
    }
    played->is_saved = false;
    return STATUS_OK;
}

void played_choose(PlayedGame *played, PentadPlayer colour) {
    const SwapRole chooser = played_due(played).role;
    played->swap =
        (SwapState){ply_of(played), swap_first_player(chooser, player_from_public(colour))};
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
    } while (played->agents[due_at(played, ply, swap).role] != NULL);
    game_at_ply(&played->game, &played->game, ply);
    played->swap = swap;
    return true;
}

bool played_undo(PlayedGame *played) {
    if (played->declared == RESULT_UNKNOWN && !take_back_turns(played)) return false;
    played->declared = RESULT_UNKNOWN;
    played->is_resigned = played->is_saved = false;
    return true;
}
