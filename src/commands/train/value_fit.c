#include "commands/train/value_fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "commands/train/adam.h"

enum { ROWS = MAX_PATTERNS * CELL_EDGE };

/* The weights as the forward pass wants them, or their gradients. */
typedef struct {
    float rows[ROWS][LANES];
    float hidden[INPUTS][HIDDEN];
} Flat;

struct ValueFit {
    const PatternTable *table;
    bool occurs[SHAPE_KINDS];
    struct {
        AdamParameter parts[CENTRE_COUNT][ROLE_COUNT][SHAPE_PART_COUNT][CHANNELS];
        AdamParameter biases[CENTRE_COUNT][CHANNELS]; /* of each of a point's eight shapes */
    } point;
    struct {
        AdamParameter hidden[INPUTS][HIDDEN];
        AdamParameter capture_bias[ROLE_COUNT][CAPTURE_STEPS][HIDDEN];
        AdamParameter output[HIDDEN];
        AdamParameter output_bias;
    } head;
    float shapes[CENTRE_COUNT][ROLE_COUNT][SHAPE_KINDS][CHANNELS]; /* values, or gradients */
    Flat weights, gradients;
};

static bool has_parts(Centre centre, int32_t kind) {
    return centre != CENTRE_EMPTY || !shape_is_idle(shape_of_kind(kind));
}

static void round_shape(const ValueFit *fit, Centre centre, Role role, int32_t kind,
                        int16_t vector[CHANNELS]) {
    const ShapeParts parts = shape_parts(kind);
    const int32_t count = has_parts(centre, parts.index[0]) ? SHAPE_PARTS : 0;
    for (int32_t i = 0; i < CHANNELS; i++) {
        float sum = fit->point.biases[centre][i].value;
        for (int32_t part = 0; part < count; part++)
            sum += fit->point.parts[centre][role][parts.index[part]][i].value;
        vector[i] = adam_round(sum, FEATURE_ONE);
    }
}

typedef void ShapeVisit(ValueFit *fit, Centre centre, Role role, int32_t kind);

static void visit_shapes(ValueFit *fit, ShapeVisit *visit) {
    for (int32_t kind = 0; kind < SHAPE_KINDS; kind++)
        for (Centre centre = CENTRE_EMPTY; centre <= CENTRE_OTHER && fit->occurs[kind]; centre++)
            for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
                visit(fit, centre, role, kind);
}

static void expand_shape(ValueFit *fit, Centre centre, Role role, int32_t kind) {
    int16_t vector[CHANNELS];
    round_shape(fit, centre, role, kind, vector);
    for (int32_t i = 0; i < CHANNELS; i++)
        fit->shapes[centre][role][kind][i] = (float)vector[i] / FEATURE_ONE;
}

static void collect_shape(ValueFit *fit, Centre centre, Role role, int32_t kind) {
    const ShapeParts parts = shape_parts(kind);
    const int32_t count = has_parts(centre, parts.index[0]) ? SHAPE_PARTS : 0;
    for (int32_t i = 0; i < CHANNELS; i++) {
        const float gradient = fit->shapes[centre][role][kind][i];
        fit->point.biases[centre][i].gradient += gradient;
        for (int32_t part = 0; part < count; part++)
            fit->point.parts[centre][role][parts.index[part]][i].gradient += gradient;
    }
}

static void add_scaled(float *restrict sum, const float *restrict more, float scale,
                       int32_t count) {
    for (int32_t i = 0; i < count; i++)
        sum[i] += scale * more[i];
}

/* One of the two vectors in `shapes` that make up a player's half of a row. */
static float *shape_in_row(ValueFit *fit, int32_t row, Player viewer, Role role) {
    const Player owner = role == ROLE_OWN ? viewer : player_other(viewer);
    const int32_t kind = shape_kind(fit->table->shapes[row / CELL_EDGE][owner]);
    return fit->shapes[centre_of((Cell)(row % CELL_EDGE), viewer)][role][kind];
}

static void flatten(ValueFit *fit) {
    memset(&fit->weights, 0, sizeof fit->weights);
    memset(&fit->gradients, 0, sizeof fit->gradients);
    visit_shapes(fit, expand_shape);
    for (int32_t row = 0; row < fit->table->count * CELL_EDGE; row++)
        for (Player viewer = PLAYER_1; viewer <= PLAYER_2; viewer++)
            for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
                add_scaled(&fit->weights.rows[row][viewer * CHANNELS],
                           shape_in_row(fit, row, viewer, role), 1, CHANNELS);
    for (int32_t i = 0; i < INPUTS; i++)
        for (int32_t unit = 0; unit < HIDDEN; unit++)
            fit->weights.hidden[i][unit] = fit->head.hidden[i][unit].value;
}

