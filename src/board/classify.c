#include "board/classify.h"

/* The line functions take the centre to be the player's, whatever it holds. */

static int32_t run_length(Window window, Player player) {
    return window_run(window, 0, -1, cell_of(player)) + 1 +
           window_run(window, 0, 1, cell_of(player));
}

static bool is_five(LineRule rule, Window window, Player player) {
    const int32_t length = run_length(window, player);
    if (rule == LINE_FIVE_OR_MORE) return length >= FIVE;
    const int32_t behind = window_run(window, 0, -1, cell_of(player));
    const Cell enemy = cell_of(player_other(player));
    const bool shut =
        window_cell(window, -behind - 1) == enemy && window_cell(window, length - behind) == enemy;
    return length == FIVE && !(rule == LINE_UNSHUT_FIVE && shut);
}

static bool is_free(Window window, int32_t steps) {
    return steps != 0 && window_cell(window, steps) == CELL_EMPTY;
}

static bool is_four(LineRule rule, Window window, Player player) {
    for (int32_t steps = -REACH; steps <= REACH; steps++)
        if (is_free(window, steps) &&
            is_five(rule, window_with(window, steps, cell_of(player)), player))
            return true;
    return false;
}

static LineShape kind_of_four(LineRule rule, Window window, Player player) {
    for (int32_t steps = -REACH; steps <= REACH; steps++)
        if (is_free(window, steps) &&
            !is_four(rule, window_with(window, steps, cell_of(player_other(player))), player))
            return SHAPE_FOUR;
    const bool straight = run_length(window, player) == FIVE - 1;
    return rule == LINE_RENJU_BLACK && !straight ? SHAPE_FOUL : SHAPE_OPEN_FOUR;
}

static LineShape line_shape(Classifier *classifier, Window window, Player player);

/* Below a four, a line is known by the lines that one more stone makes of it. */
static LineShape lesser_shape(Classifier *classifier, Window window, Player player) {
    int32_t ways[LINE_SHAPE_COUNT] = {0};
    for (int32_t steps = 1 - FIVE; steps < FIVE; steps++)
        if (is_free(window, steps))
            ways[line_shape(classifier, window_with(window, steps, cell_of(player)), player)]++;
    const int32_t threes = ways[SHAPE_THREE] + ways[SHAPE_NARROW_THREE];
    if (ways[SHAPE_OPEN_FOUR] > 0)
        return ways[SHAPE_OPEN_FOUR] > 1 ? SHAPE_THREE : SHAPE_NARROW_THREE;
    if (ways[SHAPE_FOUR] > 0) return SHAPE_CLOSED_THREE;
    if (threes > 3) return SHAPE_WIDE_TWO;
    if (threes > 0) return threes == 3 ? SHAPE_TWO : SHAPE_NARROW_TWO;
    if (ways[SHAPE_CLOSED_THREE] > 0) return SHAPE_CLOSED_TWO;
    if (ways[SHAPE_NARROW_TWO] + ways[SHAPE_TWO] + ways[SHAPE_WIDE_TWO] > 0) return SHAPE_ONE;
    return ways[SHAPE_CLOSED_TWO] > 0 ? SHAPE_CLOSED_ONE : SHAPE_DEAD;
}

static LineShape define_line(Classifier *classifier, Window window, Player player) {
    const LineRule rule = classifier->variant->line[player];
    if (is_five(rule, window, player)) return SHAPE_FIVE;
    if (run_length(window, player) >= FIVE)
        return rule == LINE_RENJU_BLACK ? SHAPE_FOUL : SHAPE_DEAD;
    if (is_four(rule, window, player)) return kind_of_four(rule, window, player);
    return lesser_shape(classifier, window, player);
}

static LineShape line_shape(Classifier *classifier, Window window, Player player) {
    uint8_t *known = &classifier->known[player][window_behind(window)][window_ahead(window)];
    if (*known == 0) *known = (uint8_t)(define_line(classifier, window, player) + 1);
    return (LineShape)(*known - 1);
}

static int32_t captures_from(const Variant *variant, Window window, int32_t from, Player player) {
    return shape_captures(variant, window, from, -1, player) +
           shape_captures(variant, window, from, 1, player);
}

static bool threatens(const Variant *variant, Window before, Player player) {
    if (variant->longest_capture == 0) return false;
    const Window after = window_with(before, 0, cell_of(player));
    for (int32_t steps = -REACH; steps <= REACH; steps++) {
        if (!is_free(before, steps)) continue;
        if (captures_from(variant, after, steps, player) >
            captures_from(variant, before, steps, player))
            return true;
        if (shape_risk(variant, after, steps, player) == RISK_POOF &&
            shape_risk(variant, before, steps, player) != RISK_POOF)
            return true;
    }
    return false;
}

Shape classify_shape(Classifier *classifier, Window window, Player player) {
    const Variant *variant = classifier->variant;
    return (Shape){
        .line = (uint8_t)line_shape(classifier, window, player),
        .risk = (uint8_t)shape_risk(variant, window, 0, player),
        .captures = (uint8_t)captures_from(variant, window, 0, player),
        .threatens = threatens(variant, window, player),
    };
}
