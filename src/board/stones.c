#include "board/stones.h"

#include <assert.h>

static inline Level swap_level(Board *board, Player player, Point point, Level level) {
    const Level old = board_level(board, player, point);
    set_flip(&board->at_level[player][old], point);
    set_flip(&board->at_level[player][level], point);
    board->levels[player][point] = (uint8_t)level;
    return old;
}

static inline LevelChange change_level(Board *board, Player player, Point point, Level level) {
    const Level old = swap_level(board, player, point, level);
    board->state.level_count[player][old]--;
    board->state.level_count[player][level]++;
    return (LevelChange){(uint16_t)point, (uint8_t)player, (uint8_t)old};
}

/* The cells in line with a point are numbered in lanes of 16, a lane for each direction, so that
 * one loop over a mask serves all four and its end is the only branch to mispredict. */
enum { LANE = 16, LANE_CENTRE = 1 << REACH, LANE_CELLS = (1 << (2 * REACH + 1)) - 1 - LANE_CENTRE };

#define STEPS(s) \
    -5 * (s), -4 * (s), -3 * (s), -2 * (s), -(s), 0, s, 2 * (s), 3 * (s), 4 * (s), 5 * (s)
static const int8_t lane_steps[DIRECTION_COUNT * LANE] = {
    [LANE * DIRECTION_ROW] = STEPS(1),
    [LANE * DIRECTION_COLUMN] = STEPS(POINT_STRIDE),
    [LANE * DIRECTION_RISING] = STEPS(1 + POINT_STRIDE),
    [LANE * DIRECTION_FALLING] = STEPS(1 - POINT_STRIDE),
};

static inline void refresh_levels(Board *board, Player player, Point centre, uint64_t cells) {
    LevelChange *journal = &board->level_journal[board->state.level_changes];
    for (; cells != 0; cells &= cells - 1) {
        const Point point = centre + lane_steps[lowest_bit(cells)];
        const Level level =
            pattern_level(board->table, player, board_threats(board, player, point));
        *journal++ = change_level(board, player, point, level);
    }
    board->state.level_changes = (int32_t)(journal - board->level_journal);
}

/* Puts or takes a stone. Of the points around, only those that had or have threats change level. */
static inline void flip_stone(Board *board, Point point, Cell cell) {
    assert(board->state.stone_changes < MAX_STONE_CHANGES);
    StoneChange *change = &board->stone_journal[board->state.stone_changes++];
    PatternSums sums = board->state.sums;
    uint64_t dirty[PLAYER_COUNT] = {0};
    change->point = point;
    change->cell = cell;
    Strip cells[DIRECTION_COUNT];
    StripInfo *known[DIRECTION_COUNT];
#pragma GCC unroll 4
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const Place place = point_addresses[point].places[direction];
        cells[direction] = board->strips[direction][place.strip].cells ^
                           (Strip)cell << (CELL_BITS * place.cell + HALF_BITS);
        known[direction] = strip_cache_place(&board->strip_cache, cells[direction]);
        __builtin_prefetch(known[direction]);
        __builtin_prefetch(&known[direction]->patterns[STRIP_INFO_CELLS - 1]);
    }
#pragma GCC unroll 4
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const Place place = point_addresses[point].places[direction];
        StripInfo *strip = &board->strips[direction][place.strip];
        StripInfo *after = known[direction];
        if (__builtin_expect(after->cells != cells[direction], 0))
            strip_cache_derive(&board->strip_cache, strip, cells[direction], after);
        sums_add(&sums, strip->sums, -1);
        sums_add(&sums, after->sums, 1);
        const uint64_t has_threats = (strip->has_threats | after->has_threats) >> place.cell;
        for (Player player = PLAYER_1; player <= PLAYER_2; player++)
            dirty[player] |= (has_threats >> (HAS_THREATS_BITS * player) & LANE_CELLS)
                             << (LANE * direction);
        change->before[direction] = *strip;
        *strip = *after;
    }
    board->state.sums = sums;
    board->state.key ^= board_stone_key(point, cell);
    set_flip(&board->empty, point);
    board->cells[point] ^= (uint8_t)cell;
    refresh_levels(board, PLAYER_1, point, dirty[PLAYER_1]);
    refresh_levels(board, PLAYER_2, point, dirty[PLAYER_2]);
}

void stones_put(Board *board, Point point, Player player) {
    for (Player either = PLAYER_1; either <= PLAYER_2; either++)
        board->level_journal[board->state.level_changes++] =
            change_level(board, either, point, LEVEL_NONE);
    board->state.empty_count--;
    set_add_all(&board->state.near, &point_neighbours[point]);
    flip_stone(board, point, cell_of(player));
}

void stones_take(Board *board, Point point, Player player) {
    board->state.empty_count++;
    flip_stone(board, point, cell_of(player));
    refresh_levels(board, PLAYER_1, point, LANE_CENTRE);
    refresh_levels(board, PLAYER_2, point, LANE_CENTRE);
}

void board_unmake(Board *board, const Undo *undo) {
    for (int32_t i = board->state.stone_changes - 1, end = undo->stone_changes; i >= end; i--) {
        const StoneChange *change = &board->stone_journal[i];
        const Point point = change->point;
        set_flip(&board->empty, point);
        board->cells[point] ^= (uint8_t)change->cell;
#pragma GCC unroll 4
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            board->strips[direction][point_addresses[point].places[direction].strip] =
                change->before[direction];
    }
    for (int32_t i = board->state.level_changes - 1, end = undo->level_changes; i >= end; i--) {
        const LevelChange change = board->level_journal[i];
        (void)swap_level(board, (Player)change.player, change.point, (Level)change.level);
    }
    board->state = *undo;
    board_check(board);
}

bool stones_hold_five(const Board *board, Player player) {
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        for (int32_t i = 0; i < STRIP_COUNT; i++) {
            Strip run =
                strip_empty(board->strips[direction][i].cells ^ STRIP_LOW_BITS * cell_of(player));
            for (int32_t length = 1; length < FIVE; length++)
                run &= run >> CELL_BITS;
            if (run != 0) return true;
        }
    }
    return false;
}
