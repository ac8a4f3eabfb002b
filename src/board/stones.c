#include "board/stones.h"

#include <assert.h>

static inline void flip_stone(Board *board, Point point, Cell cell) {
#pragma GCC unroll 4
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
        board->strips[direction][strip_index(point, direction)] ^=
            (Strip)cell << (strip_shift(point, direction) + HALF_BITS);
    set_flip(&board->empty, point);
}

static inline Level swap_level(Board *board, Player player, Point point, Level level) {
    const Level old = board_level(board, player, point);
    set_flip(&board->at_level[player][old], point);
    set_flip(&board->at_level[player][level], point);
    board->level_count[player][old]--;
    board->level_count[player][level]++;
    board->levels[player][point] = (uint8_t)level;
    return old;
}

static inline void change_level(Board *board, Player player, Point point, Level level) {
    const Level old = swap_level(board, player, point, level);
    board->level_journal[board->turn.level_changes++] =
        (LevelChange){(uint16_t)point, (uint8_t)player, (uint8_t)old};
}

static inline void refresh_level(Board *board, Player player, Point point) {
    change_level(board, player, point,
                 pattern_level(board->table, player, board_traits(board, player, point)));
}

/* The cells around a point are numbered in lanes of 16, a lane for each direction, so that one
 * loop serves all four and its end is the only branch to mispredict. */
enum { LANE = 16 };
#define SLOT(step, direction, i) (((i)-REACH) * (step)*DIRECTION_COUNT + (direction))
#define SLOTS(s, d)                                                                              \
    SLOT(s, d, 0), SLOT(s, d, 1), SLOT(s, d, 2), SLOT(s, d, 3), SLOT(s, d, 4), 0, SLOT(s, d, 6), \
        SLOT(s, d, 7), SLOT(s, d, 8), SLOT(s, d, 9), SLOT(s, d, 10), 0, 0, 0, 0, 0
static const int32_t slot_offsets[DIRECTION_COUNT * LANE] = {
    SLOTS(1, DIRECTION_ROW), SLOTS(POINT_STRIDE, DIRECTION_COLUMN),
    SLOTS(1 + POINT_STRIDE, DIRECTION_RISING), SLOTS(1 - POINT_STRIDE, DIRECTION_FALLING)};

static inline Strip rotate_right(Strip strip, int32_t bits) {
    return strip >> ((uint32_t)bits % 64) | strip << (-(uint32_t)bits % 64);
}

/* Returns the cells that feel a change at `point`, and each strip turned so that the window of
 * its lane's first cell is at the bottom. */
static inline uint64_t find_felt(const Board *board, Point point, Strip lanes[DIRECTION_COUNT]) {
    uint64_t felt = 0;
#pragma GCC unroll 4
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        lanes[direction] = rotate_right(board->strips[direction][strip_index(point, direction)],
                                        strip_shift(point, direction) - HALF_BITS);
        const Window window = lanes[direction] >> HALF_BITS;
        const uint64_t behind = board->table->felt_behind[window_behind(window)];
        const uint64_t ahead = board->table->felt_ahead[window_ahead(window)];
        felt |= (behind | ahead << (REACH + 1)) << (LANE * direction);
    }
    return felt;
}

/* Brings the empty points around a changed one up to date. Few of them change traits, and which
 * cannot be predicted, so those are listed without a branch and given their levels afterwards. */
