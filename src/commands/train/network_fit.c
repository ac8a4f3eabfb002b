#include "commands/train/network_fit.h"

#include <string.h>

/* The rates of each kind of weight, relative to that of a row's own terms. A part that many rows
 * share moves them all at once, and so goes slowly. */
static const float part_rates[SHAPE_PARTS] = {0.6F, 0.3F, 0.025F, 0.025F, 0.025F};
static const float gate_rate = 0.25F;
static const float head_rate = 0.8F;
static const float taste_rate = 0.3F;
static const float decay = 0.004F;

static float *floats_of(void *lanes) {
    return lanes;
}

static void limit(void *floats, size_t bytes, float most) {
    for (float *value = floats; value < floats_of(floats) + bytes / sizeof(float); value++) {
        const float below = *value < most ? *value : most;
        *value = below > -most ? below : -most;
    }
}

/* Most rows occur on many points, so the error of rounding them would add up. */
static void round_weights(NetworkFit *fit, const PairList *pairs) {
    const float shift = (float)(3 << 22) / FEATURE_ONE; /* adding it drops the lesser bits */
    limit(&fit->exact.head, sizeof fit->exact.head, (float)INT16_MAX / WEIGHT_ONE);
    fit->weights.head = fit->exact.head;
    for (int32_t row = 0; row < pairs->count * CENTRE_COUNT; row++) {
        FloatRow *exact = &fit->exact.rows[row];
        limit(exact->gates, sizeof exact->gates, (float)INT16_MAX / GATE_ONE);
        fit->weights.rows[row] = *exact;
        for (int32_t layer = 0; layer < LAYERS; layer++)
            for (int32_t i = 0; i < CHANNEL_LANES; i++)
                fit->weights.rows[row].terms[layer][i] = exact->terms[layer][i] + shift - shift;
    }
}

/* Adds a move to a pair's rows, one for each Centre. */
static void move_rows(FloatRow *rows, const FloatRow *moves, float rate) {
    for (int32_t centre = 0; centre < CENTRE_COUNT; centre++) {
        floats_add(rows[centre].terms, moves[centre].terms, rate, sizeof rows->terms);
        floats_add(rows[centre].gates, moves[centre].gates, rate * gate_rate, sizeof rows->gates);
    }
}

static void scatter(void *floats, size_t bytes, float size, Rng *rng) {
    enum { STEPS = 1 << 16 };
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        floats_of(floats)[i] = size * (float)(rng_below(rng, 2 * STEPS) - STEPS) / STEPS;
}

void network_fit_scatter(NetworkFit *fit, const PairList *pairs, Rng *rng) {
    FloatHead *head = &fit->exact.head;
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        scatter(fit->parts.of[role], sizeof fit->parts.of[role], 0.15F, rng);
        for (int32_t i = 0; i < pairs->count; i++)
            move_rows(&fit->exact.rows[i * CENTRE_COUNT],
                      fit->parts.of[role][shape_parts(pairs->kinds[i][role]).index[1]], 1);
    }
    scatter(head->hidden, sizeof head->hidden, 0.15F, rng);
    scatter(head->output, sizeof head->output, 0.3F, rng);
    scatter(head->taste_bias, sizeof head->taste_bias, 0.3F, rng);
    fit->is_random = true;
    round_weights(fit, pairs);
}

/* Takes from every bias what `weights` make of the usual inputs. */
static void offset_biases(NetworkFit *fit, Lanes (*weights)[HIDDEN_LANES], float scale) {
    Lanes sums[HIDDEN_LANES] = {{0}};
    for (int32_t i = 0; i < INPUTS; i++)
        floats_add(sums, weights[i], floats_of(fit->usual_inputs)[i], sizeof sums);
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (int32_t step = 0; step < GOAL_STEPS; step++)
            floats_add(fit->exact.head.hidden_bias[role][step], sums, -scale / ROLE_COUNT,
                       sizeof sums);
}

