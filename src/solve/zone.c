#include "solve/zone.h"

#include <string.h>

#include "board/tactics.h"

void zone_add_all(Zone *zone, int32_t order) {
    if (order < ZONE_ORDERS) memset(&zone->of_order[order], UINT8_MAX, sizeof(PointSet));
}

void zone_add(Zone *zone, const Zone *more, int32_t less) {
    for (int32_t order = 0; order < ZONE_ORDERS; order++)
        set_add_all(&zone->of_order[max32(order - less, 0)], &more->of_order[order]);
    zone_add_all(zone, ZONE_ORDERS - less);
}

/* A strip as masks with the low bit of each cell, and the point of its lowest bit. */
typedef struct {
    uint64_t empty, attacker, defender;
    Point origin;
    int32_t step;
} Masks;

static Masks masks_of(const Board *board, Direction direction, int32_t index, Player attacker) {
    const Strip cells = board->strips[direction][index].cells;
    const Point firsts[DIRECTION_COUNT] = {point_at(0, index), point_at(index, 0),
                                           point_at(0, MAX_SIZE - 1 - index), point_at(0, index)};
    const int32_t step = direction_step(direction);
    return (Masks){strip_empty(cells), strip_empty(cells ^ STRIP_LOW_BITS * cell_of(attacker)),
                   strip_empty(cells ^ STRIP_LOW_BITS * cell_of(player_other(attacker))),
                   firsts[direction] - REACH * step, step};
}

static uint64_t ahead(uint64_t mask, int32_t cells) {
    return mask >> (CELL_BITS * cells);
}

/* Adds the empty cells from `first` to `last` ahead of each of `starts`. */
static void add_cells(Zone *zone, int32_t order, const Masks *masks, uint64_t starts, int32_t first,
                      int32_t last) {
    if (starts == 0 || order >= ZONE_ORDERS) return;
    uint64_t cells = 0;
    for (int32_t i = first; i <= last; i++)
        cells |= starts << (CELL_BITS * i);
    for (cells &= masks->empty; cells != 0; cells &= cells - 1)
        set_add(&zone->of_order[order],
                masks->origin + lowest_bit(cells) / CELL_BITS * masks->step);
}

/* Of the stretches from `first` to `last` cells ahead of `starts`, keeps those that the defender
 * could fill, and sorts them: [n] has those with at least n stones already. */
static void count_stones(const Masks *masks, uint64_t starts, int32_t first, int32_t last,
                         uint64_t with[FIVE + 1]) {
    memset(with, 0, (FIVE + 1) * sizeof *with);
    for (int32_t i = first; i <= last; i++)
        starts &= ahead(masks->empty | masks->defender, i);
    with[0] = starts;
    for (int32_t i = first; i <= last && starts != 0; i++)
        for (int32_t n = FIVE; n > 0; n--)
            with[n] |= with[n - 1] & ahead(masks->defender, i);
}

/* The gaps in would-be runs of the defender's between two of the attacker's stones, one of which
 * is among `ends`. The defender needs `less` fewer stones than there are gaps. */
static void add_traps(Zone *zone, const Masks *masks, uint64_t ends, int32_t longest,
                      int32_t less) {
    for (int32_t length = SHORTEST_CAPTURE; length <= longest; length++) {
        const uint64_t starts = (ends & ahead(masks->attacker, length + 1)) |
                                (masks->attacker & ahead(ends, length + 1));
        uint64_t with[FIVE + 1];
        if (starts == 0) continue;
        count_stones(masks, starts, 1, length, with);
        for (int32_t gaps = 1; gaps <= length; gaps++)
            add_cells(zone, gaps - less, masks, with[length - gaps], 1, length);
    }
}

static void add_flanks(Zone *zone, const Masks *masks, int32_t longest) {
    uint64_t run = ahead(masks->attacker, 1);
    for (int32_t length = SHORTEST_CAPTURE; length <= longest; length++) {
        run &= ahead(masks->attacker, length);
        const uint64_t open_end = run & ahead(masks->empty, length + 1);
        const uint64_t held_end = run & ahead(masks->defender, length + 1);
        add_cells(zone, 0, masks, (open_end & masks->defender) | (held_end & masks->empty), 0,
                  length + 1);
        add_cells(zone, 1, masks, open_end & masks->empty, 0, length + 1);
    }
}

