#include "commands/train/fit.h"

#include <stdlib.h>
#include <string.h>

#include "board/tactics.h"
#include "commands/train/policy_fit.h"
#include "commands/train/value_fit.h"
#include "suggest/suggest.h"

enum {
    BATCH = 256,
    SHUFFLED_GAMES = 2048, /* whose positions are shuffled together */
};

static const float value_rate = 0.004F;
static const float policy_rate = 0.02F;

typedef struct {
    const Dataset *dataset;
    Rng rng;
    Board *board;
    ValueFit *value;
    PolicyFit *policy;
    Examples examples;
    size_t *order; /* of the games: the held-out ones, then the rest */
    bool learns;
    int64_t games_seen, games_in_all;
    int32_t policy_batch;
    Losses losses;
} Fit;

/* The rate rises over the first few games, and then falls in a straight line to nothing. */
static float rate_factor(const Fit *fit, double games_seen) {
    const double done = games_seen / (double)fit->games_in_all;
    const double warm_up = 0.05 + 50 * done;
    return (float)(warm_up < 1 - done ? warm_up : 1 - done);
}

static void show_move(Fit *fit, const PointSet *candidates, Point best) {
    if (!set_has(candidates, best)) return;
    fit->losses.policy.sum +=
        policy_fit_show(fit->policy, fit->board, candidates, best, fit->learns);
    fit->losses.policy.count++;
    if (!fit->learns || ++fit->policy_batch < 2 * BATCH) return;
    policy_fit_step(fit->policy, fit->policy_batch,
                    policy_rate * rate_factor(fit, (double)fit->games_seen));
    fit->policy_batch = 0;
}

/* The search evaluates no position with a win in one, and a lost one says little of good moves. */
static Status show_position(Fit *fit, TrainingPly entry, float target, Error *error) {
    Board *board = fit->board;
    const Player enemy = player_other(board->state.to_move);
    if (entry.best == POINT_NONE || board->state.five_pending ||
        tactics_winning_move(board, board->state.to_move) != POINT_NONE)
        return STATUS_OK;
    const Point enemy_win = tactics_winning_move(board, enemy);
    if (!score_is_loss(entry.score)) {
        PointSet candidates;
        if (enemy_win != POINT_NONE)
            candidates = tactics_defences(board, enemy_win);
        else if (board_has_level(board, enemy, LEVEL_OPEN_FOUR))
            candidates = suggest_three_defences(board);
        else
            candidates = suggest_nearby(board);
        show_move(fit, &candidates, entry.best);
    }
    return enemy_win != POINT_NONE ? STATUS_OK : examples_add(&fit->examples, board, target, error);
}

static Status show_game(Fit *fit, const TrainingGame *game, Error *error) {
    float targets[MAX_TRAINING_PLIES];
    const Referee start = referee_start(game->rules);
    examples_targets(game, targets);
    board_load(fit->board, &start, NULL);
    for (int32_t ply = 0; ply < game->length; ply++) {
        if (show_position(fit, game->plies[ply], targets[ply], error) != STATUS_OK)
            return error->cause;
        Undo undo;
        board_make(fit->board, game->plies[ply].move, &undo);
    }
    fit->games_seen += fit->learns;
    return STATUS_OK;
}

/* Draws each example at random from those that are left. */
static void show_examples(Fit *fit, size_t games) {
    Example *list = examples_list(&fit->examples);
    const int32_t count = (int32_t)examples_count(&fit->examples);
    for (int32_t left = count - 1, batch = 1; left >= 0; left--, batch++) {
        const int32_t drawn = rng_below(&fit->rng, left + 1);
        const Example example = list[drawn];
        list[drawn] = list[left];
        fit->losses.value.sum += value_fit_show(
            fit->value, &example, examples_points(&fit->examples, &example), fit->learns);
        if (!fit->learns || (batch < BATCH && left > 0)) continue;
        const double seen = (double)fit->games_seen - (double)games * left / count;
        value_fit_step(fit->value, BATCH, value_rate * rate_factor(fit, seen));
        batch = 0;
    }
    fit->losses.value.count += count;
    fit->examples.examples.used = fit->examples.points.used = 0;
}

