#include "eval/eval.h"

static int16_t weight_of(const EvalConfig *eval_config, Role role, Term term) {
    enum { FLAT = 25 * WEIGHT_GRAIN };
    const bool is_line = term <= TERM_OPEN_FOUR;
    if (eval_config->kind == EVAL_COUNT)
        return (is_line && term >= TERM_NARROW_THREE) || term == TERM_CAPTURE || term == TERM_STONE
                   ? FLAT
                   : 0;
    if (eval_config->kind == EVAL_LINES && !is_line && term != TERM_STONE) return 0;
    return eval_config->weights.of[role][term];
}

void eval_prepare(Evaluator *evaluator, const EvalConfig *eval_config, Networks networks,
                  const Kernel *kernel) {
    const int32_t *emphasis = eval_config->emphasis;
    const bool is_learned = eval_config->kind == EVAL_LEARNED;
    evaluator->kernel = is_learned ? kernel : NULL;
    evaluator->has_style = is_learned && (emphasis[PLAYER_1] != 0 || emphasis[PLAYER_2] != 0);
    evaluator->noise = eval_config->noise;
    evaluator->seed = eval_config->seed;
    evaluator->bound.network = NULL;
    if (is_learned && networks.network != NULL)
        network_bind(networks.network, eval_config->variant, &evaluator->bound);
    else if (is_learned)
        old_network_pack(networks.old_network, eval_config->variant, &evaluator->packed);
    Weights weights;
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (Term term = 0; term < TERM_COUNT; term++)
            weights.of[role][term] = weight_of(eval_config, role, term);
    const int32_t base = evaluator->has_style ? 0 : 100;
    const int32_t percent[PLAYER_COUNT] = {base + emphasis[PLAYER_1], base + emphasis[PLAYER_2]};
    linear_prepare(&evaluator->linear, eval_config->variant, &weights, percent);
}

void eval_load(const Evaluator *evaluator, Activations *activations, Board *board,
               const Referee *position) {
    board_load(board, position, evaluator->linear.pattern_scores);
    activations->key = 0;
}

static Score network_score(const Evaluator *evaluator, Activations *activations,
                           const Board *board) {
    const Kernel *kernel = evaluator->kernel;
    const int64_t odds =
        eval_judges_moves(evaluator)
            ? kernel->evaluate(&evaluator->bound, board, activations)
            : (int64_t)kernel->evaluate_old(&evaluator->packed, board) * (ODDS_ONE / OLD_ODDS_ONE);
    return (Score)(odds * SCORE_PER_LOGIT / ODDS_ONE);
}

Score eval_position(const Evaluator *evaluator, Activations *activations, const Board *board) {
    Score score = eval_has_guess(evaluator) ? 0 : linear_score(&evaluator->linear, board);
    if (evaluator->kernel != NULL) score += network_score(evaluator, activations, board);
    if (evaluator->noise > 0) {
        Rng rng = {board->state.key ^ evaluator->seed};
        score += rng_below(&rng, 2 * evaluator->noise + 1) - evaluator->noise;
    }
    return clamp32(score, -SCORE_MOST_STATIC, SCORE_MOST_STATIC);
}

void eval_moves(const Evaluator *evaluator, Activations *activations, const Board *board,
                const PointSet *moves, int16_t favours[POINT_COUNT]) {
    if (activations->key != board->state.key)
        (void)evaluator->kernel->evaluate(&evaluator->bound, board, activations);
    evaluator->kernel->favour(&evaluator->bound, board, activations, moves, favours);
}

static double logistic(Score score, Score per_logit) {
    /* The odds are e^x, as (1 + x/n)^n for a large n: loading libm would slow every start. */
    enum { SQUARINGS = 24, SUREST = 7 /* only a proof is a certainty */ };
    double odds = 1 + (double)clamp32(score, -SUREST * per_logit, SUREST * per_logit) / per_logit /
                          (1 << SQUARINGS);
    for (int32_t i = 0; i < SQUARINGS; i++)
        odds *= odds;
    return odds / (1 + odds);
}

double eval_own_chance(Score score) {
    return logistic(score, SCORE_PER_LOGIT);
}

double eval_win_chance(Score score) {
    enum { SCORE_PER_REAL_LOGIT = 440 };
    return logistic(score, SCORE_PER_REAL_LOGIT);
}
