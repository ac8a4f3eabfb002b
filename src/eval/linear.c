#include "eval/linear.h"

#include <string.h>

/* The weights of one player's features, signed for the side to move. */
typedef struct {
    int16_t of[TERM_COUNT];
} LinearView;

static LinearView view_of(const Weights *weights, Role role, int32_t percent) {
    if (role == ROLE_OTHER) percent = -percent;
    LinearView view;
    for (Term term = 0; term < TERM_COUNT; term++)
        view.of[term] = (int16_t)(weights->of[role][term] * percent / 100);
    return view;
}

/* Fives, and points that may not be played, are the search's business. */
static int32_t score_of(const LinearView *view, Shape shape) {
    if (shape.risk == RISK_POOF) return 0;
    int32_t score = 0;
    if (shape.line != SHAPE_DEAD && shape.line <= SHAPE_OPEN_FOUR)
        score += view->of[TERM_CLOSED_ONE + shape.line - SHAPE_CLOSED_ONE];
    if (shape.risk != RISK_NONE) score += view->of[TERM_PAIR + shape.risk - RISK_PAIR];
    if (shape.threatens) score += view->of[TERM_THREAT];
    return score + view->of[TERM_CAPTURE] * shape.captures / SHORTEST_CAPTURE;
}

static void weigh_levels(const LinearView *view, int16_t each[LEVEL_SLOTS],
                         int16_t first[LEVEL_SLOTS]) {
    each[LEVEL_THREE] = view->of[TERM_THREE_POINT];
    each[LEVEL_FORK] = view->of[TERM_FORK];
    each[LEVEL_DOUBLE_THREE] = view->of[TERM_DOUBLE_THREE];
    each[LEVEL_FOUR] = view->of[TERM_FOUR_POINT];
    each[LEVEL_FOUR_THREE] = view->of[TERM_FOUR_THREE];
    first[LEVEL_NONE] = view->of[TERM_TURN]; /* there always is such a point */
    first[LEVEL_THREE] = view->of[TERM_ANY_THREE];
    first[LEVEL_FORK] = view->of[TERM_ANY_FORK];
    first[LEVEL_DOUBLE_THREE] = view->of[TERM_ANY_DOUBLE_THREE];
    first[LEVEL_FOUR] = view->of[TERM_ANY_FOUR];
    first[LEVEL_FOUR_THREE] = view->of[TERM_ANY_FOUR_THREE];
    first[LEVEL_CAPTURE] = view->of[TERM_ANY_CAPTURE];
    first[LEVEL_OPEN_FOUR] = view->of[TERM_ANY_OPEN_FOUR];
}

static void weigh_hauls(const LinearView *view, int32_t goal,
                        CaptureTerms capture_terms[MOST_TO_GO + 1]) {
    enum { USUAL_GOAL = 10 };
    if (goal == 0) return;
    const int16_t *of = view->of;
    const int32_t stone = of[TERM_STONE] * USUAL_GOAL / goal;
    capture_terms[1] =
        (CaptureTerms){of[TERM_ONE_TO_GO], stone, of[TERM_LATE_CAPTURE], of[TERM_LAST_THREAT]};
    capture_terms[2] =
        (CaptureTerms){of[TERM_TWO_TO_GO], stone, of[TERM_LATE_CAPTURE], of[TERM_LATE_THREAT]};
    capture_terms[3] = (CaptureTerms){of[TERM_THREE_TO_GO], stone, 0, 0};
    capture_terms[MOST_TO_GO] = (CaptureTerms){0, stone, 0, 0};
}

void linear_prepare(Linear *linear, VariantId variant, const Weights *weights,
                    const int32_t percent[PLAYER_COUNT]) {
    const PatternTable *table = pattern_tables[variant];
    memset(linear, 0, offsetof(Linear, pattern_scores));
    linear->capture_goal = variant_get(variant)->capture_goal;
    for (Player to_move = PLAYER_1; to_move <= PLAYER_2; to_move++) {
        LinearView views[PLAYER_COUNT];
        for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
            views[player] =
                view_of(weights, player == to_move ? ROLE_OWN : ROLE_OTHER, percent[player]);
            weigh_levels(&views[player], linear->each_point[to_move][player],
                         linear->first_point[to_move][player]);
            weigh_hauls(&views[player], linear->capture_goal,
                        linear->capture_terms[to_move][player]);
        }
        for (int32_t id = 0; id < table->count; id++)
            linear->pattern_scores[id].to[to_move] =
                score_of(&views[PLAYER_1], table->shapes[id][PLAYER_1]) +
                score_of(&views[PLAYER_2], table->shapes[id][PLAYER_2]);
    }
}

static int32_t levels_worth(const Linear *linear, const Board *board, Player player) {
    const int16_t *each = linear->each_point[board->state.to_move][player];
    const int16_t *first = linear->first_point[board->state.to_move][player];
    const int16_t *counts = board->state.level_count[player];
    int32_t score = 0;
#pragma GCC unroll 1 /* or the compiler unrolls it before it can be vectorised */
    for (int32_t i = 0; i < LEVEL_SLOTS; i++) {
        const int16_t any = (int16_t)(counts[i] < 1 ? counts[i] : 1);
        score += each[i] * counts[i] + first[i] * any;
    }
    return score;
}

static int32_t capture_terms_worth(const Linear *linear, const Board *board, Player player) {
    const int32_t captured = board->state.captured[player];
    const int32_t to_go = clamp32((linear->capture_goal - captured + 1) / 2, 1, MOST_TO_GO);
    const CaptureTerms *capture_terms = &linear->capture_terms[board->state.to_move][player][to_go];
    const int16_t *counts = board->state.level_count[player];
    return capture_terms->fixed + capture_terms->per_stone * captured +
           capture_terms->per_capture * counts[LEVEL_CAPTURE] +
           capture_terms->per_threat * (counts[LEVEL_CAPTURE_THREAT] + counts[LEVEL_FORK]);
}

Score linear_score(const Linear *linear, const Board *board) {
    int32_t score = board->state.sums.scores.to[board->state.to_move];
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        score += levels_worth(linear, board, player) + capture_terms_worth(linear, board, player);
    return clamp32(score / WEIGHT_GRAIN, -SCORE_MOST_STATIC, SCORE_MOST_STATIC);
}
