#include "review/rated_chance.h"

#include <math.h>

#include "base/numbers.h"

enum { LEAD, LEAD_BY_SKILL, NEARNESS, RATING_GAP };

static const double weights[RATED_TERMS] = {
    [LEAD] = 0.22, [LEAD_BY_SKILL] = 0.24, [NEARNESS] = 7, [RATING_GAP] = 1.03};

RatedTerms rated_terms(const ScoredLine *scored, int32_t own_rating, int32_t other_rating) {
    enum { LOWEST = 1400, USUAL = 1600, HIGHEST = 2200, RATING_STEP = 400 };
    const int32_t chance = clamp32(scored->chance, CHANCE_PERCENT, CHANCE_SURE - CHANCE_PERCENT);
    const double lead = log((double)chance / (CHANCE_SURE - chance));
    const int32_t skill = clamp32((own_rating + other_rating) / 2, LOWEST, HIGHEST) - USUAL;
    return (RatedTerms){{
        [LEAD] = lead,
        [LEAD_BY_SKILL] = lead * skill / RATING_STEP,
        [NEARNESS] = scored->forced != 0 ? 1.0 / scored->forced : 0,
        [RATING_GAP] = (double)(own_rating - other_rating) / RATING_STEP,
    }};
}

int32_t rated_chance(const ScoredLine *scored, int32_t own_rating, int32_t other_rating) {
    if (scored->forced == 1 || scored->forced == -1) return scored->chance;
    const RatedTerms terms = rated_terms(scored, own_rating, other_rating);
    double odds = 0;
    for (int32_t i = 0; i < RATED_TERMS; i++)
        odds += weights[i] * terms.of[i];
    return clamp32((int32_t)lround(CHANCE_SURE / (1 + exp(-odds))), 1, CHANCE_SURE - 1);
}
