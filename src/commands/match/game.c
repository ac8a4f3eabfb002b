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
    Seat *const *seats;
    int64_t clocks_ns[PLAYER_COUNT]; /* by side; an overrun within the margin stays a debt */
    Side first_colour;
    Side acting; /* and so the one to blame for a fault */
} Table;

static const Driver *driver_of(const Seat *seat) {
    static const Driver *const drivers[] = {[PROTOCOL_BUILT_IN] = &built_in_driver,
                                            [PROTOCOL_KEYVALUE] = &keyvalue_driver,
                                            [PROTOCOL_GOMOCUP] = &gomocup_driver};
    return drivers[seat->contestant->protocol];
}

static Side side_of_colour(const Table *table, Player colour) {
    return (Side)(table->first_colour ^ colour);
}

/* ---- Clocks ---- */

static int64_t allowance_ns(const Table *table) {
    const Contestant *player = table->seats[table->acting]->contestant;
    const int64_t margin_ns = (int64_t)table->plan->margin_ms * NS_PER_MS;
    int64_t limit = player->timeout_ms > 0 ? player->timeout_ms * NS_PER_MS : no_limit_ns;
    if (player->time_ms > 0) limit = min64(limit, player->time_ms * NS_PER_MS + margin_ns);
    if (player->clock_ms > 0) limit = min64(limit, table->clocks_ns[table->acting] + margin_ns);
    if (limit < no_limit_ns || player->protocol == PROTOCOL_BUILT_IN) return limit;
    return (int64_t)USUAL_TIMEOUT_MS * NS_PER_MS;
}

static Turn start_turn(Table *table, Side side) {
    Seat *seat = table->seats[side];
    table->acting = side;
    if (driver_of(seat)->begin_turn != NULL) driver_of(seat)->begin_turn(seat);
    const bool has_clock = seat->contestant->clock_ms > 0;
    const int64_t clock_ms = max64(1, min64(table->clocks_ns[side] / NS_PER_MS, INT32_MAX));
    return (Turn){table->game, has_clock ? clock_ms : 0, {clock_wall_ns(), allowance_ns(table)}};
}

static Fault end_turn(Table *table, const Turn *turn, Fault fault, Error *error) {
    Seat *seat = table->seats[table->acting];
    const int64_t spent_ns = clock_wall_ns() - turn->deadline.start_ns;
    const int64_t allowed_ns = turn->deadline.allowed_ns;
    seat->effort.moves++;
    seat->effort.wall_ns += spent_ns;
    table->clocks_ns[table->acting] += seat->contestant->increment_ms * NS_PER_MS - spent_ns;
    if (driver_of(seat)->end_turn != NULL) driver_of(seat)->end_turn(seat, fault);
    if (fault != FAULT_FATAL && atomic_load(seat->stop)) return FAULT_STOPPED;
    if (fault != FAULT_NONE || spent_ns <= allowed_ns) return fault;
    return fault_set(error, FAULT_TIME, "took %.1f ms where %.1f were allowed",
                     (double)spent_ns / NS_PER_MS, (double)allowed_ns / NS_PER_MS);
}

/* ---- Moves ---- */

/* A Renju foul is played, and loses on the board. */
static Fault place_stone(Table *table, PentadPoint point, Error *error) {
    char name[PENTAD_NAME_SIZE];
    if (pentad_game_ban(table->game, point) == PENTAD_BAN_OPENING)
        return fault_set(error, FAULT_ILLEGAL_MOVE, "%s breaks the opening rule",
                         pentad_point_name(table->game, point, name));
    PentadError failure;
    if (pentad_game_play(table->game, point, &failure) == PENTAD_OK) return FAULT_NONE;
    return fault_set(error, FAULT_ILLEGAL_MOVE, "%s", failure.message);
}

static Fault play_move(Table *table, Error *error) {
    const Side side = side_of_colour(table, table->game->now.to_move);
    Seat *seat = table->seats[side];
    PentadPoint move = {0};
    const Turn turn = start_turn(table, side);
    Fault fault = driver_of(seat)->move(seat, &turn, &move, error);
    fault = end_turn(table, &turn, fault, error);
    return fault == FAULT_NONE ? place_stone(table, move, error) : fault;
}

/* ---- Swap openings ---- */

enum { SWAP2_EXTRA_STONES = 2 };

/* A turn at which the side may add exactly `stones`, if that is not 0, or may pick a colour. */
static Fault play_swap_turn(Table *table, Side side, int32_t stones, bool may_pick,
                            bool *has_picked, Error *error) {
    Seat *seat = table->seats[side];
    PentadSwap swap = {0};
    const Turn turn = start_turn(table, side);
    Fault fault = driver_of(seat)->swap(seat, &turn, &swap, error);
    fault = end_turn(table, &turn, fault, error);
    if (fault != FAULT_NONE) return fault;

    *has_picked = swap.colour != PENTAD_NOBODY;
    if (*has_picked ? !may_pick : swap.stone_count != stones)
        return fault_set(error, FAULT_ILLEGAL_MOVE,
                         "placed %d stones at a turn of the swap opening that takes %d",
                         swap.stone_count, stones);
    if (*has_picked) table->first_colour = (Side)(side ^ (swap.colour != PENTAD_FIRST));
    for (int32_t i = 0; i < swap.stone_count && fault == FAULT_NONE; i++)
        fault = place_stone(table, swap.stones[i], error);
    return fault;
}

