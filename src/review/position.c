#include "review/position.h"

#include "cli/bridge.h"

/* Moves that a search may still choose. */
typedef struct {
    PentadPoint points[PENTAD_MAX_SIZE * PENTAD_MAX_SIZE];
    size_t count;
} Untried;

static void list_legal_moves(const PentadGame *game, Untried *untried) {
    const int32_t size = pentad_game_state(game)->size;
    for (int32_t i = 0; i < size * size; i++) {
        const PentadPoint point = {i % size, i / size};
        if (pentad_game_stone(game, point) == PENTAD_NOBODY &&
            pentad_game_ban(game, point) != PENTAD_BAN_OPENING)
            untried->points[untried->count++] = point;
    }
}

static void strike_off(Untried *untried, PentadPoint move) {
    size_t kept = 0;
    for (size_t i = 0; i < untried->count; i++)
        if (untried->points[i].x != move.x || untried->points[i].y != move.y)
            untried->points[kept++] = untried->points[i];
    untried->count = kept;
}

/* A NULL `among` allows every move. */
static PentadStatus search(const Inquirer *inquirer, const PentadGame *game, const Untried *among,
                           Prospect *best, PentadError *error) {
    const PentadRequest request = {.lines = 1,
                                   .moves = among != NULL ? among->points : NULL,
                                   .move_count = among != NULL ? among->count : 0,
                                   .should_stop = inquirer->should_stop,
                                   .context = inquirer->context};
    pentad_engine_clear(inquirer->engine);
    const PentadAnalysis *analysis = pentad_engine_search(inquirer->engine, game, &request, error);
    if (analysis == NULL) return error->cause;
    *best = prospect_of_line(analysis->lines[0]);
    return PENTAD_OK;
}

/* Weighs a move as a played one is weighed: by a search for the opponent's best reply. */
static PentadStatus play_out(const Inquirer *inquirer, PentadGame *game, PentadPoint move,
                             Prospect *found, PentadError *error) {
    const PentadState *state = pentad_game_state(game);
    const PentadPlayer mover = state->to_move;
    if (pentad_game_play(game, move, error) != PENTAD_OK) return error->cause;
    if (state->ending != PENTAD_IN_PLAY) {
        *found = prospect_of_ending(state, mover);
    } else {
        Prospect reply = {0};
        if (search(inquirer, game, NULL, &reply, error) != PENTAD_OK) return error->cause;
        *found = prospect_before(move, &reply);
    }
    return pentad_game_undo(game, error);
}

enum { PATIENCE = 12 };

/* A proved loss brings nearer a proof that the position is lost, and a short one is soon found. */
static int32_t patience_spent_on(const Prospect *disappointment) {
    if (disappointment->forced >= 0) return PATIENCE / 3;
    return prospect_allows_short_win(disappointment) ? 0 : 1;
}

/* Tries the engine's choices in turn, until one keeps its promise. Where even its choice among the
 * rest allows a short win, they probably all do, and asking again for each would be a waste. */
static PentadStatus check(Inquiry *inquiry, const Inquirer *inquirer, PentadGame *game,
                          PentadError *error) {
    Untried untried = {0};
    list_legal_moves(game, &untried);
    Prospect choice = inquiry->first;
    bool must_ask = false;
    if (inquiry->ply < inquirer->end->ply) {
        const PentadPoint played = inquirer->end->moves[inquiry->ply];
        strike_off(&untried, played);
        must_ask = prospect_starts_with(&choice, played);
    }
    Prospect *other = &inquiry->other;
    bool has_asked = false;
    for (int32_t spent = 0; untried.count > 0 && spent < PATIENCE;) {
        if (must_ask && search(inquirer, game, &untried, &choice, error) != PENTAD_OK)
            return error->cause;
        has_asked |= must_ask;
        Prospect found = choice;
        if (choice.forced == 0 &&
            play_out(inquirer, game, choice.line[0], &found, error) != PENTAD_OK)
            return error->cause;
        if (other->length == 0 || prospect_beats(&found, other)) *other = found;
        strike_off(&untried, choice.line[0]);
        if (choice.forced < 0) untried.count = 0;
        if (!prospect_falls_short(other, &choice)) break;
        spent += patience_spent_on(&found);
        must_ask = !has_asked || !prospect_allows_short_win(&found);
        choice.line[0] = untried.points[0];
    }
    inquiry->others_lose = untried.count == 0 && (other->length == 0 || other->forced < 0);
    return PENTAD_OK;
}

PentadStatus inquiry_advance(Inquiry *inquiry, const Inquirer *inquirer, PentadError *error) {
    PentadGame *game = bridge_game(inquirer->record, inquiry->ply, error);
    if (game == NULL) return error->cause;
    PentadStatus status = PENTAD_OK;
    if (inquiry->stage == INQUIRY_NEW) {
        inquiry->is_barred =
            inquiry->ply < inquirer->end->ply &&
            pentad_game_ban(game, inquirer->end->moves[inquiry->ply]) == PENTAD_BAN_OPENING;
        status = search(inquirer, game, NULL, &inquiry->first, error);
        inquiry->stage = INQUIRY_SEARCHED;
    } else {
        status = check(inquiry, inquirer, game, error);
        inquiry->stage = INQUIRY_CHECKED;
    }
    pentad_game_free(game);
    return status;
}
