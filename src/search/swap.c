#include "search/swap.h"

#include <stdlib.h>

#include "rules/swap.h"

enum {
    LAYOUTS = 24,  /* that are drawn and given a shallow search */
    FINALISTS = 4, /* of those, the most even, which get a proper search */
    EVEN = SCORE_PER_LOGIT / 4,
};

typedef struct {
    Searcher *searcher;
    const Settings *settings;
    const SearchRequest *request;
    Error *error;
    int32_t turns; /* that share the limits: choosing, laying, or one and then the other */
} Judge;

/* The score for the side to move, from one of `searches` searches that share a turn. */
static Status judge_score(const Judge *judge, const Referee *position, int32_t searches,
                          Score *score) {
    const SearchConfig config =
        config_make(judge->settings, position->rules, searches * judge->turns);
    SearchResult result;
    const Status status =
        searcher_run(judge->searcher, &config, position, judge->request, &result, judge->error);
    if (status == STATUS_OK) *score = result.lines[0].score;
    return status;
}

typedef struct {
    Swap swap;
    Score imbalance;
} Layout;

static Referee laid_out(const Referee *position, const Swap *swap) {
    Referee laid = *position;
    for (int32_t i = 0; i < swap->stone_count; i++)
        referee_play(&laid, swap->stones[i]);
    return laid;
}

/* Even layouts often lie off-centre, or give the first colour's stones no line in common. */
static Swap draw_layout(const Referee *position, int32_t stones, Rng *rng) {
    enum { SPREAD = 3 };
    const int32_t size = position->rules.size;
    /* Without captures, the first colour's lead is so great that it often takes an edge to cancel.
     */
    const bool stays_central = rules_variant(position->rules)->longest_capture > 0;
    const int32_t margin = max32(stays_central ? size / 2 - SPREAD : 0, min32(SPREAD, size / 2));
    const int32_t hub_x = margin + rng_below(rng, size - 2 * margin + (size <= 2 * margin));
    const int32_t hub_y = margin + rng_below(rng, size - 2 * margin + (size <= 2 * margin));
    Swap swap = {.colour = PLAYER_NONE};
    for (Referee laid = *position; laid.ply < stones;) {
        const int32_t x = hub_x + rng_below(rng, 2 * SPREAD + 1) - SPREAD;
        const int32_t y = hub_y + rng_below(rng, 2 * SPREAD + 1) - SPREAD;
        if (!rules_on_board(laid.rules, x, y) || !referee_is_empty(&laid, point_at(x, y))) continue;
        swap.stones[swap.stone_count++] = point_at(x, y);
        referee_play(&laid, point_at(x, y));
    }
    return swap;
}

/* Leaves the most even first. Each round gets half of the turn's limits. */
static Status rank_layouts(const Judge *judge, const Referee *position, Layout *layouts,
                           int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Layout layout = layouts[i];
        const Referee laid = laid_out(position, &layout.swap);
        Score score = 0;
        if (judge_score(judge, &laid, 2 * count, &score) != STATUS_OK) return judge->error->cause;
        layout.imbalance = abs(score);
        int32_t place = i;
        for (; place > 0 && layouts[place - 1].imbalance > layout.imbalance; place--)
            layouts[place] = layouts[place - 1];
        layouts[place] = layout;
    }
    return STATUS_OK;
}

static Status lay_stones(const Judge *judge, const Referee *position, int32_t stones, Swap *swap) {
    Rng rng = rng_from_seed((uint64_t)judge->settings->seed ^ (uint64_t)position->ply << 56);
    Layout layouts[LAYOUTS];
    for (int32_t i = 0; i < LAYOUTS; i++)
        layouts[i].swap = draw_layout(position, stones, &rng);
    if (rank_layouts(judge, position, layouts, LAYOUTS) != STATUS_OK ||
        rank_layouts(judge, position, layouts, FINALISTS) != STATUS_OK)
        return judge->error->cause;
    *swap = layouts[0].swap;
    return STATUS_OK;
}

Status swap_decide(Searcher *searcher, const Settings *settings, const Referee *position,
                   const SearchRequest *request, Swap *swap, Error *error) {
    const int32_t last = swap_last_ply(position->rules);
    if (last == 0)
        return error_set(error, STATUS_VALUE, "the opening '%s' has no swap",
                         opening_name(position->rules.opening));
    if (position->ply > last)
        return error_set(error, STATUS_VALUE, "the swap is over after %d stones", last);
    const SwapTurn turn = swap_turn_at(position->rules, position->ply);
    const bool may_add = turn.may_choose && turn.stones > 0;
    const Judge judge = {searcher, settings, request, error, may_add ? 2 : 1};
    if (!turn.may_choose) return lay_stones(&judge, position, position->ply + turn.stones, swap);
    Score score = 0;
    if (judge_score(&judge, position, 1, &score) != STATUS_OK) return error->cause;
    if (may_add && abs(score) < EVEN) return lay_stones(&judge, position, last, swap);
    *swap = (Swap){.colour = score >= 0 ? position->to_move : player_other(position->to_move)};
    return STATUS_OK;
}
