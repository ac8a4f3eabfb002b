#include "board/tactics.h"

static bool wins_when_played(Board *board, Player player, Point point) {
    const Undo before = board->state;
    Undo undo;
    if (board->state.to_move != player) board_pass(board, &undo);
    board_make(board, point, &undo);
    const bool won = board->state.winner == player;
    board_unmake(board, &before);
    return won;
}

Point tactics_find_win(Board *board, Player player) {
    const Variant *variant = board->variant;
    const bool twists = tactics_has_twists(variant);
    const bool has_five = board_has_level(board, player, LEVEL_FIVE);
    if (has_five && !twists) return set_first(&board->at_level[player][LEVEL_FIVE]);
    if (!has_five && variant->capture_goal == 0) return POINT_NONE;
    const int32_t needed = variant->capture_goal - board->state.captured[player];
    PointSet hopes = {{0}};
    board_add_levels(board, player, LEVEL_CAPTURE, LEVEL_POOF, &hopes);
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&hopes); set_next(&walk, &point);) {
        if (board_level(board, player, point) != LEVEL_FIVE &&
            threats_count(board_threats(board, player, point), THREAT_CAPTURE) < needed)
            continue;
        if (!twists || wins_when_played(board, player, point)) return point;
    }
    return POINT_NONE;
}

static void add_if_threat(const Board *board, Player player, Level level, ThreatCounts threat,
                          PointSet *set) {
    if (!board_has_level(board, player, level)) return;
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(&board->at_level[player][level]); set_next(&walk, &point);)
        if (threats_count(board_threats(board, player, point), threat) > 0) set_add(set, point);
}

void tactics_add_counters(const Board *board, Player player, PointSet *set) {
    set_add_all(set, &board->at_level[player][LEVEL_CAPTURE]);
    add_if_threat(board, player, LEVEL_OPEN_FOUR, THREAT_CAPTURE, set);
    board_add_levels(board, player, LEVEL_FIVE, LEVEL_POOF, set);
}

void tactics_add_capture_threats(const Board *board, Player player, PointSet *set) {
    if (board->variant->longest_capture == 0) return;
    set_add_all(set, &board->at_level[player][LEVEL_CAPTURE_THREAT]);
    set_add_all(set, &board->at_level[player][LEVEL_FORK]);
    for (Level level = LEVEL_DOUBLE_THREE; level <= LEVEL_POOF; level++)
        if (level != LEVEL_FOUR) add_if_threat(board, player, level, THREAT_CAPTURE_THREAT, set);
}

void tactics_add_in_line(const Board *board, Player player, Point centre, LineShape shape,
                         PointSet *set) {
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const Window window = board_window(board, centre, direction);
        for (int32_t sign = -1; sign <= 1; sign += 2) {
            for (int32_t i = 1; i < FIVE; i++) {
                const Cell cell = window_cell(window, sign * i);
                if (cell == cell_of(player)) continue;
                if (cell != CELL_EMPTY) break;
                const Point point = centre + sign * i * direction_step(direction);
                if (board_shape(board, player, point, direction).line >= shape) set_add(set, point);
            }
        }
    }
}

void tactics_add_foul_traps(const Board *board, Player player, LineShape shape, PointSet *set) {
    const Player enemy = player_other(player);
    if (!board_has_level(board, enemy, LEVEL_FOUL)) return;
    Point foul = POINT_NONE;
    for (SetWalk walk = set_walk(&board->at_level[enemy][LEVEL_FOUL]); set_next(&walk, &foul);)
        tactics_add_in_line(board, player, foul, shape, set);
}

void tactics_add_run_ends(const Board *board, Player attacker, Point move, PointSet *set) {
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const Window window = board_window(board, move, direction);
        const int32_t behind = window_run(window, 0, -1, cell_of(attacker));
        const int32_t ahead = window_run(window, 0, 1, cell_of(attacker));
        if (behind + ahead == 0) continue;
        if (window_cell(window, -behind - 1) == CELL_EMPTY)
            set_add(set, move - (behind + 1) * direction_step(direction));
        if (window_cell(window, ahead + 1) == CELL_EMPTY)
            set_add(set, move + (ahead + 1) * direction_step(direction));
    }
}