static Status show_games(Fit *fit, const size_t *games, size_t count, bool learns, Error *error) {
    fit->learns = learns;
    fit->losses = (Losses){{0, 0}, {0, 0}};
    for (size_t i = 0; i < count; i++) {
        if (show_game(fit, dataset_game(fit->dataset, games[i]), error) != STATUS_OK)
            return error->cause;
        if ((i + 1) % SHUFFLED_GAMES == 0 || i + 1 == count)
            show_examples(fit, i % SHUFFLED_GAMES + 1);
    }
    return STATUS_OK;
}

static void shuffle(size_t *items, size_t count, Rng *rng) {
    for (; count > 1; count--) {
        const size_t drawn = scale_down(rng_next(rng), count);
        const size_t item = items[drawn];
        items[drawn] = items[count - 1];
        items[count - 1] = item;
    }
}

static Status run_epochs(Fit *fit, const FitConfig *config, Error *error) {
    const size_t count = dataset_count(fit->dataset);
    const size_t held_out = count / HELD_OUT_SHARE;
    for (size_t i = 0; i < count; i++)
        fit->order[i] = i;
    shuffle(fit->order, count, &fit->rng);
    fit->games_in_all = (int64_t)(count - held_out) * config->epochs;
    for (int32_t epoch = 1; epoch <= config->epochs; epoch++) {
        shuffle(&fit->order[held_out], count - held_out, &fit->rng);
        if (show_games(fit, &fit->order[held_out], count - held_out, true, error) != STATUS_OK)
            return error->cause;
        const Losses fitted = fit->losses;
        if (show_games(fit, fit->order, held_out, false, error) != STATUS_OK) return error->cause;
        config->on_epoch(epoch, fitted, fit->losses);
    }
    return STATUS_OK;
}

static Status check_variants(const Dataset *dataset, Error *error) {
    const Rules first = dataset_game(dataset, 0)->rules;
    for (size_t i = 0; i < dataset_count(dataset); i++) {
        const Rules rules = dataset_game(dataset, i)->rules;
        if (pattern_tables[rules.id] != pattern_tables[first.id])
            return error_set(error, STATUS_VALUE, "games of %s and of %s cannot be fitted together",
                             rules_variant(first)->name, rules_variant(rules)->name);
    }
    return STATUS_OK;
}

Status fit_model(const Dataset *dataset, const FitConfig *config, Model *model, Error *error) {
    if (check_variants(dataset, error) != STATUS_OK) return error->cause;
    const Rules rules = dataset_game(dataset, 0)->rules;
    const VariantId variant = rules.id;
    if (config->start != NULL && weights_file_check_rules(config->start, rules, error) != STATUS_OK)
        return error->cause;
    Fit fit = {.dataset = dataset, .rng = rng_from_seed(config->seed), .board = board_new()};
    fit.value = value_fit_new(variant, &fit.rng);
    fit.policy = policy_fit_new(variant);
    fit.order = malloc(dataset_count(dataset) * sizeof *fit.order);
    examples_start(&fit.examples, variant);
    const bool is_ready = fit.board && fit.value && fit.policy && fit.order;
    if (is_ready && config->start != NULL) {
        value_fit_import(fit.value, &config->start->network);
        policy_fit_import(fit.policy, &config->start->policy);
    }
    const Status status = is_ready ? run_epochs(&fit, config, error) : error_no_memory(error);
    if (status == STATUS_OK) {
        memset(model, 0, sizeof *model);
        value_fit_export(fit.value, &model->network);
        policy_fit_export(fit.policy, &model->policy);
        weights_file_seal(model, family_of(variant));
    }
    examples_free(&fit.examples);
    free(fit.order);
    free(fit.policy);
    free(fit.value);
    board_free(fit.board);
    return status;
}
