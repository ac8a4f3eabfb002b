#include "suggest/policy.h"

#include <stdlib.h>

/* Self-play shows too few of these moves to learn from: a game ends before a five is played. */
static const int16_t innate[LEVEL_COUNT] = {
    [LEVEL_FOUL] = -400, [LEVEL_FIVE] = 2000, [LEVEL_POOF] = -300};

static void prepare_pressure(PolicyTable *policy_table, const Policy *policy,
                             const PatternTable *table, Pressure pressure) {
    for (Level own = LEVEL_NONE; own <= LEVEL_POOF; own++)
        for (Level other = LEVEL_NONE; other <= LEVEL_POOF; other++)
            policy_table->of_levels[pressure][own][other] =
                (int16_t)(policy->levels[pressure][own][other] + innate[own]);
    const int16_t(*shapes)[SHAPE_KINDS] = policy->shapes[pressure];
    for (int32_t id = 0; id < table->count; id++) {
        const int32_t first = shape_kind(table->shapes[id][PLAYER_1]);
        const int32_t second = shape_kind(table->shapes[id][PLAYER_2]);
        policy_table->of_pattern[pressure][PLAYER_1][id] =
            (int16_t)(shapes[ROLE_OWN][first] + shapes[ROLE_OTHER][second]);
        policy_table->of_pattern[pressure][PLAYER_2][id] =
            (int16_t)(shapes[ROLE_OWN][second] + shapes[ROLE_OTHER][first]);
    }
}

void policy_prepare(PolicyTable *policy_table, const Policy *policy, VariantId variant) {
    prepare_pressure(policy_table, policy, pattern_tables[variant], PRESSURE_NONE);
    prepare_pressure(policy_table, policy, pattern_tables[variant], PRESSURE_THREAT);
    for (int32_t age = 0; age < RECENT_MOVES; age++)
        for (int32_t y = -REACH; y <= REACH; y++)
            for (int32_t x = -REACH; x <= REACH; x++)
                policy_table->beside[age][POINT_COUNT + point_at(x, y)] =
                    policy->beside[age][max32(abs(x), abs(y))][min32(abs(x), abs(y))];
}
