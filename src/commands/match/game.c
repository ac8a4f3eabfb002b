#include "commands/match/game.h"

#include <stdio.h>

#include "api/private.h"
#include "base/clock.h"
#include "base/numbers.h"

/* How long a program with only a depth or node limit may take before it counts as hung. */
enum { USUAL_TIMEOUT_MS = 30000 };

static const int64_t no_limit_ns = INT64_MAX;

/* The sides of the table, which keep their names when a swap exchanges their colours. */
typedef enum { SIDE_OPENER, SIDE_OTHER } Side;

typedef struct {
    const MatchPlan *plan;
    PentadGame *game;
    Agent *const *agents;
    int64_t clocks_ns[PLAYER_COUNT]; /* by side; an overrun within the margin stays a debt */
    Side first_colour;
    Side acting; /* and so the one to blame for a fault */
} MatchGame;

static const Driver *driver_of(const Agent *agent) {
    static const Driver *const drivers[] = {[PROTOCOL_BUILT_IN] = &built_in_driver,
                                            [PROTOCOL_KEYVALUE] = &keyvalue_driver,
                                            [PROTOCOL_GOMOCUP] = &gomocup_driver};
    return drivers[agent->spec->protocol];
}

static Side side_of_colour(const MatchGame *match, Player colour) {
    return (Side)(match->first_colour ^ colour);
}

/* ---- Clocks ---- */

static int64_t allowance_ns(const MatchGame *match) {
    const PlayerSpec *player = match->agents[match->acting]->spec;
    const int64_t margin_ns = (int64_t)match->plan->margin_ms * NS_PER_MS;
    int64_t limit = player->timeout_ms > 0 ? player->timeout_ms * NS_PER_MS : no_limit_ns;
    if (player->time_ms > 0) limit = min64(limit, player->time_ms * NS_PER_MS + margin_ns);
    if (player->clock_ms > 0) limit = min64(limit, match->clocks_ns[match->acting] + margin_ns);
    if (limit < no_limit_ns || player->protocol == PROTOCOL_BUILT_IN) return limit;
    return (int64_t)USUAL_TIMEOUT_MS * NS_PER_MS;
}

static Turn start_turn(MatchGame *match, Side side) {
    Agent *agent = match->agents[side];
    match->acting = side;
    if (driver_of(agent)->begin_turn != NULL) driver_of(agent)->begin_turn(agent);
    const bool has_clock = agent->spec->clock_ms > 0;
    const int64_t clock_ms = max64(1, min64(match->clocks_ns[side] / NS_PER_MS, INT32_MAX));
    return (Turn){match->game, has_clock ? clock_ms : 0, {clock_wall_ns(), allowance_ns(match)}};
}

static Fault end_turn(MatchGame *match, const Turn *turn, Fault fault, Error *error) {
    Agent *agent = match->agents[match->acting];
    const int64_t spent_ns = clock_wall_ns() - turn->deadline.start_ns;
    const int64_t allowed_ns = turn->deadline.allowed_ns;
    agent->effort.moves++;
    agent->effort.wall_ns += spent_ns;
    match->clocks_ns[match->acting] += agent->spec->increment_ms * NS_PER_MS - spent_ns;
    if (driver_of(agent)->end_turn != NULL) driver_of(agent)->end_turn(agent, fault);
    if (fault != FAULT_FATAL && atomic_load(agent->stop)) return FAULT_STOPPED;
    if (fault != FAULT_NONE || spent_ns <= allowed_ns) return fault;
    return fault_set(error, FAULT_TIME, "took %.1f ms where %.1f were allowed",
                     (double)spent_ns / NS_PER_MS, (double)allowed_ns / NS_PER_MS);
}

/* ---- Moves ---- */

/* A Renju foul is played, and loses on the board. */
static Fault place_stone(MatchGame *match, PentadPoint point, Error *error) {
    char name[PENTAD_NAME_SIZE];
    if (pentad_game_ban(match->game, point) == PENTAD_BAN_OPENING)
        return fault_set(error, FAULT_ILLEGAL_MOVE, "%s breaks the opening rule",
                         pentad_point_name(match->game, point, name));
    return pentad_game_play(match->game, point, error) == STATUS_OK ? FAULT_NONE : FAULT_ILLEGAL_MOVE;
}

static Fault play_move(MatchGame *match, Error *error) {
    const Side side = side_of_colour(match, match->game->now.to_move);
    Agent *agent = match->agents[side];
    PentadPoint move = {0};
    const Turn turn = start_turn(match, side);
    Fault fault = driver_of(agent)->move(agent, &turn, &move, error);
    fault = end_turn(match, &turn, fault, error);
    return fault == FAULT_NONE ? place_stone(match, move, error) : fault;
}

/* ---- Swap openings ---- */

enum { SWAP2_EXTRA_STONES = 2 };

/* A turn at which the side may add exactly `stones`, if that is not 0, or may pick a colour. */
static Fault play_swap_turn(MatchGame *match, Side side, int32_t stones, bool may_pick,
                            bool *has_picked, Error *error) {
    Agent *agent = match->agents[side];
    PentadSwap swap = {0};
    const Turn turn = start_turn(match, side);
    Fault fault = driver_of(agent)->swap(agent, &turn, &swap, error);
    fault = end_turn(match, &turn, fault, error);
    if (fault != FAULT_NONE) return fault;

    *has_picked = swap.colour != PENTAD_NOBODY;
    if (*has_picked ? !may_pick : swap.stone_count != stones)
        return fault_set(error, FAULT_ILLEGAL_MOVE,
                         "placed %d stones at a turn of the swap opening that takes %d",
                         swap.stone_count, stones);
    if (*has_picked) match->first_colour = (Side)(side ^ (swap.colour != PENTAD_FIRST));
    for (int32_t i = 0; i < swap.stone_count && fault == FAULT_NONE; i++)
        fault = place_stone(match, swap.stones[i], error);
    return fault;
}

