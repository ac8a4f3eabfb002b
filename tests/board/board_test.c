/* The fast board against the referee, and its shapes against cases in a line's notation. */
#include <string.h>

#include "board/tactics.h"
#include "support/positions.h"
#include "support/suite.h"

/* X plays at '*', and '|' is the edge; the board is open beyond what is written. */
static const struct {
    const char *rules, *line;
    Shape shape;
} shapes[] = {
    {"standard", "XX*XX", {.line = SHAPE_FIVE}},
    {"standard", "XXX*XX", {.line = SHAPE_FIVE}},
    {"standard", "XXX*", {.line = SHAPE_OPEN_FOUR}},
    {"standard", "X.X*X.X", {.line = SHAPE_OPEN_FOUR}},
    {"standard", "OXXX*", {.line = SHAPE_FOUR}},
    {"standard", "|XXX*", {.line = SHAPE_FOUR}},
    {"standard", "XXX.*", {.line = SHAPE_FOUR}},
    {"standard", "OXXX*O", {.line = SHAPE_DEAD}},
    {"standard", "XX*", {.line = SHAPE_THREE}},
    {"standard", "XX.*", {.line = SHAPE_NARROW_THREE}},
    {"standard", "O.XX*.O", {.line = SHAPE_CLOSED_THREE}},
    {"standard", "X*", {.line = SHAPE_WIDE_TWO, .risk = RISK_PAIR}},
    {"standard", "X.*", {.line = SHAPE_TWO}},
    {"standard", "X..*", {.line = SHAPE_NARROW_TWO}},
    {"standard", "OX*", {.line = SHAPE_CLOSED_TWO, .risk = RISK_EXPOSED}},
    {"standard", "|X*", {.line = SHAPE_CLOSED_TWO}},
    {"standard", "OX*O", {.line = SHAPE_DEAD}},
    {"standard", "*", {.line = SHAPE_ONE}},
    {"standard", "*OO", {.line = SHAPE_CLOSED_ONE, .threatens = true}},
    {"standard", "*OO|", {.line = SHAPE_CLOSED_ONE}},
    {"standard", "XOO*OOX", {.line = SHAPE_DEAD, .captures = 4}},
    {"standard", "XOOO*", {.line = SHAPE_CLOSED_ONE}},
    {"keryo", "XOOO*", {.line = SHAPE_CLOSED_ONE, .captures = 3}},
    {"keryo", "OOO*", {.line = SHAPE_CLOSED_ONE, .threatens = true}},
    {"keryo", "XOOOO*", {.line = SHAPE_CLOSED_ONE}},
    {"poof", "OX*O", {.line = SHAPE_DEAD, .risk = RISK_POOF}},
    {"o-pente", "OX*XO", {.line = SHAPE_DEAD, .risk = RISK_POOF}},
    {"gomoku", "XOO*", {.line = SHAPE_CLOSED_ONE}},
    {"gomoku-exact", "XXX*XX", {.line = SHAPE_DEAD}},
    {"gomoku-exact", "X.XXX*", {.line = SHAPE_FOUR}},
    {"caro", "OXX*XXO", {.line = SHAPE_DEAD}},
    {"caro", "|XX*XXO", {.line = SHAPE_FIVE}},
    {"renju", "XXX*XX", {.line = SHAPE_FOUL}},
    {"renju", "X.X*X.X", {.line = SHAPE_FOUL}},
};

static Window window_of(const char *line) {
    const int32_t centre = (int32_t)strcspn(line, "*");
    Window window = 0;
    for (int32_t i = 0; line[i] != '\0'; i++)
        for (Cell cell = CELL_PLAYER_1; cell <= CELL_EDGE; cell++)
            if (line[i] == ".XO|"[cell]) window = window_with(window, i - centre, cell);
    return window;
}

START_TEST(lines_have_their_shapes) {
    const PatternTable *table = pattern_tables[rules_named(shapes[_i].rules).id];
    const Shape shape = table->shapes[pattern_of(table, window_of(shapes[_i].line))][PLAYER_1];
    ck_assert_msg(memcmp(&shape, &shapes[_i].shape, sizeof shape) == 0, "%s in %s: %d %d %d %d",
                  shapes[_i].line, shapes[_i].rules, shape.line, shape.risk, shape.captures,
                  shape.threatens);
}
END_TEST

static const PatternScore *arbitrary_worth(void) {
    static PatternScore scores[MAX_PATTERNS];
    Rng rng = rng_from_seed(1);
    for (int32_t id = 0; id < MAX_PATTERNS; id++)
        for (Player player = PLAYER_1; player <= PLAYER_2; player++)
            scores[id].to[player] = rng_below(&rng, 1000);
    return scores;
}

