#include "eval/eval.h"

#include <string.h>

/* The weights of one player's features, signed for the side to move. */
typedef struct {
    int16_t of[TERM_COUNT];
} View;

static int32_t weight_of(const EvalRecipe *recipe, Side side, Term term) {
    enum { FLAT = 25 * WEIGHT_GRAIN };
    const bool is_line = term <= TERM_OPEN_FOUR;
    if (recipe->kind == EVAL_COUNT)
        return (is_line && term >= TERM_NARROW_THREE) || term == TERM_CAPTURE || term == TERM_STONE
                   ? FLAT
                   : 0;
    if (recipe->kind == EVAL_LINES && !is_line && term != TERM_STONE) return 0;
    return recipe->weights.of[side][term];
}

static View view_of(const EvalRecipe *recipe, Player to_move, Player player) {
    const Side side = player == to_move ? SIDE_OWN : SIDE_OTHER;
    const int32_t percent = (side == SIDE_OWN ? 1 : -1) * (100 + recipe->emphasis[player]);
    View view;
    for (Term term = 0; term < TERM_COUNT; term++)
        view.of[term] = (int16_t)(weight_of(recipe, side, term) * percent / 100);
    return view;
}

/* Fives, and points that may not be played, are the search's business. */
static int32_t worth_of(const View *view, Shape shape) {
    if (shape.risk == RISK_POOF) return 0;
    int32_t worth = 0;
    if (shape.line != SHAPE_DEAD && shape.line <= SHAPE_OPEN_FOUR)
        worth += view->of[TERM_CLOSED_ONE + shape.line - SHAPE_CLOSED_ONE];
    if (shape.risk != RISK_NONE) worth += view->of[TERM_PAIR + shape.risk - RISK_PAIR];
    if (shape.threatens) worth += view->of[TERM_THREAT];
    return worth + view->of[TERM_CAPTURE] * shape.captures / SHORTEST_CAPTURE;
}

static void weigh_levels(const View *view, int16_t each[LEVEL_SLOTS], int16_t first[LEVEL_SLOTS]) {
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

static void weigh_hauls(const View *view, int32_t goal, Haul hauls[MOST_TO_GO + 1]) {
    enum { USUAL_GOAL = 10 };
    if (goal == 0) return;
    const int16_t *of = view->of;
    const int32_t stone = of[TERM_STONE] * USUAL_GOAL / goal;
    hauls[1] = (Haul){of[TERM_ONE_TO_GO], stone, of[TERM_LATE_CAPTURE], of[TERM_LAST_THREAT]};
    hauls[2] = (Haul){of[TERM_TWO_TO_GO], stone, of[TERM_LATE_CAPTURE], of[TERM_LATE_THREAT]};
    hauls[3] = (Haul){of[TERM_THREE_TO_GO], stone, 0, 0};
    hauls[MOST_TO_GO] = (Haul){0, stone, 0, 0};
}

void eval_prepare(Evaluator *evaluator, const EvalRecipe *recipe) {
    const PatternTable *table = pattern_tables[recipe->variant];
    memset(evaluator, 0, offsetof(Evaluator, pattern_worth));
    evaluator->capture_goal = variant_get(recipe->variant)->capture_goal;
    evaluator->noise = recipe->noise;
    evaluator->seed = recipe->seed;
    for (Player to_move = PLAYER_1; to_move <= PLAYER_2; to_move++) {
        View views[PLAYER_COUNT];
        for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
            views[player] = view_of(recipe, to_move, player);
            weigh_levels(&views[player], evaluator->each_point[to_move][player],
                         evaluator->first_point[to_move][player]);
            weigh_hauls(&views[player], evaluator->capture_goal, evaluator->hauls[to_move][player]);
        }
        for (int32_t id = 0; id < table->count; id++)
            evaluator->pattern_worth[id].to[to_move] =
                worth_of(&views[PLAYER_1], table->shapes[id][PLAYER_1]) +
                worth_of(&views[PLAYER_2], table->shapes[id][PLAYER_2]);
    }
}

static int32_t levels_worth(const Evaluator *evaluator, const Board *board, Player player) {
    const int16_t *each = evaluator->each_point[board->turn.to_move][player];
    const int16_t *first = evaluator->first_point[board->turn.to_move][player];
    const int16_t *counts = board->turn.level_count[player];
    int32_t worth = 0;
#pragma GCC unroll 1 /* or the compiler unrolls it before it can be vectorised */
    for (int32_t i = 0; i < LEVEL_SLOTS; i++) {
        const int16_t any = (int16_t)(counts[i] < 1 ? counts[i] : 1);
        worth += each[i] * counts[i] + first[i] * any;
    }
    return worth;
}

static int32_t haul_worth(const Evaluator *evaluator, const Board *board, Player player) {
    const int32_t captured = board->turn.captured[player];
    const int32_t to_go = clamp32((evaluator->capture_goal - captured + 1) / 2, 1, MOST_TO_GO);
    const Haul *haul = &evaluator->hauls[board->turn.to_move][player][to_go];
    const int16_t *counts = board->turn.level_count[player];
    return haul->fixed + haul->per_stone * captured + haul->per_capture * counts[LEVEL_CAPTURE] +
           haul->per_threat * (counts[LEVEL_CAPTURE_THREAT] + counts[LEVEL_FORK]);
}

Score eval_position(const Evaluator *evaluator, const Board *board) {
    int32_t worth = board->turn.tally.worth.to[board->turn.to_move];
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        worth += levels_worth(evaluator, board, player) + haul_worth(evaluator, board, player);
    Score score = worth / WEIGHT_GRAIN;
    if (evaluator->noise > 0) {
        Rng rng = {board->turn.key ^ evaluator->seed};
        score += rng_below(&rng, 2 * evaluator->noise + 1) - evaluator->noise;
    }
    return clamp32(score, -SCORE_MOST_STATIC, SCORE_MOST_STATIC);
}

double eval_win_chance(Score score) {
    /* The odds are e^x, as (1 + x/n)^n for a large n: loading libm would slow every start. */
    enum { SQUARINGS = 24, SUREST = 7 * SCORE_PER_LOGIT /* only a proof is a certainty */ };
    double odds = 1 + (double)clamp32(score, -SUREST, SUREST) / SCORE_PER_LOGIT / (1 << SQUARINGS);
    for (int32_t i = 0; i < SQUARINGS; i++)
        odds *= odds;
    return odds / (1 + odds);
}
