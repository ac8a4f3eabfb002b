#include "commands/train/policy_fit.h"

#include <math.h>
#include <stdlib.h>

#include "commands/train/adam.h"

struct PolicyFit {
    const PatternTable *table;
    struct {
        AdamParameter parts[PRESSURE_COUNT][ROLE_COUNT][SHAPE_PART_COUNT];
        AdamParameter levels[PRESSURE_COUNT][LEVEL_COUNT][LEVEL_COUNT];
        AdamParameter beside[RECENT_MOVES][REACH + 1][REACH + 1];
    } parameters;
    AdamParameter patterns[PRESSURE_COUNT][PLAYER_COUNT]
                          [MAX_PATTERNS]; /* sums of parts, for one batch */
    AdamParameter nothing;                /* always 0 */
};

PolicyFit *policy_fit_new(VariantId variant) {
    PolicyFit *fit = calloc(1, sizeof *fit);
    if (fit != NULL) fit->table = pattern_tables[variant];
    return fit;
}

enum { TERMS = DIRECTION_COUNT + 1 + RECENT_MOVES };

typedef struct {
    AdamParameter *terms[TERMS];
    float weight;
} FitCandidate;

static FitCandidate candidate_at(PolicyFit *fit, const Board *board, Pressure pressure,
                                 Point point) {
    const Player mover = board->state.to_move;
    FitCandidate candidate = {.weight = 0};
    AdamParameter **term = candidate.terms;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
        *term++ = &fit->patterns[pressure][mover][board_pattern(board, point, direction)];
    *term++ = &fit->parameters.levels[pressure][board_level(board, mover, point)]
                                     [board_level(board, player_other(mover), point)];
    for (int32_t age = 0; age < RECENT_MOVES; age++) {
        const Point move = board->state.recent[age];
        const int32_t x = abs(point_x(point) - point_x(move));
        const int32_t y = abs(point_y(point) - point_y(move));
        const bool is_near = move != POINT_NONE && max32(x, y) <= REACH;
        *term++ = is_near ? &fit->parameters.beside[age][max32(x, y)][min32(x, y)] : &fit->nothing;
    }
    for (int32_t i = 0; i < TERMS; i++)
        candidate.weight += candidate.terms[i]->value;
    candidate.weight = expf(candidate.weight);
    return candidate;
}

float policy_fit_show(PolicyFit *fit, const Board *board, const PointSet *candidates, Point best,
                      bool learns) {
    const Pressure pressure = policy_pressure(board);
    FitCandidate list[POINT_COUNT];
    int32_t count = 0;
    float total = 0;
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(candidates); set_next(&walk, &point); count++) {
        list[count] = candidate_at(fit, board, pressure, point);
        total += list[count].weight;
    }
    const FitCandidate chosen = candidate_at(fit, board, pressure, best);
    for (int32_t term = 0; term < TERMS && learns; term++) {
        for (int32_t i = 0; i < count; i++)
            list[i].terms[term]->gradient += list[i].weight * (1 / total);
        chosen.terms[term]->gradient -= 1;
    }
    return logf(total / chosen.weight);
}

/* Hands a pattern's gradient to its parts, and returns the sum of their values. */
static float settle_pattern(PolicyFit *fit, Pressure pressure, Player mover, int32_t id) {
    AdamParameter *pattern = &fit->patterns[pressure][mover][id];
    float sum = 0;
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        const Player owner = role == ROLE_OWN ? mover : player_other(mover);
        const ShapeParts parts = shape_parts(shape_kind(fit->table->shapes[id][owner]));
        for (int32_t i = 0; i < SHAPE_PARTS; i++) {
            AdamParameter *part = &fit->parameters.parts[pressure][role][parts.index[i]];
            part->gradient += pattern->gradient;
            sum += part->value;
        }
    }
    return sum;
}

static void settle_patterns(PolicyFit *fit) {
    for (Pressure pressure = PRESSURE_NONE; pressure <= PRESSURE_THREAT; pressure++)
        for (Player mover = PLAYER_1; mover <= PLAYER_2; mover++)
            for (int32_t id = 0; id < fit->table->count; id++)
                fit->patterns[pressure][mover][id] =
                    (AdamParameter){.value = settle_pattern(fit, pressure, mover, id)};
}

void policy_fit_step(PolicyFit *fit, int32_t count, float rate) {
    settle_patterns(fit);
    adam_step(&fit->parameters, sizeof fit->parameters,
              (AdamStep){rate, 1 / (float)count, .decay = 0.01F, .limit = 6});
    settle_patterns(fit);
}

static void import_pressure(PolicyFit *fit, Pressure pressure, const Policy *policy) {
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (int32_t kind = 0; kind < SHAPE_KINDS; kind++)
            fit->parameters.parts[pressure][role][kind].value =
                (float)policy->shapes[pressure][role][kind] / URGENCY_PER_LOGIT;
    for (Level own = LEVEL_NONE; own <= LEVEL_POOF; own++)
        for (Level other = LEVEL_NONE; other <= LEVEL_POOF; other++)
            fit->parameters.levels[pressure][own][other].value =
                (float)policy->levels[pressure][own][other] / URGENCY_PER_LOGIT;
}

void policy_fit_import(PolicyFit *fit, const Policy *policy) {
    import_pressure(fit, PRESSURE_NONE, policy);
    import_pressure(fit, PRESSURE_THREAT, policy);
    for (int32_t age = 0; age < RECENT_MOVES; age++)
        for (int32_t far = 0; far <= REACH; far++)
            for (int32_t near = 0; near <= REACH; near++)
                fit->parameters.beside[age][far][near].value =
                    (float)policy->beside[age][far][near] / URGENCY_PER_LOGIT;
    settle_patterns(fit);
}

static void export_pressure(const PolicyFit *fit, Pressure pressure, Policy *policy) {
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        for (int32_t kind = 0; kind < SHAPE_KINDS; kind++) {
            const ShapeParts parts = shape_parts(kind);
            float sum = 0;
            for (int32_t i = 0; i < SHAPE_PARTS; i++)
                sum += fit->parameters.parts[pressure][role][parts.index[i]].value;
            policy->shapes[pressure][role][kind] = adam_round(sum, URGENCY_PER_LOGIT);
        }
    }
    for (Level own = LEVEL_NONE; own <= LEVEL_POOF; own++)
        for (Level other = LEVEL_NONE; other <= LEVEL_POOF; other++)
            policy->levels[pressure][own][other] =
                adam_round(fit->parameters.levels[pressure][own][other].value, URGENCY_PER_LOGIT);
}

void policy_fit_export(const PolicyFit *fit, Policy *policy) {
    export_pressure(fit, PRESSURE_NONE, policy);
    export_pressure(fit, PRESSURE_THREAT, policy);
    for (int32_t age = 0; age < RECENT_MOVES; age++)
        for (int32_t far = 0; far <= REACH; far++)
            for (int32_t near = 0; near <= REACH; near++)
                policy->beside[age][far][near] =
                    adam_round(fit->parameters.beside[age][far][near].value, URGENCY_PER_LOGIT);
}
