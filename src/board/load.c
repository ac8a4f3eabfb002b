/* load.c: a Board's state worked out from nothing, to start a search or to check one. */
#include <string.h>

#include "base/pages.h"
#include "board/stones.h"

Board *board_new(void) {
    return pages_new(sizeof(Board));
}

void board_free(Board *board) {
    pages_free(board, sizeof(Board));
}

static void load_strips(Board *board, const Referee *referee) {
    Strip cells[DIRECTION_COUNT][STRIP_COUNT];
    memset(cells, UINT8_MAX, sizeof cells); /* all edge */
    for (int32_t y = 0; y < board->rules.size; y++) {
        for (Point point = point_at(0, y); point < point_at(board->rules.size, y); point++) {
            const Player stone = referee_stone(referee, point);
            board->cells[point] = (uint8_t)(stone == PLAYER_NONE ? CELL_EMPTY : cell_of(stone));
            set_add(&board->points, point);
            const Strip change = CELL_EDGE ^ board_cell(board, point);
#pragma GCC unroll 4
            for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
                const Place place = point_addresses[point].places[direction];
                cells[direction][place.strip] ^= change << (CELL_BITS * place.cell + HALF_BITS);
            }
        }
    }
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        for (int32_t i = 0; i < STRIP_COUNT; i++) {
            StripInfo *info = strip_cache_place(&board->strip_cache, cells[direction][i]);
            if (info->cells != cells[direction][i])
                strip_cache_compute(&board->strip_cache, cells[direction][i], info);
            board->strips[direction][i] = *info;
            sums_add(&board->state.sums, board->strips[direction][i].sums, 1);
        }
    }
}

/* What the strips imply for the whole board. */
typedef struct {
    PointSet empty, near;
    uint64_t key;
    int32_t empty_count;
} Rescan;

static Rescan take_rescan(const Board *board) {
    const Rules rules = board->rules;
    Rescan rescan = {.key = rng_mix(~(rules.id | rules.opening << 8 | (uint64_t)rules.size << 16))};
    rescan.key ^= stones_captured_key(board->state.captured);
    if (board->state.to_move == PLAYER_2) rescan.key ^= BOARD_TURN_KEY;
    for (int32_t y = 0; y < rules.size; y++) {
        for (Point point = point_at(0, y); point < point_at(rules.size, y); point++) {
            const Cell cell = window_cell(board_window(board, point, DIRECTION_ROW), 0);
            if (cell == CELL_EMPTY) {
                set_add(&rescan.empty, point);
                rescan.empty_count++;
            } else {
                set_add_all(&rescan.near, &point_neighbours[point]);
                rescan.key ^= board_stone_key(point, cell);
            }
        }
    }
    return rescan;
}

static Level level_from_patterns(const Board *board, Player player, Point point) {
    return pattern_level(board->table, player, board_threats(board, player, point));
}

static void load_levels(Board *board, Point point) {
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        const Level level = level_from_patterns(board, player, point);
        if (level == LEVEL_NONE) continue;
        board->levels[player][point] = (uint8_t)level;
        set_remove(&board->at_level[player][LEVEL_NONE], point);
        set_add(&board->at_level[player][level], point);
        board->state.level_count[player][LEVEL_NONE]--;
        board->state.level_count[player][level]++;
    }
}

void board_load(Board *board, const Referee *referee, const PatternScore *pattern_scores) {
    memset(board, 0, offsetof(Board, strips));
    board->rules = referee->rules;
    board->variant = rules_variant(referee->rules);
    board->table = pattern_tables[referee->rules.id];
    strip_cache_prepare(&board->strip_cache, board->table, pattern_scores);
    board->state = (BoardState){
        .captured = {referee->captured[PLAYER_1], referee->captured[PLAYER_2]},
        .ply = referee->ply,
        .recent = {POINT_NONE, POINT_NONE},
        .to_move = referee->to_move,
        .winner = referee->winner,
        .ending = referee->ending,
    };
    load_strips(board, referee);
    const Rescan rescan = take_rescan(board);
    board->empty = rescan.empty;
    board->state.near = rescan.near;
    board->state.key = rescan.key;
    board->state.empty_count = rescan.empty_count;
    board->state.five_pending = board->variant->five_must_survive && !board_is_over(board) &&
                                stones_hold_five(board, player_other(referee->to_move));
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        memset(&board->at_level[player][LEVEL_NONE], UINT8_MAX, sizeof(PointSet));
        board->state.level_count[player][LEVEL_NONE] = POINT_COUNT;
    }
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&rescan.empty); set_next(&walk, &point);)
        load_levels(board, point);
}

static bool patterns_are_consistent(const Board *board) {
    PatternSums sums = {.capturable = {0}};
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&board->empty); set_next(&walk, &point);) {
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
            const Window window = board_window(board, point, direction);
            const PatternId id = board_pattern(board, point, direction);
            if (window_cell(window, 0) != CELL_EMPTY || id != pattern_of(board->table, window))
                return false;
            const Shape *shapes = board->table->shapes[id];
            sums_add(&sums,
                     (PatternSums){board->strip_cache.scores[id],
                                   {shapes[PLAYER_1].captures, shapes[PLAYER_2].captures}},
                     1);
        }
    }
    return memcmp(&sums, &board->state.sums, sizeof sums) == 0;
}

static bool levels_are_consistent(const Board *board, Player player) {
    PointSet sets[LEVEL_COUNT] = {{{0}}};
    int16_t counts[LEVEL_SLOTS] = {0};
    for (Point point = 0; point < POINT_COUNT; point++) {
        const Level level =
            board_is_empty(board, point) ? level_from_patterns(board, player, point) : LEVEL_NONE;
        if (level != board_level(board, player, point)) return false;
        set_add(&sets[level], point);
        counts[level]++;
    }
    return memcmp(sets, board->at_level[player], sizeof sets) == 0 &&
           memcmp(counts, board->state.level_count[player], sizeof counts) == 0;
}

bool board_is_consistent(const Board *board) {
    Rescan rescan = take_rescan(board);
    set_remove_all(&rescan.near, &board->state.near);
    return rescan.key == board->state.key && rescan.empty_count == board->state.empty_count &&
           memcmp(&rescan.empty, &board->empty, sizeof rescan.empty) == 0 &&
           set_first(&rescan.near) == POINT_NONE && patterns_are_consistent(board) &&
           levels_are_consistent(board, PLAYER_1) && levels_are_consistent(board, PLAYER_2);
}