static void note_inputs(NetworkFit *fit, const NetworkBatch *batch) {
    const float share = fit->has_usual_inputs ? 0.07F : 1;
    for (int32_t i = 0; i < INPUT_LANES; i++)
        fit->usual_inputs[i] += share * (batch->inputs[i] / batch->count - fit->usual_inputs[i]);
    if (fit->is_random) offset_biases(fit, fit->exact.head.hidden, 1);
    fit->has_usual_inputs = true;
    fit->is_random = false;
}

/* The inputs are far from zero, so a hidden weight would mostly move its unit's bias. It moves as
 * if each input were measured from its usual value. */
static void step_head(NetworkFit *fit, FloatHead *slopes, float rate) {
    FloatHead *head = &fit->exact.head;
    Lanes by_bias[HIDDEN_LANES] = {{0}};
    for (int32_t step = 0; step < GOAL_STEPS; step++)
        floats_add(by_bias, slopes->hidden_bias[ROLE_OWN][step], 1, sizeof by_bias);
    for (int32_t i = 0; i < INPUTS; i++)
        floats_add(slopes->hidden[i], by_bias, -floats_of(fit->usual_inputs)[i], sizeof by_bias);
    adam_turn(slopes, &fit->means.head, &fit->squares.head, sizeof *slopes);
    floats_add(slopes->hidden, head->hidden, decay, sizeof head->hidden);
    floats_add(slopes->taste, head->taste, decay, sizeof head->taste);
    const size_t for_odds = offsetof(FloatHead, taste);
    floats_add(head, slopes, -rate * head_rate, for_odds);
    floats_add((char *)head + for_odds, (char *)slopes + for_odds, -rate * taste_rate,
               sizeof *head - for_odds);
    offset_biases(fit, slopes->hidden, -rate * head_rate);
}

/* Leaves in each kind's place among the parts the sum of the moves of all its parts. */
static void turn_parts(NetworkFit *fit, Role role, const bool occurs[SHAPE_KINDS]) {
    FloatRow(*parts)[CENTRE_COUNT] = fit->parts.of[role];
    for (int32_t kind = 0; kind < SHAPE_KINDS; kind++)
        for (int32_t i = 1; i < SHAPE_PARTS && occurs[kind]; i++)
            floats_add(parts[shape_parts(kind).index[i]], parts[kind], 1, sizeof *parts);
    for (int32_t part = 0; part < SHAPE_PART_COUNT; part++)
        if (part >= SHAPE_KINDS || occurs[part])
            adam_turn(parts[part], fit->part_means.of[role][part], fit->part_squares.of[role][part],
                      sizeof *parts);
    for (int32_t kind = 0; kind < SHAPE_KINDS; kind++)
        for (int32_t i = 1; i < SHAPE_PARTS && occurs[kind]; i++)
            floats_add(parts[kind], parts[shape_parts(kind).index[i]],
                       part_rates[i] / part_rates[0], sizeof *parts);
}

static void step_rows(NetworkFit *fit, const PairList *pairs, FloatRow *slopes, float rate) {
    const size_t size = (size_t)pairs->count * CENTRE_COUNT * sizeof *slopes;
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        FloatRow(*parts)[CENTRE_COUNT] = fit->parts.of[role];
        bool occurs[SHAPE_KINDS] = {false};
        memset(parts[SHAPE_KINDS], 0, (SHAPE_PART_COUNT - SHAPE_KINDS) * sizeof *parts);
        for (int32_t i = 0; i < pairs->count; i++) {
            const int32_t kind = pairs->kinds[i][role];
            if (!occurs[kind]) memset(parts[kind], 0, sizeof *parts);
            occurs[kind] = true;
            floats_add(parts[kind], &slopes[i * CENTRE_COUNT], 1, sizeof *parts);
        }
        turn_parts(fit, role, occurs);
    }
    adam_turn(slopes, fit->means.rows, fit->squares.rows, size);
    floats_add(slopes, fit->exact.rows, decay, size);
    for (int32_t i = 0; i < pairs->count; i++) {
        FloatRow *moves = &slopes[i * CENTRE_COUNT];
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
            floats_add(moves, fit->parts.of[role][pairs->kinds[i][role]], part_rates[0],
                       CENTRE_COUNT * sizeof *moves);
        move_rows(&fit->exact.rows[i * CENTRE_COUNT], moves, -rate);
    }
}