/* Plays to the end, and checks each position on the way there and on the way back. */
static void play_out(Board *board, const Referee *referee, Rng *rng) {
    if (!same_position(board, referee) || !board_is_consistent(board))
        ck_abort_msg("%s, ply %d: make", board->variant->name, referee->ply);
    if (referee_is_over(referee) || referee->ply == BOARD_MAX_DEPTH - 32) return;
    const Point move = tactical_move(referee, rng);
    Referee next = *referee;
    Undo undo;
    referee_play(&next, move);
    board_make(board, move, &undo);
    play_out(board, &next, rng);
    board_unmake(board, &undo);
    if (!same_position(board, referee) || !board_is_consistent(board))
        ck_abort_msg("%s, ply %d: unmake", board->variant->name, referee->ply);
}

START_TEST(board_agrees_with_referee_and_rescan) {
    Rng rng = rng_from_seed((uint64_t)_i);
    for (int32_t size = MIN_SIZE; size <= MAX_SIZE; size++) {
        const Referee start = referee_start((Rules){(VariantId)_i, size, OPENING_FREE});
        play_out(board_of(&start, arbitrary_worth()), &start, &rng);
    }
}
END_TEST

static bool can_win_at_once(const Referee *referee) {
    for (Point point = 0; point < POINT_COUNT; point++) {
        if (!referee_is_legal(referee, point)) continue;
        Referee next = *referee;
        referee_play(&next, point);
        if (next.winner == referee->to_move) return true;
    }
    return false;
}

static void check_every_move(Board *board, const Referee *referee) {
    Point point = POINT_NONE;
    const PointSet legal = board_legal_moves(board);
    for (SetWalk walk = set_walk(&legal); set_next(&walk, &point);) {
        Referee next = *referee;
        Undo undo;
        referee_play(&next, point);
        board_make(board, point, &undo);
        if (!same_position(board, &next)) ck_abort_msg("%s: point %d", board->variant->name, point);
        board_unmake(board, &undo);
    }
}

START_TEST(every_move_agrees_in_crowded_positions) {
    Rng rng = rng_from_seed((uint64_t)_i);
    for (int32_t i = 0; i < 100; i++) {
        const Rules rules = {(VariantId)_i, 8, OPENING_FREE};
        const Referee referee = tactical_position(rules, 20 + rng_below(&rng, 40), &rng);
        Board *board = board_of(&referee, NULL);
        check_every_move(board, &referee);
        ck_assert((tactics_winning_move(board, referee.to_move) != POINT_NONE) ==
                  can_win_at_once(&referee));
    }
}
END_TEST

START_TEST(every_move_but_the_defences_loses) {
    Rng rng = rng_from_seed((uint64_t)_i);
    for (int32_t threatened = 0; threatened < 60;) {
        const Rules rules = {(VariantId)_i, 7, OPENING_FREE};
        const Referee referee = tactical_position(rules, 15 + rng_below(&rng, 25), &rng);
        const Player attacker = player_other(referee.to_move);
        Board *board = board_of(&referee, NULL);
        const bool pending = board->state.five_pending;
        const Point win = pending ? POINT_NONE : tactics_winning_move(board, attacker);
        if (!pending && win == POINT_NONE) continue;
        threatened++;
        PointSet others = board->empty;
        const PointSet defences = tactics_defences(board, win);
        set_remove_all(&others, &defences);
        Point point = POINT_NONE;
        for (SetWalk walk = set_walk(&others); set_next(&walk, &point);) {
            Referee next = referee;
            referee_play(&next, point);
            if (!pending && !referee_is_over(&next)) referee_play(&next, win);
            if (next.winner != attacker) ck_abort_msg("%s: point %d", board->variant->name, point);
        }
    }
}
END_TEST

START_TEST(the_key_covers_all_that_decides_a_game) {
    static const Diagram diagrams[] = {
        {"standard", "K10", "L9", PLAYER_1, {0, 0}}, {"standard", "K10", "L9", PLAYER_2, {0, 0}},
        {"standard", "K10", "L9", PLAYER_1, {2, 0}}, {"standard", "K10", "L9", PLAYER_1, {0, 2}},
        {"standard", "K10", "L9", PLAYER_1, {2, 2}}, {"standard", "L9", "K10", PLAYER_1, {0, 0}},
        {"keryo", "K10", "L9", PLAYER_1, {0, 0}},
    };
    uint64_t keys[COUNT_OF(diagrams)];
    for (size_t i = 0; i < COUNT_OF(diagrams); i++) {
        const Referee referee = position_of(&diagrams[i]);
        keys[i] = board_of(&referee, NULL)->state.key;
        for (size_t j = 0; j < i; j++)
            ck_assert_uint_ne(keys[i], keys[j]);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("board");
    TCase *tests = suite_case(suite, "board");
    tcase_add_loop_test(tests, lines_have_their_shapes, 0, COUNT_OF(shapes));
    tcase_add_loop_test(tests, board_agrees_with_referee_and_rescan, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, every_move_agrees_in_crowded_positions, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, every_move_but_the_defences_loses, 0, VARIANT_COUNT);
    tcase_add_test(tests, the_key_covers_all_that_decides_a_game);
    return suite;
}
