#include "commands/train/fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/pages.h"
#include "base/parallel.h"
#include "commands/train/network_fit.h"
#include "commands/train/policy_fit.h"

enum {
    BATCH = 512,
    SHARES = 2,            /* of a batch, each for one thread; fixed, so that sums do not vary */
    SHUFFLED_GAMES = 2048, /* whose positions are shuffled together */
    PLAIN_POLICY_ODDS = 4, /* it has few weights, and learns from one rated example in so many */
};

static const float network_rate = 0.02F;
static const float policy_rate = 0.02F;
static const float refining_rate = 0.6F; /* of those, when going on from known weights */
static const float move_weight = 0.1F;   /* of the moves' loss, against that of the chances */

/* The two policies of a Model. */
enum { PLAIN, WITH_NETWORK, POLICY_COUNT };

/* One thread's work: examples from its share of the games, and what a batch of them adds up to. */
typedef struct {
    NetworkBatch batch;
    PolicyWeights policy_slopes[POLICY_COUNT];
    NetworkPass pass;
    Examples examples;
    Losses losses;
    Rng rng;
    TrainingGame game;
    Board board;
} Share;

typedef struct {
    NetworkFit network;
    PolicyFit policies[POLICY_COUNT];
    Share shares[SHARES];
    PairList pairs;
    const Dataset *dataset;
    const FitConfig *config;
    Rng rng;
    bool learns;
    int64_t games_seen, games_in_all;
    const size_t *games; /* that are being shown */
    size_t game_count;
    size_t batch, batch_count; /* of those games' examples */
} Fit;

static void note_loss(Loss *loss, float value) {
    loss->sum += value;
    loss->count++;
}

static void show_network(const Fit *fit, Share *share, const Example *example) {
    const ExamplePoint *points = examples_points(&share->examples, example);
    NetworkPass *pass = &share->pass;
    network_pass_forward(&fit->network.weights, example, points, pass);
    const float tail = expf(-fabsf(pass->odds));
    note_loss(&share->losses.value,
              log1pf(tail) + fmaxf(pass->odds, 0) - pass->odds * example->target);
    if (example->best != NO_BEST)
        note_loss(&share->losses.policy,
                  policy_fit_show(&fit->policies[WITH_NETWORK].weights, example, points,
                                  pass->favours,
                                  fit->learns ? &share->policy_slopes[WITH_NETWORK] : NULL));
    if (!fit->learns) return;
    pass->odds = (pass->odds > 0 ? 1 : tail) / (1 + tail) - example->target;
    for (int32_t i = example->first_move; i < example->point_count; i++)
        pass->favours[i] *= move_weight;
    network_pass_backward(&fit->network.weights, example, points, pass, &share->batch.slopes);
    floats_add(share->batch.inputs, pass->inputs, 1, sizeof pass->inputs);
    share->batch.count += 1;
}

static void show_plain_policy(const Fit *fit, Share *share, const Example *example) {
    float logits[MAX_BOARD_POINTS];
    memset(logits, 0, (size_t)example->point_count * sizeof *logits);
    (void)policy_fit_show(&fit->policies[PLAIN].weights, example,
                          examples_points(&share->examples, example), logits,
                          &share->policy_slopes[PLAIN]);
}

static void prefetch_points(const Examples *examples, const Example *example) {
    const ExamplePoint *points = examples_points(examples, example);
    for (int32_t i = 0; i < example->point_count; i += 64 / (int32_t)sizeof *points)
        __builtin_prefetch(&points[i]);
}

static Status show_batch(void *context, int32_t thread, int64_t task, Error *error) {
    (void)thread, (void)error;
    Fit *fit = context;
    Share *share = &fit->shares[task];
    const Example *list = examples_list(&share->examples);
    const size_t count = examples_count(&share->examples);
    const size_t end = count * (fit->batch + 1) / fit->batch_count;
    memset(&share->batch, 0, network_batch_size(&fit->pairs));
    memset(share->policy_slopes, 0, sizeof share->policy_slopes);
    for (size_t i = count * fit->batch / fit->batch_count; i < end; i++) {
        if (i + 1 < count) prefetch_points(&share->examples, &list[i + 1]);
        if (list[i].is_rated) show_network(fit, share, &list[i]);
        if (fit->learns && list[i].best != NO_BEST && i % PLAIN_POLICY_ODDS == 0)
            show_plain_policy(fit, share, &list[i]);
    }
    return STATUS_OK;
}

/* The rate rises over the first few games, and then falls in a straight line to nothing. */
static float rate_factor(const Fit *fit) {
    const double seen =
        (double)fit->games_seen + (double)(fit->game_count * fit->batch) / (double)fit->batch_count;
    const double done = seen / (double)fit->games_in_all;
    return (float)fmin(0.05 + 50 * done, 1 - done) *
           (fit->config->start != NULL ? refining_rate : 1);
}

static void take_step(Fit *fit) {
    Share *all = &fit->shares[0];
    for (const Share *share = all + 1; share < all + SHARES; share++) {
        floats_add(&all->batch, &share->batch, 1, network_batch_size(&fit->pairs));
        floats_add(all->policy_slopes, share->policy_slopes, 1, sizeof share->policy_slopes);
    }
    const float factor = rate_factor(fit);
    network_fit_step(&fit->network, &fit->pairs, &all->batch, network_rate * factor);
    for (int32_t i = 0; i < POLICY_COUNT; i++)
        policy_fit_step(&fit->policies[i], &fit->pairs, &all->policy_slopes[i],
                        policy_rate * factor);
}

