/* candidates.c: the moves that deserve a look. */
#include "board/tactics.h"
#include "suggest/suggest.h"

PointSet suggest_nearby(const Board *board) {
    const PointSet legal = board_legal_moves(board);
    PointSet nearby = board->state.near;
    if (board->state.empty_count == board->rules.size * board->rules.size)
        set_add(&nearby, rules_centre(board->rules));
    set_keep_only(&nearby, &legal);
    return set_is_empty(&nearby) ? legal : nearby;
}

/* The points that would give the attacker a four on a line where `threat` gives it one. */
static void add_blocks(const Board *board, Player attacker, Point threat, PointSet *blocks) {
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        if (board_shape(board, attacker, threat, direction).line < SHAPE_FOUR) continue;
        const Window window = board_window(board, threat, direction);
        for (int32_t sign = -1; sign <= 1; sign += 2) {
            const int32_t gap = sign * (window_run(window, 0, sign, cell_of(attacker)) + 1);
            if (window_cell(window, gap) != CELL_EMPTY) continue;
            const Point point = threat + gap * direction_step(direction);
            if (board_shape(board, attacker, point, direction).line >= SHAPE_FOUR)
                set_add(blocks, point);
        }
    }
}

/* One stone must stop every open four, so the first of them tells where it may go. */
PointSet suggest_three_defences(const Board *board) {
    const Player defender = board->state.to_move;
    const Player attacker = player_other(defender);
    const PointSet *threats = &board->at_level[attacker][LEVEL_OPEN_FOUR];
    PointSet defences = *threats;
    if (board->variant->line[attacker] == LINE_UNSHUT_FIVE)
        board_add_levels(board, attacker, LEVEL_THREE, LEVEL_FOUR_THREE, &defences);
    const Point threat = set_first(threats);
    add_blocks(board, attacker, threat, &defences);
    /* A flank beside the point leaves the open four to be cut by a capture. */
    if (board->variant->longest_capture > 0)
        tactics_add_run_ends(board, attacker, threat, &defences);
    board_add_levels(board, defender, LEVEL_FOUR, LEVEL_POOF, &defences);
    tactics_add_capture_threats(board, defender, &defences);
    return defences;
}