static void collect(ValueFit *fit) {
    memset(fit->shapes, 0, sizeof fit->shapes);
    for (int32_t row = 0; row < fit->table->count * CELL_EDGE; row++)
        for (Player viewer = PLAYER_1; viewer <= PLAYER_2; viewer++)
            for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
                add_scaled(shape_in_row(fit, row, viewer, role),
                           &fit->gradients.rows[row][viewer * CHANNELS], 1, CHANNELS);
    visit_shapes(fit, collect_shape);
    for (int32_t i = 0; i < INPUTS; i++)
        for (int32_t unit = 0; unit < HIDDEN; unit++)
            fit->head.hidden[i][unit].gradient = fit->gradients.hidden[i][unit];
}

static void scatter(AdamParameter *parameters, size_t count, float size, Rng *rng) {
    enum { STEPS = 1 << 16 };
    for (size_t i = 0; i < count; i++)
        parameters[i].value = size * (float)(rng_below(rng, 2 * STEPS) - STEPS) / STEPS;
}

ValueFit *value_fit_new(VariantId variant, Rng *rng) {
    ValueFit *fit = calloc(1, sizeof *fit);
    if (fit == NULL) return NULL;
    fit->table = pattern_tables[variant];
    for (int32_t id = 0; id < fit->table->count; id++)
        for (Player player = PLAYER_1; player <= PLAYER_2; player++)
            fit->occurs[shape_kind(fit->table->shapes[id][player])] = true;
    for (Centre centre = CENTRE_EMPTY; centre <= CENTRE_OTHER; centre++)
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
            for (int32_t part = PART_LINE; part < PART_RISK; part++)
                scatter(fit->point.parts[centre][role][part], CHANNELS, 0.2F, rng);
    /* The first count of each player is of the points without a level, and tells nothing. */
    for (int32_t i = 0; i < INPUTS; i++)
        if (i < LANES || (i - LANES) % LEVEL_COUNT != LEVEL_NONE)
            scatter(fit->head.hidden[i], HIDDEN, 0.2F, rng);
    scatter(fit->head.output, HIDDEN, 0.3F, rng);
    flatten(fit);
    return fit;
}

/* A Network holds only the sums of the parts. What a bare line has goes to the part that all kinds
 * with that line share, and the rest to each kind's own. */
static void import_shapes(ValueFit *fit, Centre centre, Role role, const Network *network) {
    const int16_t(*vectors)[CHANNELS] = network->shapes[centre][role];
    AdamParameter(*parts)[CHANNELS] = fit->point.parts[centre][role];
    for (int32_t i = 0; i < CHANNELS; i++) {
        const int32_t bias = network->shapes[centre][ROLE_OWN][SHAPE_DEAD][i];
        fit->point.biases[centre][i].value = (float)bias / FEATURE_ONE;
        for (int32_t kind = 0; kind < SHAPE_KINDS; kind++) {
            const int32_t line = shape_of_kind(kind).line;
            parts[PART_LINE + line][i].value = (float)(vectors[line][i] - bias) / FEATURE_ONE;
            parts[kind][i].value = (float)(vectors[kind][i] - vectors[line][i]) / FEATURE_ONE;
        }
    }
}

void value_fit_import(ValueFit *fit, const Network *network) {
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (Centre centre = CENTRE_EMPTY; centre <= CENTRE_OTHER; centre++)
            import_shapes(fit, centre, role, network);
    for (int32_t unit = 0; unit < HIDDEN; unit++) {
        for (int32_t i = 0; i < INPUTS; i++)
            fit->head.hidden[i][unit].value = (float)network->hidden[i][unit] / WEIGHT_ONE;
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
            for (int32_t step = 0; step < CAPTURE_STEPS; step++)
                fit->head.capture_bias[role][step][unit].value =
                    (float)network->capture_bias[role][step][unit] / WEIGHT_ONE;
        fit->head.output[unit].value = (float)network->output[unit] / OUTPUT_WEIGHT_ONE;
    }
    fit->head.output_bias.value = (float)network->output_bias / OUTPUT_WEIGHT_ONE;
    flatten(fit);
}

/* What the forward pass leaves for the backward one. */
typedef struct {
    float features[POINT_COUNT][LANES];
    float inputs[INPUTS], units[HIDDEN];
} Pass;

static const float per_feature = (float)FEATURE_ONE / INPUT_ONE;

static int32_t lane_of(int32_t input, Player mover) {
    return (input + (int32_t)mover * CHANNELS) % LANES;
}

static void read_inputs(const ValueFit *fit, const Example *example, const ExamplePoint *points,
                        Pass *pass) {
    float accumulator[LANES] = {0};
    for (int32_t point = 0; point < example->point_count; point++) {
        const float(*rows)[LANES] = fit->weights.rows;
        const uint16_t *at = points[point].rows;
        float *restrict features = pass->features[point];
        for (int32_t i = 0; i < LANES; i++) {
            const float sum = rows[at[0]][i] + rows[at[1]][i] + rows[at[2]][i] + rows[at[3]][i];
            features[i] = sum + fabsf(sum); /* twice the positive part, without a branch */
            accumulator[i] += features[i];
        }
    }
    for (int32_t i = 0; i < LANES; i++)
        pass->inputs[i] = per_feature / 2 * accumulator[lane_of(i, example->mover)];
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (Level level = LEVEL_NONE; level <= LEVEL_POOF; level++)
            pass->inputs[LANES + role * LEVEL_COUNT + level] =
                (float)example->counts[role][level] / INPUT_ONE;
}