static inline void refresh_around(Board *board, Point point) {
    const PatternTable *table = board->table;
    const Traits(*traits)[PLAYER_COUNT] = table->traits;
    const Worth *pattern_worth = board->pattern_worth;
    PatternChange *journal = &board->pattern_journal[board->turn.pattern_changes];
    Worth worth = board->turn.worth;
    Strip lanes[DIRECTION_COUNT];
    uint32_t stirred[PLAYER_COUNT * MAX_FELT];
    size_t count = 0;
    for (uint64_t felt = find_felt(board, point, lanes); felt != 0; felt &= felt - 1) {
        const uint32_t cell = (uint32_t)lowest_bit(felt);
        const uint32_t slot = (uint32_t)(point * DIRECTION_COUNT + slot_offsets[cell]);
        const PatternId old = board->patterns[slot];
        const PatternId id = pattern_of(table, lanes[cell / LANE] >> (cell % LANE * CELL_BITS));
        board->patterns[slot] = id;
        *journal++ = (PatternChange){(uint16_t)slot, old};
        for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
            worth.to[player] += pattern_worth[id].to[player] - pattern_worth[old].to[player];
            stirred[count] = slot * PLAYER_COUNT + player;
            count += traits[id][player] != traits[old][player];
        }
    }
    board->turn.worth = worth;
    board->turn.pattern_changes = (int32_t)(journal - board->pattern_journal);
    for (size_t i = 0; i < count; i++)
        refresh_level(board, (Player)(stirred[i] % PLAYER_COUNT),
                      (Point)(stirred[i] / (PLAYER_COUNT * DIRECTION_COUNT)));
}

static inline void change_stone(Board *board, Point point, Cell cell) {
    assert(board->turn.stone_changes < MAX_STONE_CHANGES);
    board->stone_journal[board->turn.stone_changes++] =
        (StoneChange){(uint16_t)point, (uint16_t)cell};
    board->turn.key ^= board_stone_key(point, cell);
    flip_stone(board, point, cell);
    refresh_around(board, point);
}

static inline void add_worth(Board *board, Point point, int32_t sign) {
    const PatternId *ids = board_patterns(board, point);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            board->turn.worth.to[player] += sign * board->pattern_worth[ids[direction]].to[player];
}

void stones_put(Board *board, Point point, Player player) {
    add_worth(board, point, -1);
    change_level(board, PLAYER_1, point, LEVEL_NONE);
    change_level(board, PLAYER_2, point, LEVEL_NONE);
    change_stone(board, point, cell_of(player));
    board->turn.empty_count--;
    set_add_all(&board->turn.near, &point_neighbours[point]);
}

void stones_take(Board *board, Point point, Player player) {
    change_stone(board, point, cell_of(player));
    board->turn.empty_count++;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const int32_t slot = point * DIRECTION_COUNT + (int32_t)direction;
        board->pattern_journal[board->turn.pattern_changes++] =
            (PatternChange){(uint16_t)slot, board->patterns[slot]};
        board->patterns[slot] = pattern_of(board->table, board_window(board, point, direction));
    }
    add_worth(board, point, 1);
    refresh_level(board, PLAYER_1, point);
    refresh_level(board, PLAYER_2, point);
}

void board_unmake(Board *board, const Undo *undo) {
    for (int32_t i = board->turn.stone_changes - 1, end = undo->stone_changes; i >= end; i--)
        flip_stone(board, board->stone_journal[i].point, (Cell)board->stone_journal[i].cell);
    for (int32_t i = board->turn.pattern_changes - 1, end = undo->pattern_changes; i >= end; i--)
        board->patterns[board->pattern_journal[i].slot] = board->pattern_journal[i].id;
    for (int32_t i = board->turn.level_changes - 1, end = undo->level_changes; i >= end; i--) {
        const LevelChange change = board->level_journal[i];
        (void)swap_level(board, (Player)change.player, change.point, (Level)change.level);
    }
    board->turn = *undo;
}

bool stones_hold_five(const Board *board, Player player) {
    const Strip low_bits = UINT64_MAX / CELL_MASK;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        for (int32_t i = 0; i < STRIP_COUNT; i++) {
            const Strip others = board->strips[direction][i] ^ low_bits * cell_of(player);
            Strip run = ~(others | others >> 1) & low_bits;
            for (int32_t length = 1; length < FIVE; length++)
                run &= run >> CELL_BITS;
            if (run != 0) return true;
        }
    }
    return false;
}
