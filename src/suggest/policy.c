#include "suggest/policy.h"

#include <stdlib.h>

/* Self-play shows too few of these moves to learn from: a game ends before a five is played. */
static const int16_t innate[LEVEL_COUNT] = {
    [LEVEL_FOUL] = -400, [LEVEL_FIVE] = 2000, [LEVEL_POOF] = -300};

static void prepare_mood(Urgencies *urgencies, const Policy *policy, const PatternTable *table,
                         Mood mood) {
    for (Level own = LEVEL_NONE; own <= LEVEL_POOF; own++)
        for (Level other = LEVEL_NONE; other <= LEVEL_POOF; other++)
            urgencies->of_levels[mood][own][other] =
                (int16_t)(policy->levels[mood][own][other] + innate[own]);
    const int16_t(*shapes)[SHAPE_KINDS] = policy->shapes[mood];
    for (int32_t id = 0; id < table->count; id++) {
        const int32_t first = shape_kind(table->shapes[id][PLAYER_1]);
        const int32_t second = shape_kind(table->shapes[id][PLAYER_2]);
        urgencies->of_pattern[mood][PLAYER_1][id] =
            (int16_t)(shapes[ROLE_OWN][first] + shapes[ROLE_OTHER][second]);
        urgencies->of_pattern[mood][PLAYER_2][id] =
            (int16_t)(shapes[ROLE_OWN][second] + shapes[ROLE_OTHER][first]);
    }
}

void urgency_prepare(Urgencies *urgencies, const Policy *policy, VariantId variant) {
    prepare_mood(urgencies, policy, pattern_tables[variant], MOOD_CALM);
    prepare_mood(urgencies, policy, pattern_tables[variant], MOOD_PRESSED);
    for (int32_t age = 0; age < RECENT_MOVES; age++)
        for (int32_t y = -REACH; y <= REACH; y++)
            for (int32_t x = -REACH; x <= REACH; x++)
                urgencies->beside[age][POINT_COUNT + point_at(x, y)] =
                    policy->beside[age][max32(abs(x), abs(y))][min32(abs(x), abs(y))];
}