/* Takes up the opening wherever the given moves leave it, which may be past its end. */
static Fault play_swap_opening(Table *table, Error *error) {
    const Referee *now = &table->game->now;
    const int32_t stones = rules_swap_stones(now->rules);
    const int32_t extra = now->rules.opening == OPENING_SWAP2 ? SWAP2_EXTRA_STONES : 0;
    bool has_picked = stones == 0;
    Fault fault = FAULT_NONE;
    if (now->ply < stones)
        fault = play_swap_turn(table, SIDE_OPENER, stones - now->ply, false, &has_picked, error);
    if (fault == FAULT_NONE && !has_picked && now->ply == stones)
        fault = play_swap_turn(table, SIDE_OTHER, extra, true, &has_picked, error);
    if (fault == FAULT_NONE && !has_picked && now->ply == stones + extra)
        fault = play_swap_turn(table, SIDE_OPENER, 0, true, &has_picked, error);
    return fault;
}

/* ---- The game ---- */

static Fault play(Table *table, const Fixture *fixture, Error *error) {
    for (int32_t i = 0; i < fixture->opening.length; i++)
        (void)pentad_game_play(table->game, api_point(fixture->opening.moves[i]), NULL);
    Fault fault = FAULT_NONE;
    for (Side side = SIDE_OPENER; side <= SIDE_OTHER && fault == FAULT_NONE; side++) {
        Seat *seat = table->seats[side];
        table->acting = side;
        table->clocks_ns[side] = seat->contestant->clock_ms * NS_PER_MS;
        if (driver_of(seat)->begin_game == NULL) continue;
        fault = driver_of(seat)->begin_game(seat, fixture->rules, key_extend(fixture->seed, side),
                                            error);
        if (fault != FAULT_FATAL && atomic_load(seat->stop)) return FAULT_STOPPED;
    }
    if (fault == FAULT_NONE) fault = play_swap_opening(table, error);
    const Referee *now = &table->game->now;
    while (fault == FAULT_NONE && !referee_is_over(now) && now->ply < table->plan->max_moves)
        fault = play_move(table, error);
    return fault;
}

static void fill_in_sheet(const Table *table, const Fixture *fixture, Scoresheet *sheet) {
    const Referee *now = &table->game->now;
    sheet->match = &table->plan->label;
    sheet->number = fixture->number;
    sheet->is_swapped = table->first_colour != SIDE_OPENER;
    sheet->rules = fixture->rules;
    sheet->winner = now->winner;
    sheet->termination = termination_of_ending(now->ending);
    sheet->reason[0] = '\0';
    sheet->given_count = fixture->opening.length;
    sheet->move_count = now->ply;
    for (int32_t i = 0; i < now->ply; i++)
        sheet->moves[i] = point_at(table->game->moves[i].x, table->game->moves[i].y);
    for (Player colour = PLAYER_1; colour <= PLAYER_2; colour++) {
        const Side side = side_of_colour(table, colour);
        const Seat *seat = table->seats[side];
        sheet->sides[colour] = (ScoresheetSide){fixture->players[side], seat->contestant->name,
                                                seat->contestant->settings, seat->effort};
    }
}

static void enter_forfeit(const Table *table, Fault fault, const Error *cause, Scoresheet *sheet) {
    static const Termination terminations[] = {
        [FAULT_CRASH] = TERMINATION_CRASH,
        [FAULT_TIME] = TERMINATION_TIME,
        [FAULT_FLOOD] = TERMINATION_FLOOD,
        [FAULT_BAD_REPLY] = TERMINATION_BAD_REPLY,
        [FAULT_ILLEGAL_MOVE] = TERMINATION_ILLEGAL_MOVE,
    };
    sheet->termination = terminations[fault];
    sheet->winner = table->acting == table->first_colour ? PLAYER_2 : PLAYER_1;
    Error reason;
    error_format(&reason, cause->cause, "%s forfeits (%s): %s",
                 table->seats[table->acting]->contestant->name,
                 termination_name(sheet->termination), cause->message);
    snprintf(sheet->reason, sizeof sheet->reason, "%s", reason.message);
}

Fault arbiter_play(const MatchPlan *plan, const Fixture *fixture, Seat *const seats[PLAYER_COUNT],
                   Scoresheet *sheet, Error *error) {
    const Rules rules = fixture->rules;
    Table table = {.plan = plan, .seats = seats};
    table.game =
        pentad_game_new(rules_variant(rules)->name, rules.size, opening_name(rules.opening), NULL);
    if (table.game == NULL) return fault_set(error, FAULT_FATAL, "out of memory");
    for (size_t i = 0; i < PLAYER_COUNT; i++) {
        const bool is_built_in = seats[i]->contestant->protocol == PROTOCOL_BUILT_IN;
        seats[i]->effort = (Effort){.nodes = is_built_in ? 0 : NODES_UNKNOWN};
    }

    const Fault fault = play(&table, fixture, error);
    for (size_t i = 0; i < PLAYER_COUNT; i++)
        if (driver_of(seats[i])->end_game != NULL) driver_of(seats[i])->end_game(seats[i]);
    const bool counts = fault != FAULT_STOPPED && fault != FAULT_FATAL;
    if (counts) fill_in_sheet(&table, fixture, sheet);
    if (counts && fault != FAULT_NONE) enter_forfeit(&table, fault, error, sheet);
    pentad_game_free(table.game);
    return counts ? FAULT_NONE : fault;
}