static void add_fives(Zone *zone, const Masks *masks, const Variant *variant, int32_t wanted) {
    uint64_t with[FIVE + 1];
    count_stones(masks, STRIP_LOW_BITS, 0, FIVE - 1, with);
    for (int32_t order = 0; order <= min32(wanted, ZONE_ORDERS - 1); order++)
        add_cells(zone, order, masks, with[FIVE - 1 - order], 0, FIVE - 1);
    if (variant->five_must_survive && with[FIVE - 1] != 0) zone_add_all(zone, 1);
}

static void add_threats(Zone *zone, const Board *board, Player attacker, int32_t wanted) {
    const Variant *variant = board->variant;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        for (int32_t index = 0; index < STRIP_COUNT; index++) {
            const Strip cells = board->strips[direction][index].cells;
            if (((cells ^ cells >> 1) & STRIP_LOW_BITS) == 0) continue; /* no stones */
            const Masks masks = masks_of(board, direction, index, attacker);
            if (masks.defender != 0) add_fives(zone, &masks, variant, wanted);
            add_flanks(zone, &masks, variant->longest_capture);
            if (variant->poofs)
                add_traps(zone, &masks, masks.attacker, variant->longest_capture, 1);
        }
    }
}

/* The orders from 2 up, which only the strips with enough of the defender's stones can give. */
static void add_distant_fives(Zone *zone, const Board *board, int32_t wanted) {
    const Player defender = board->state.to_move;
    const uint64_t pattern = STRIP_LOW_BITS * cell_of(defender);
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        for (int32_t index = 0; index < STRIP_COUNT; index++) {
            uint64_t stones = strip_empty(board->strips[direction][index].cells ^ pattern);
            if (wanted == 2) stones &= stones - 1;
            if (stones == 0) continue;
            const Masks masks = masks_of(board, direction, index, player_other(defender));
            add_fives(zone, &masks, board->variant, wanted);
        }
    }
}

/* Without twists, the board's levels hold orders 0 and 1 ready. */
static void add_plain_threats(Zone *zone, const Board *board, int32_t wanted) {
    const Player defender = board->state.to_move;
    tactics_add_counters(board, defender, &zone->of_order[0]);
    if (wanted == 0) return;
    board_add_levels(board, defender, LEVEL_FOUR, LEVEL_FOUL, &zone->of_order[1]);
    tactics_add_capture_threats(board, defender, &zone->of_order[1]);
    if (wanted > 1) add_distant_fives(zone, board, wanted);
}

void zone_add_replies(Zone *zone, const Board *board, int32_t wanted) {
    if (tactics_has_twists(board->variant))
        add_threats(zone, board, player_other(board->state.to_move), wanted);
    else
        add_plain_threats(zone, board, wanted);
    zone_add_all(zone, board->state.empty_count - 1);
}

void zone_add_move(Zone *zone, const Board *board, Point move) {
    const Variant *variant = board->variant;
    const Player attacker = board->state.to_move;
    set_add(&zone->of_order[1], move);
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        if (variant->longest_capture == 0) break;
        const Place place = place_of(move, direction);
        const Masks masks = masks_of(board, direction, place.strip, attacker);
        add_traps(zone, &masks, UINT64_C(1) << (CELL_BITS * place.cell + HALF_BITS),
                  variant->longest_capture, 0);
    }
    if (variant->poofs || variant->line[attacker] == LINE_UNSHUT_FIVE)
        tactics_add_run_ends(board, attacker, move, &zone->of_order[1]);
    if (board_level(board, attacker, move) == LEVEL_FOUL) zone_add_all(zone, 1);
}

void zone_add_ending(Zone *zone, const Board *board) {
    if (board->state.ending == ENDING_FOUL) zone_add_all(zone, 1);
    if (board->state.ending == ENDING_FIVE && board->variant->five_must_survive)
        add_threats(zone, board, board->state.winner, 0);
}
