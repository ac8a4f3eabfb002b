#include "board/threats.h"

#include <stdlib.h>
#include <string.h>

#include "board/tactics.h"

typedef struct {
    Board *board;
    PentadThreat *threats;
    size_t capacity, count;
} ThreatList;

static void note(ThreatList *list, const PentadThreat *threat) {
    if (list->count < list->capacity) list->threats[list->count] = *threat;
    list->count++;
}

static void add_points(PentadPoint *points, int32_t *count, const PointSet *set) {
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(set); *count < PENTAD_THREAT_POINTS && set_next(&walk, &point);)
        points[(*count)++] = point_to_public(point);
}

static PentadThreat threat_of(Player player, PentadThreatKind kind, const PointSet *points,
                              const PointSet *stones) {
    PentadThreat threat = {.player = player_to_public(player), .kind = kind};
    add_points(threat.points, &threat.point_count, points);
    add_points(threat.stones, &threat.stone_count, stones);
    return threat;
}

static void list_captures(ThreatList *list, Player player, PentadThreatKind wanted) {
    const Board *board = list->board;
    const int32_t goal = board->variant->capture_goal;
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&board->empty); set_next(&walk, &point);) {
        const int32_t taken = threats_count(board_threats(board, player, point), THREAT_CAPTURE);
        const bool wins = goal > 0 && board->state.captured[player] + taken >= goal;
        if (taken == 0 || wins != (wanted == PENTAD_THREAT_WINNING_CAPTURE)) continue;
        PointSet points = {{0}};
        set_add(&points, point);
        const PointSet stones = tactics_captured_by(board, player, point);
        const PentadThreat threat = threat_of(player, wanted, &points, &stones);
        note(list, &threat);
    }
}

/* How many stones the line has that a move of this shape builds on; 0 if it is no threat. */
static int32_t stones_behind(LineShape shape) {
    if (shape == SHAPE_FIVE) return 4;
    if (shape == SHAPE_OPEN_FOUR) return 3;
    return shape == SHAPE_THREE || shape == SHAPE_NARROW_THREE ? 2 : 0;
}

static int32_t line_stones(Board *board, Player player, Point point, Direction direction) {
    if (board_level(board, player, point) == LEVEL_POOF) return 0;
    if (board_level(board, player, point) == LEVEL_FOUL) {
        Undo undo = board->state;
        if (board->state.to_move != player) board_pass(board, &undo);
        const bool foul = board_is_foul(board, point);
        board_unmake(board, &undo);
        if (foul) return 0;
    }
    return stones_behind((LineShape)board_shape(board, player, point, direction).line);
}

/* The player's stones without which the move would make less of a line. */
static PointSet supporters(const Board *board, Player player, Point point, Direction direction) {
    const Window window = board_window(board, point, direction);
    const int32_t full =
        stones_behind((LineShape)board_shape(board, player, point, direction).line);
    PointSet stones = {{0}};
    for (int32_t steps = 1 - FIVE; steps < FIVE; steps++) {
        if (window_cell(window, steps) != cell_of(player)) continue;
        const PatternId id = pattern_of(board->table, window_with(window, steps, CELL_EMPTY));
        const bool adjoins =
            window_run(window, 0, steps < 0 ? -1 : 1, cell_of(player)) >= abs(steps);
        if (adjoins || stones_behind((LineShape)board->table->shapes[id][player].line) < full)
            set_add(&stones, point + steps * direction_step(direction));
    }
    return stones;
}

/* One line's stones, and every point that builds on just those. */
typedef struct {
    PointSet points, stones;
    int32_t length;
} Group;

static Group gather(Board *board, Player player, Point first, Direction direction) {
    Group group = {.stones = supporters(board, player, first, direction),
                   .length = line_stones(board, player, first, direction)};
    const Window window = board_window(board, first, direction);
    for (int32_t steps = -REACH; steps <= REACH; steps++) {
        const Point point = first + steps * direction_step(direction);
        if (window_cell(window, steps) != CELL_EMPTY ||
            line_stones(board, player, point, direction) != group.length)
            continue;
        const PointSet stones = supporters(board, player, point, direction);
        if (memcmp(&stones, &group.stones, sizeof stones) == 0) set_add(&group.points, point);
    }
    return group;
}

static PentadThreatKind kind_of(const Board *board, Player player, const Group *group,
                                Direction direction) {
    PointSet others = group->points;
    const Point first = set_first(&others);
    set_remove(&others, first);
    if (group->length == 4)
        return set_first(&others) != POINT_NONE ? PENTAD_THREAT_OPEN_FOUR : PENTAD_THREAT_FOUR;
    if (group->length == 2) return PENTAD_THREAT_TWO;
    const Window window = board_window(board, first, direction);
    const bool in_gap =
        window_cell(window, -1) == cell_of(player) && window_cell(window, 1) == cell_of(player);
    return in_gap ? PENTAD_THREAT_BROKEN_THREE : PENTAD_THREAT_THREE;
}

/* Whether one of the stones is in a stronger threat on the same line, which says it all. */
static bool is_outdone(Board *board, Player player, const Group *group, Direction direction) {
    const Point stone = set_first(&group->stones);
    const Window window = board_window(board, stone, direction);
    for (int32_t steps = -REACH; steps <= REACH; steps++) {
        const Point point = stone + steps * direction_step(direction);
        if (window_cell(window, steps) != CELL_EMPTY ||
            line_stones(board, player, point, direction) <= group->length)
            continue;
        PointSet extra = group->stones;
        const PointSet stronger = supporters(board, player, point, direction);
        set_remove_all(&extra, &stronger);
        if (set_first(&extra) == POINT_NONE) return true;
    }
    return false;
}

static void list_lines(ThreatList *list, Player player, PentadThreatKind wanted) {
    Board *board = list->board;
    PointSet candidates = {{0}};
    board_add_levels(board, player, LEVEL_THREE, LEVEL_FIVE, &candidates);
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&candidates); set_next(&walk, &point);) {
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
            if (line_stones(board, player, point, direction) == 0) continue;
            const Group group = gather(board, player, point, direction);
            if (set_first(&group.points) != point || set_first(&group.stones) == POINT_NONE ||
                kind_of(board, player, &group, direction) != wanted ||
                is_outdone(board, player, &group, direction))
                continue;
            const PentadThreat threat = threat_of(player, wanted, &group.points, &group.stones);
            note(list, &threat);
        }
    }
}

size_t threats_list(Board *board, PentadThreat *threats, size_t capacity) {
    ThreatList list = {board, threats, capacity, .count = 0};
    const Player mover = board->state.to_move;
    for (PentadThreatKind kind = 0; kind <= PENTAD_THREAT_TWO; kind++) {
        const bool is_capture =
            kind == PENTAD_THREAT_WINNING_CAPTURE || kind == PENTAD_THREAT_CAPTURE;
        (is_capture ? list_captures : list_lines)(&list, mover, kind);
        (is_capture ? list_captures : list_lines)(&list, player_other(mover), kind);
    }
    return list.count;
}