static float forward(const ValueFit *fit, const Example *example, const ExamplePoint *points,
                     Pass *pass) {
    read_inputs(fit, example, points, pass);
    for (int32_t unit = 0; unit < HIDDEN; unit++)
        pass->units[unit] =
            fit->head.capture_bias[ROLE_OWN][example->capture_steps[ROLE_OWN]][unit].value +
            fit->head.capture_bias[ROLE_OTHER][example->capture_steps[ROLE_OTHER]][unit].value;
    for (int32_t i = 0; i < INPUTS; i++)
        add_scaled(pass->units, fit->weights.hidden[i], pass->inputs[i], HIDDEN);
    float odds = fit->head.output_bias.value;
    for (int32_t unit = 0; unit < HIDDEN; unit++) {
        pass->units[unit] = (pass->units[unit] + fabsf(pass->units[unit])) / 2;
        odds += pass->units[unit] * fit->head.output[unit].value;
    }
    return odds;
}

static void backward(ValueFit *fit, const Example *example, const ExamplePoint *points,
                     const Pass *pass, float excess) {
    float units[HIDDEN];
    float accumulator[LANES] = {0};
    fit->head.output_bias.gradient += excess;
    for (int32_t unit = 0; unit < HIDDEN; unit++) {
        fit->head.output[unit].gradient += excess * pass->units[unit];
        units[unit] = (float)(pass->units[unit] > 0) * excess * fit->head.output[unit].value;
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
            fit->head.capture_bias[role][example->capture_steps[role]][unit].gradient +=
                units[unit];
    }
    for (int32_t i = 0; i < INPUTS; i++)
        add_scaled(fit->gradients.hidden[i], units, pass->inputs[i], HIDDEN);
    for (int32_t unit = 0; unit < HIDDEN; unit++)
        for (int32_t i = 0; i < LANES; i++)
            accumulator[lane_of(i, example->mover)] +=
                per_feature * units[unit] * fit->weights.hidden[i][unit];
    for (int32_t point = 0; point < example->point_count; point++) {
        float gradient[LANES];
#pragma GCC unroll 1
        for (int32_t i = 0; i < LANES; i++) {
            const float through = accumulator[i];
            gradient[i] = pass->features[point][i] > 0 ? through : 0;
        }
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            add_scaled(fit->gradients.rows[points[point].rows[direction]], gradient, 1, LANES);
    }
}

float value_fit_show(ValueFit *fit, const Example *example, const ExamplePoint *points,
                     bool learns) {
    Pass pass;
    const float odds = forward(fit, example, points, &pass);
    const float tail = expf(-fabsf(odds));
    const float chance = (odds > 0 ? 1 : tail) / (1 + tail);
    if (learns) backward(fit, example, points, &pass, chance - example->target);
    return log1pf(tail) + fmaxf(odds, 0) - odds * example->target;
}

void value_fit_step(ValueFit *fit, int32_t count, float rate) {
    const AdamStep step_size = {rate, 1 / (float)count, .decay = 0.02F,
                                .limit = (float)INT16_MAX / WEIGHT_ONE};
    collect(fit);
    adam_step(&fit->point, sizeof fit->point, step_size);
    adam_step(&fit->head, sizeof fit->head, step_size);
    for (int32_t i = 0; i < CHANNELS; i++) {
        AdamParameter *bias = &fit->point.biases[CENTRE_EMPTY][i];
        bias->value = fminf(bias->value, 0); /* or idle points would have features */
    }
    flatten(fit);
}

void value_fit_export(const ValueFit *fit, Network *network) {
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (Centre centre = CENTRE_EMPTY; centre <= CENTRE_OTHER; centre++)
            for (int32_t kind = 0; kind < SHAPE_KINDS; kind++)
                round_shape(fit, centre, role, kind, network->shapes[centre][role][kind]);
    for (int32_t unit = 0; unit < HIDDEN; unit++) {
        for (int32_t i = 0; i < INPUTS; i++)
            network->hidden[i][unit] = adam_round(fit->head.hidden[i][unit].value, WEIGHT_ONE);
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
            for (int32_t step = 0; step < CAPTURE_STEPS; step++)
                network->capture_bias[role][step][unit] =
                    adam_round(fit->head.capture_bias[role][step][unit].value, WEIGHT_ONE);
        network->output[unit] = adam_round(fit->head.output[unit].value, OUTPUT_WEIGHT_ONE);
    }
    network->output_bias = adam_round(fit->head.output_bias.value, OUTPUT_WEIGHT_ONE);
}
