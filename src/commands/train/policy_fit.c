#include "commands/train/policy_fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t far, near;
} Distance;

static Distance distance_between(Point point, Point recent) {
    const int32_t x = abs(point_x(point) - point_x(recent));
    const int32_t y = abs(point_y(point) - point_y(recent));
    const bool is_near = recent != POINT_NONE && max32(x, y) <= REACH;
    return is_near ? (Distance){max32(x, y), min32(x, y)} : (Distance){REACH + 1, 0};
}

static float logit_of(const PolicyWeights *weights, const Example *example, ExamplePoint move) {
    float logit =
        weights->levels[example->pressure][move.levels[ROLE_OWN]][move.levels[ROLE_OTHER]];
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
        logit += weights->pairs[example->pressure][move.rows[direction] / CENTRE_COUNT];
    for (int32_t age = 0; age < RECENT_MOVES; age++) {
        const Distance distance = distance_between(move.point, example->recent[age]);
        logit += weights->beside[age][distance.far][distance.near];
    }
    return logit;
}

static void add_slope(PolicyWeights *slopes, const Example *example, ExamplePoint move,
                      float slope) {
    slopes->levels[example->pressure][move.levels[ROLE_OWN]][move.levels[ROLE_OTHER]] += slope;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
        slopes->pairs[example->pressure][move.rows[direction] / CENTRE_COUNT] += slope;
    for (int32_t age = 0; age < RECENT_MOVES; age++) {
        const Distance distance = distance_between(move.point, example->recent[age]);
        if (distance.far <= REACH) slopes->beside[age][distance.far][distance.near] += slope;
    }
}

float policy_fit_show(const PolicyWeights *weights, const Example *example,
                      const ExamplePoint *points, float *logits, PolicyWeights *slopes) {
    const float hopeless = -9; /* a move so far below the likeliest is taken to have no chance */
    float top = -INFINITY;
    for (int32_t i = example->first_move; i < example->point_count; i++) {
        logits[i] += logit_of(weights, example, points[i]);
        top = logits[i] > top ? logits[i] : top;
    }
    const float shortfall = top - logits[example->best];
    float total = 0;
    for (int32_t i = example->first_move; i < example->point_count; i++) {
        logits[i] = logits[i] - top > hopeless ? expf(logits[i] - top) : 0;
        total += logits[i];
    }
    for (int32_t i = example->first_move; i < example->point_count; i++) {
        logits[i] = logits[i] / total - (float)(i == example->best);
        if (slopes != NULL && logits[i] != 0) add_slope(slopes, example, points[i], logits[i]);
    }
    return logf(total) + shortfall;
}

static float weight_of_kind(const PolicyFit *fit, Pressure pressure, Role role, int32_t kind) {
    const ShapeParts parts = shape_parts(kind);
    float sum = 0;
    for (int32_t i = 0; i < SHAPE_PARTS; i++)
        sum += fit->parts.of[pressure][role][parts.index[i]];
    return sum;
}

/* A Policy has a weight for each kind of shape, so a pair has only what its two kinds give it. */
static void add_up_pairs(PolicyFit *fit, const PairList *pairs) {
    for (Pressure pressure = PRESSURE_NONE; pressure <= PRESSURE_THREAT; pressure++) {
        float of_kind[ROLE_COUNT][SHAPE_KINDS];
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
            for (int32_t kind = 0; kind < SHAPE_KINDS; kind++)
                of_kind[role][kind] = weight_of_kind(fit, pressure, role, kind);
        for (int32_t i = 0; i < pairs->count; i++)
            fit->weights.pairs[pressure][i] = of_kind[ROLE_OWN][pairs->kinds[i][ROLE_OWN]] +
                                              of_kind[ROLE_OTHER][pairs->kinds[i][ROLE_OTHER]];
    }
}

void policy_fit_step(PolicyFit *fit, const PairList *pairs, PolicyWeights *slopes, float rate) {
    PolicyParts part_slopes = {{{{0}}}};
    for (int32_t i = 0; i < pairs->count; i++) {
        for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
            const ShapeParts parts = shape_parts(pairs->kinds[i][role]);
            for (Pressure pressure = PRESSURE_NONE; pressure <= PRESSURE_THREAT; pressure++)
                for (int32_t j = 0; j < SHAPE_PARTS; j++)
                    part_slopes.of[pressure][role][parts.index[j]] += slopes->pairs[pressure][i];
        }
    }
    adam_turn(&part_slopes, &fit->part_means, &fit->part_squares, sizeof part_slopes);
    adam_turn(slopes, &fit->means, &fit->squares, sizeof *slopes);
    const float decay = 0.01F;
    floats_add(&part_slopes, &fit->parts, decay, sizeof part_slopes);
    floats_add(slopes, &fit->weights, decay, sizeof *slopes);
    floats_add(&fit->parts, &part_slopes, -rate, sizeof part_slopes);
    floats_add(&fit->weights, slopes, -rate, sizeof *slopes);
    add_up_pairs(fit, pairs);
}

static void import_pressure(PolicyFit *fit, Pressure pressure, const Policy *policy) {
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        for (int32_t kind = 0; kind < SHAPE_KINDS; kind++)
            if (shape_parts(kind).index[0] == kind)
                fit->parts.of[pressure][role][kind] =
                    (float)policy->shapes[pressure][role][kind] / URGENCY_PER_LOGIT;
    }
    for (Level own = LEVEL_NONE; own <= LEVEL_POOF; own++)
        for (Level other = LEVEL_NONE; other <= LEVEL_POOF; other++)
            fit->weights.levels[pressure][own][other] =
                (float)policy->levels[pressure][own][other] / URGENCY_PER_LOGIT;
}

void policy_fit_import(PolicyFit *fit, const PairList *pairs, const Policy *policy) {
    import_pressure(fit, PRESSURE_NONE, policy);
    import_pressure(fit, PRESSURE_THREAT, policy);
    for (int32_t age = 0; age < RECENT_MOVES; age++)
        for (int32_t far = 0; far <= REACH; far++)
            for (int32_t near = 0; near <= REACH; near++)
                fit->weights.beside[age][far][near] =
                    (float)policy->beside[age][far][near] / URGENCY_PER_LOGIT;
    add_up_pairs(fit, pairs);
}

static void export_pressure(const PolicyFit *fit, Pressure pressure, Policy *policy) {
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (int32_t kind = 0; kind < SHAPE_KINDS; kind++)
            policy->shapes[pressure][role][kind] =
                floats_round(weight_of_kind(fit, pressure, role, kind), URGENCY_PER_LOGIT);
    for (Level own = LEVEL_NONE; own <= LEVEL_POOF; own++)
        for (Level other = LEVEL_NONE; other <= LEVEL_POOF; other++)
            policy->levels[pressure][own][other] =
                floats_round(fit->weights.levels[pressure][own][other], URGENCY_PER_LOGIT);
}

void policy_fit_export(const PolicyFit *fit, Policy *policy) {
    export_pressure(fit, PRESSURE_NONE, policy);
    export_pressure(fit, PRESSURE_THREAT, policy);
    for (int32_t age = 0; age < RECENT_MOVES; age++)
        for (int32_t far = 0; far <= REACH; far++)
            for (int32_t near = 0; near <= REACH; near++)
                policy->beside[age][far][near] =
                    floats_round(fit->weights.beside[age][far][near], URGENCY_PER_LOGIT);
}