/* Takes up the opening wherever the given moves leave it, which may be past its end. */
static Fault play_swap_opening(MatchGame *match, Error *error) {
    const Referee *now = &match->game->now;
    const int32_t stones = rules_swap_stones(now->rules);
    const int32_t extra = now->rules.opening == OPENING_SWAP2 ? SWAP2_EXTRA_STONES : 0;
    bool has_picked = stones == 0;
    Fault fault = FAULT_NONE;
    if (now->ply < stones)
        fault = play_swap_turn(match, SIDE_OPENER, stones - now->ply, false, &has_picked, error);
    if (fault == FAULT_NONE && !has_picked && now->ply == stones)
        fault = play_swap_turn(match, SIDE_OTHER, extra, true, &has_picked, error);
    if (fault == FAULT_NONE && !has_picked && now->ply == stones + extra)
        fault = play_swap_turn(match, SIDE_OPENER, 0, true, &has_picked, error);
    return fault;
}

/* ---- The game ---- */

static Fault play(MatchGame *match, const Pairing *pairing, Error *error) {
    for (int32_t i = 0; i < pairing->opening.length; i++)
        (void)pentad_game_play(match->game, api_point(pairing->opening.moves[i]), NULL);
    Fault fault = FAULT_NONE;
    for (Side side = SIDE_OPENER; side <= SIDE_OTHER && fault == FAULT_NONE; side++) {
        Agent *agent = match->agents[side];
        match->acting = side;
        match->clocks_ns[side] = agent->spec->clock_ms * NS_PER_MS;
        if (driver_of(agent)->begin_game == NULL) continue;
        fault = driver_of(agent)->begin_game(agent, pairing->rules, key_extend(pairing->seed, side),
                                             error);
        if (fault != FAULT_FATAL && atomic_load(agent->stop)) return FAULT_STOPPED;
    }
    if (fault == FAULT_NONE) fault = play_swap_opening(match, error);
    const Referee *now = &match->game->now;
    while (fault == FAULT_NONE && !referee_is_over(now) && now->ply < match->plan->max_moves)
        fault = play_move(match, error);
    return fault;
}

static void fill_in_result(const MatchGame *match, const Pairing *pairing,
                           GameResult *game_result) {
    const Referee *now = &match->game->now;
    game_result->match = &match->plan->label;
    game_result->number = pairing->number;
    game_result->is_swapped = match->first_colour != SIDE_OPENER;
    game_result->rules = pairing->rules;
    game_result->winner = now->winner;
    game_result->termination = termination_of_ending(now->ending);
    game_result->reason[0] = '\0';
    game_result->given_count = pairing->opening.length;
    game_result->move_count = now->ply;
    for (int32_t i = 0; i < now->ply; i++)
        game_result->moves[i] = point_at(match->game->moves[i].x, match->game->moves[i].y);
    for (Player colour = PLAYER_1; colour <= PLAYER_2; colour++) {
        const Side side = side_of_colour(match, colour);
        const Agent *agent = match->agents[side];
        game_result->sides[colour] = (GameResultSide){pairing->players[side], agent->spec->name,
                                                      agent->spec->settings, agent->effort};
    }
}

static void enter_forfeit(const MatchGame *match, Fault fault, const Error *cause,
                          GameResult *game_result) {
    static const Termination terminations[] = {
        [FAULT_CRASH] = TERMINATION_CRASH,
        [FAULT_TIME] = TERMINATION_TIME,
        [FAULT_FLOOD] = TERMINATION_FLOOD,
        [FAULT_BAD_REPLY] = TERMINATION_BAD_REPLY,
        [FAULT_ILLEGAL_MOVE] = TERMINATION_ILLEGAL_MOVE,
    };
    game_result->termination = terminations[fault];
    game_result->winner = match->acting == match->first_colour ? PLAYER_2 : PLAYER_1;
    Error reason;
    error_format(&reason, cause->cause, "%s forfeits (%s): %s",
                 match->agents[match->acting]->spec->name,
                 termination_name(game_result->termination), cause->message);
    snprintf(game_result->reason, sizeof game_result->reason, "%s", reason.message);
}

Fault match_game_play(const MatchPlan *plan, const Pairing *pairing,
                      Agent *const agents[PLAYER_COUNT], GameResult *game_result, Error *error) {
    const Rules rules = pairing->rules;
    MatchGame match = {.plan = plan, .agents = agents};
    match.game =
        pentad_game_new(rules_variant(rules)->name, rules.size, opening_name(rules.opening), NULL);
    if (match.game == NULL) return fault_set(error, FAULT_FATAL, "out of memory");
    for (size_t i = 0; i < PLAYER_COUNT; i++) {
        const bool is_built_in = agents[i]->spec->protocol == PROTOCOL_BUILT_IN;
        agents[i]->effort = (Effort){.nodes = is_built_in ? 0 : NODES_UNKNOWN};
    }

    const Fault fault = play(&match, pairing, error);
    for (size_t i = 0; i < PLAYER_COUNT; i++)
        if (driver_of(agents[i])->end_game != NULL) driver_of(agents[i])->end_game(agents[i]);
    const bool counts = fault != FAULT_STOPPED && fault != FAULT_FATAL;
    if (counts) fill_in_result(&match, pairing, game_result);
    if (counts && fault != FAULT_NONE) enter_forfeit(&match, fault, error, game_result);
    pentad_game_free(match.game);
    return counts ? FAULT_NONE : fault;
}