/* The gaps in each run of defending stones that the move would capture if they were filled. */
static void add_bait(const Board *board, Player attacker, Point move, PointSet *set) {
    const Cell defender = cell_of(player_other(attacker));
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const Window window = board_window(board, move, direction);
        for (int32_t sign = -1; sign <= 1; sign += 2) {
            Window filled = window;
            for (int32_t i = 1; i <= board->variant->longest_capture; i++)
                if (window_cell(window, sign * i) == CELL_EMPTY)
                    filled = window_with(filled, sign * i, defender);
            const int32_t length = shape_captures(board->variant, filled, 0, sign, attacker);
            if (window_run(window, 0, sign, CELL_EMPTY) >= length)
                continue; /* takes no old stone */
            for (int32_t i = 1; i <= length; i++)
                if (window_cell(window, sign * i) == CELL_EMPTY)
                    set_add(set, move + sign * i * direction_step(direction));
        }
    }
}

void tactics_add_interference(const Board *board, Player attacker, Point move, PointSet *set) {
    set_add(set, move);
    if (board->variant->longest_capture > 0) add_bait(board, attacker, move, set);
    if (board->variant->poofs) tactics_add_run_ends(board, attacker, move, set);
    if (board_level(board, attacker, move) == LEVEL_FOUL) set_add_all(set, &board->empty);
}

void tactics_add_spoilers(const Board *board, Player attacker, Point win, PointSet *set) {
    const Variant *variant = board->variant;
    set_add(set, win);
    if (tactics_has_twists(variant) || variant->line[attacker] == LINE_UNSHUT_FIVE)
        tactics_add_run_ends(board, attacker, win, set);
    if (!variant->five_must_survive || board_level(board, attacker, win) != LEVEL_FIVE) return;
    /* A five turns breakable by a new flank, or by a capture that opens an old one. */
    tactics_add_capture_threats(board, player_other(attacker), set);
    add_bait(board, attacker, win, set);
    if (threats_count(board_threats(board, attacker, win), THREAT_CAPTURE) > 0)
        set_add_all(set, &board->empty);
}

PointSet tactics_defences(const Board *board, Point win) {
    const Player defender = board->state.to_move;
    PointSet defences = {{0}};
    tactics_add_counters(board, defender, &defences);
    if (!board->state.five_pending)
        tactics_add_spoilers(board, player_other(defender), win, &defences);
    return defences;
}

PointSet tactics_captured_by(const Board *board, Player player, Point point) {
    PointSet stones = {{0}};
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const Window window = board_window(board, point, direction);
        for (int32_t sign = -1; sign <= 1; sign += 2)
            for (int32_t i = shape_captures(board->variant, window, 0, sign, player); i > 0; i--)
                set_add(&stones, point + sign * i * direction_step(direction));
    }
    return stones;
}

/* Whether one of the stones is in a five that the attacker would make at `win`. */
static bool breaks_five(const Board *board, Player attacker, Point win, const PointSet *stones) {
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        if (board_shape(board, attacker, win, direction).line != SHAPE_FIVE) continue;
        const Window window = board_window(board, win, direction);
        const int32_t last = window_run(window, 0, 1, cell_of(attacker));
        for (int32_t i = -window_run(window, 0, -1, cell_of(attacker)); i <= last; i++)
            if (set_has(stones, win + i * direction_step(direction))) return true;
    }
    return false;
}

void tactics_drop_failing_defences(const Board *board, PointSet *defences) {
    const Player defender = board->state.to_move;
    const Player attacker = player_other(defender);
    if (!board_has_level(board, attacker, LEVEL_FIVE) || tactics_has_twists(board->variant) ||
        board->variant->line[attacker] == LINE_UNSHUT_FIVE)
        return;
    const PointSet all = *defences;
    Point move = POINT_NONE;
    for (SetWalk moves = set_walk(&all); set_next(&moves, &move);) {
        PointSet taken = {{0}};
        if (board_level(board, defender, move) >= LEVEL_CAPTURE)
            taken = tactics_captured_by(board, defender, move);
        Point win = POINT_NONE;
        for (SetWalk wins = set_walk(&board->at_level[attacker][LEVEL_FIVE]);
             set_next(&wins, &win);)
            if (win != move && !breaks_five(board, attacker, win, &taken))
                set_remove(defences, move);
    }
}