void network_fit_step(NetworkFit *fit, const PairList *pairs, NetworkBatch *batch, float rate) {
    if (batch->count[0] == 0) return;
    note_inputs(fit, batch);
    step_head(fit, &batch->slopes.head, rate);
    step_rows(fit, pairs, batch->slopes.rows, rate);
    round_weights(fit, pairs);
}

/* Numbers of a Network that stand for floats, `stride` apart. */
typedef void Conversion(int16_t *numbers, int32_t stride, float *floats, int32_t count,
                        int32_t one);

// NOLINTNEXTLINE(readability-non-const-parameter): it is a Conversion
static void to_floats(int16_t *numbers, int32_t stride, float *floats, int32_t count, int32_t one) {
    for (int32_t i = 0; i < count; i++)
        floats[i] = (float)numbers[i * stride] / (float)one;
}

static void to_numbers(int16_t *numbers, int32_t stride, float *floats, int32_t count,
                       int32_t one) {
    for (int32_t i = 0; i < count; i++)
        numbers[i * stride] = floats_round(floats[i], one);
}

static void convert_rows(Conversion *convert, NetworkRow *rows, FloatRow *floats) {
    for (int32_t centre = 0; centre < CENTRE_COUNT; centre++) {
        for (int32_t layer = 0; layer < LAYERS; layer++)
            convert(rows[centre].terms[layer].of, 1, floats_of(floats[centre].terms[layer]),
                    CHANNELS, FEATURE_ONE);
        for (int32_t layer = 0; layer < LAYERS - 1; layer++)
            convert(rows[centre].gates[layer].of, 1, floats_of(floats[centre].gates[layer]),
                    CHANNELS, GATE_ONE);
    }
}

static void convert_head(Conversion *convert, Network *network, FloatHead *head) {
    for (int32_t i = 0; i < INPUTS; i++)
        convert((int16_t *)network->hidden[i / 2] + i % 2, 2, floats_of(head->hidden[i]), HIDDEN,
                WEIGHT_ONE);
    for (int32_t i = 0; i < HIDDEN; i++)
        convert((int16_t *)network->taste[i / 2] + i % 2, 2, floats_of(head->taste[i]), CHANNELS,
                WEIGHT_ONE);
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (int32_t step = 0; step < GOAL_STEPS; step++)
            convert(network->hidden_bias[role][step], 1, floats_of(head->hidden_bias[role][step]),
                    HIDDEN, BIAS_ONE);
    convert(network->output, 1, floats_of(head->output), HIDDEN, WEIGHT_ONE);
    convert(network->taste_bias, 1, floats_of(head->taste_bias), CHANNELS, BIAS_ONE);
    convert(&network->output_bias, 1, floats_of(&head->output_bias), 1, BIAS_ONE);
}

void network_fit_import(NetworkFit *fit, const PairList *pairs, Network *network) {
    for (int32_t i = 0; i < pairs->count; i++)
        convert_rows(to_floats, network->rows[network_find_pair(network->pairs, pairs->pairs[i])],
                     &fit->exact.rows[i * CENTRE_COUNT]);
    convert_head(to_floats, network, &fit->exact.head);
    round_weights(fit, pairs);
}

void network_fit_export(NetworkFit *fit, const PairList *pairs, Network *network) {
    memcpy(network->pairs, pairs->pairs, sizeof network->pairs);
    for (int32_t i = 0; i < pairs->count; i++)
        convert_rows(to_numbers, network->rows[i], &fit->weights.rows[i * CENTRE_COUNT]);
    convert_head(to_numbers, network, &fit->weights.head);
}
