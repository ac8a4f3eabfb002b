#include "commands/train/policy_fit.h"

#include <math.h>
#include <stdlib.h>

#include "commands/train/adam.h"

struct PolicyFit {
    const PatternTable *table;
    struct {
        Unknown parts[PRESSURE_COUNT][ROLE_COUNT][PART_COUNT];
        Unknown levels[PRESSURE_COUNT][LEVEL_COUNT][LEVEL_COUNT];
        Unknown beside[RECENT_MOVES][REACH + 1][REACH + 1];
    } unknowns;
    Unknown patterns[PRESSURE_COUNT][PLAYER_COUNT][MAX_PATTERNS]; /* sums of parts, for one batch */
    Unknown nothing;                                              /* always 0 */
};

PolicyFit *policy_fit_new(VariantId variant) {
    PolicyFit *fit = calloc(1, sizeof *fit);
    if (fit != NULL) fit->table = pattern_tables[variant];
    return fit;
}

enum { TERMS = DIRECTION_COUNT + 1 + RECENT_MOVES };

typedef struct {
    Unknown *terms[TERMS];
    float weight;
} Candidate;

static Candidate candidate_at(PolicyFit *fit, const Board *board, Pressure pressure, Point point) {
    const Player mover = board->state.to_move;
    Candidate candidate = {.weight = 0};
    Unknown **term = candidate.terms;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
        *term++ = &fit->patterns[pressure][mover][board_pattern(board, point, direction)];
    *term++ = &fit->unknowns.levels[pressure][board_level(board, mover, point)]
                                   [board_level(board, player_other(mover), point)];
    for (int32_t age = 0; age < RECENT_MOVES; age++) {
        const Point move = board->state.recent[age];
        const int32_t x = abs(point_x(point) - point_x(move));
        const int32_t y = abs(point_y(point) - point_y(move));
        const bool is_near = move != POINT_NONE && max32(x, y) <= REACH;
        *term++ = is_near ? &fit->unknowns.beside[age][max32(x, y)][min32(x, y)] : &fit->nothing;
    }
    for (int32_t i = 0; i < TERMS; i++)
        candidate.weight += candidate.terms[i]->value;
    candidate.weight = expf(candidate.weight);
    return candidate;
}

float policy_fit_show(PolicyFit *fit, const Board *board, const PointSet *candidates, Point best,
                      bool learns) {
    const Pressure pressure = policy_pressure(board);
    Candidate list[POINT_COUNT];
    int32_t count = 0;
    float total = 0;
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(candidates); set_next(&walk, &point); count++) {
        list[count] = candidate_at(fit, board, pressure, point);
        total += list[count].weight;
    }
    const Candidate chosen = candidate_at(fit, board, pressure, best);
    for (int32_t term = 0; term < TERMS && learns; term++) {
        for (int32_t i = 0; i < count; i++)
            list[i].terms[term]->gradient += list[i].weight * (1 / total);
        chosen.terms[term]->gradient -= 1;
    }
    return logf(total / chosen.weight);
}

/* Hands a pattern's gradient to its parts, and returns the sum of their values. */
static float settle_pattern(PolicyFit *fit, Pressure pressure, Player mover, int32_t id) {
    Unknown *pattern = &fit->patterns[pressure][mover][id];
    float sum = 0;
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        const Player owner = role == ROLE_OWN ? mover : player_other(mover);
        const Parts parts = descent_parts(shape_kind(fit->table->shapes[id][owner]));
        for (int32_t i = 0; i < SHAPE_PARTS; i++) {
            Unknown *part = &fit->unknowns.parts[pressure][role][parts.index[i]];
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
                    (Unknown){.value = settle_pattern(fit, pressure, mover, id)};
}

void policy_fit_step(PolicyFit *fit, int32_t count, float rate) {
    settle_patterns(fit);
    descent_step(&fit->unknowns, sizeof fit->unknowns,
                 (Stride){rate, 1 / (float)count, .decay = 0.01F, .limit = 6});
    settle_patterns(fit);
}

static void export_pressure(const PolicyFit *fit, Pressure pressure, Policy *policy) {
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        for (int32_t kind = 0; kind < SHAPE_KINDS; kind++) {
            const Parts parts = descent_parts(kind);
            float sum = 0;
            for (int32_t i = 0; i < SHAPE_PARTS; i++)
                sum += fit->unknowns.parts[pressure][role][parts.index[i]].value;
            policy->shapes[pressure][role][kind] = descent_round(sum, URGENCY_PER_LOGIT);
        }
    }
    for (Level own = LEVEL_NONE; own <= LEVEL_POOF; own++)
        for (Level other = LEVEL_NONE; other <= LEVEL_POOF; other++)
            policy->levels[pressure][own][other] =
                descent_round(fit->unknowns.levels[pressure][own][other].value, URGENCY_PER_LOGIT);
}

void policy_fit_export(const PolicyFit *fit, Policy *policy) {
    export_pressure(fit, PRESSURE_NONE, policy);
    export_pressure(fit, PRESSURE_THREAT, policy);
    for (int32_t age = 0; age < RECENT_MOVES; age++)
        for (int32_t far = 0; far <= REACH; far++)
            for (int32_t near = 0; near <= REACH; near++)
                policy->beside[age][far][near] =
                    descent_round(fit->unknowns.beside[age][far][near].value, URGENCY_PER_LOGIT);
}