static Status make_examples(void *context, int32_t thread, int64_t task, Error *error) {
    (void)thread;
    Fit *fit = context;
    Share *share = &fit->shares[task];
    share->examples.examples.used = share->examples.points.used = 0;
    for (size_t i = (size_t)task; i < fit->game_count; i += SHARES)
        if (dataset_game(fit->dataset, fit->games[i], &share->game, error) != STATUS_OK ||
            examples_add_game(&share->examples, &fit->pairs, &share->game, &share->board, error) !=
                STATUS_OK)
            return error->cause;
    rng_shuffle(&share->rng, examples_list(&share->examples), examples_count(&share->examples),
                sizeof(Example));
    return STATUS_OK;
}

static Status show_together(Fit *fit, Error *error) {
    const int32_t threads = min32(fit->config->threads, SHARES);
    if (parallel_run_up_to(threads, SHARES, make_examples, fit, error) != STATUS_OK)
        return error->cause;
    size_t count = 0;
    for (int32_t i = 0; i < SHARES; i++)
        count += examples_count(&fit->shares[i].examples);
    fit->batch_count = (count + BATCH - 1) / BATCH;
    for (fit->batch = 0; fit->batch < fit->batch_count; fit->batch++) {
        if (parallel_run_up_to(threads, SHARES, show_batch, fit, error) != STATUS_OK)
            return error->cause;
        if (fit->learns) take_step(fit);
    }
    fit->games_seen += fit->learns ? (int64_t)fit->game_count : 0;
    return STATUS_OK;
}

static Status show_games(Fit *fit, const size_t *games, size_t count, bool learns, Losses *losses,
                         Error *error) {
    fit->learns = learns;
    for (size_t first = 0; first < count; first += SHUFFLED_GAMES) {
        fit->games = &games[first];
        fit->game_count = count - first < SHUFFLED_GAMES ? count - first : SHUFFLED_GAMES;
        if (show_together(fit, error) != STATUS_OK) return error->cause;
    }
    *losses = (Losses){{0, 0}, {0, 0}};
    for (Share *share = fit->shares; share < fit->shares + SHARES; share++) {
        loss_add(&losses->value, share->losses.value);
        loss_add(&losses->policy, share->losses.policy);
        share->losses = (Losses){{0, 0}, {0, 0}};
    }
    return STATUS_OK;
}

/* `order` has room for all the games: the held-out ones, then the rest. */
static Status run_epochs(Fit *fit, size_t *order, Error *error) {
    const size_t count = dataset_count(fit->dataset);
    const size_t held_out = count / HELD_OUT_SHARE;
    for (size_t i = 0; i < count; i++)
        order[i] = i;
    rng_shuffle(&fit->rng, order, count, sizeof *order);
    fit->games_in_all = (int64_t)(count - held_out) * fit->config->epochs;
    for (int32_t epoch = 1; epoch <= fit->config->epochs; epoch++) {
        Losses fitted = {{0, 0}, {0, 0}};
        Losses measured = fitted;
        rng_shuffle(&fit->rng, &order[held_out], count - held_out, sizeof *order);
        if (show_games(fit, &order[held_out], count - held_out, true, &fitted, error) !=
                STATUS_OK ||
            show_games(fit, order, held_out, false, &measured, error) != STATUS_OK)
            return error->cause;
        fit->config->on_epoch(epoch, fitted, measured);
    }
    return STATUS_OK;
}

static Status check_start(const Model *start, Rules rules, Error *error) {
    if (start == NULL) return STATUS_OK;
    if (start->version == 1)
        return error_set(
            error, STATUS_VALUE,
            "weights of version 1 hold another kind of network, and cannot be refined");
    return weights_file_check_rules(start, rules, error);
}

/* The model serves to hold a copy of the first weights. */
static void start_weights(Fit *fit, Model *model) {
    for (int32_t i = 0; i < SHARES; i++)
        fit->shares[i].rng = rng_from_seed(rng_next(&fit->rng));
    if (fit->config->start == NULL) {
        network_fit_scatter(&fit->network, &fit->pairs, &fit->rng);
        return;
    }
    *model = *fit->config->start;
    network_fit_import(&fit->network, &fit->pairs, &model->network);
    policy_fit_import(&fit->policies[PLAIN], &fit->pairs, &model->policy);
    policy_fit_import(&fit->policies[WITH_NETWORK], &fit->pairs, &model->network_policy);
}

Status fit_model(const Dataset *dataset, const FitConfig *config, Model *model, Error *error) {
    const Family family = family_of(dataset->rules.id);
    if (check_start(config->start, dataset->rules, error) != STATUS_OK) return error->cause;
    Fit *fit = pages_new(sizeof *fit);
    if (fit == NULL) return error_no_memory(error);
    fit->dataset = dataset;
    fit->config = config;
    fit->rng = rng_from_seed(config->seed);
    pair_list_make(family, &fit->pairs);
    start_weights(fit, model);
    size_t *order = malloc(dataset_count(dataset) * sizeof *order);
    const Status status = order != NULL ? run_epochs(fit, order, error) : error_no_memory(error);
    memset(model, 0, sizeof *model);
    network_fit_export(&fit->network, &fit->pairs, &model->network);
    policy_fit_export(&fit->policies[PLAIN], &model->policy);
    policy_fit_export(&fit->policies[WITH_NETWORK], &model->network_policy);
    weights_file_seal(model, family);
    for (int32_t i = 0; i < SHARES; i++)
        examples_free(&fit->shares[i].examples);
    free(order);
    pages_free(fit, sizeof *fit);
    return status;
}
