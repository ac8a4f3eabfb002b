#include "commands/match/pairings.h"

Fixtures fixtures_start(const MatchPlan *plan) {
    return (Fixtures){.plan = plan, .maker = opening_maker_start(plan->seed)};
}

void fixtures_free(Fixtures *fixtures) {
    opening_maker_free(&fixtures->maker);
}

/* In a swap opening the players place the first stones themselves. */
static int32_t moves_to_make(const MatchPlan *plan, Rules rules) {
    if (plan->opening_moves != PLAN_USUAL) return plan->opening_moves;
    return rules_swap_stones(rules) > 0 ? 0 : MAKER_USUAL_MOVES;
}

/* Each opening avoids all before it, so those of skipped games are made too. */
static Status make_opening(Fixtures *fixtures, Fixture *fixture, Error *error) {
    for (; fixtures->pairs_made <= fixture->number / 2; fixtures->pairs_made++) {
        const Rules rules = match_plan_rules(fixtures->plan, 2 * fixtures->pairs_made);
        if (opening_maker_next(&fixtures->maker, rules, moves_to_make(fixtures->plan, rules),
                               &fixtures->latest, error) != STATUS_OK)
            return error->cause;
    }
    fixture->opening = fixtures->latest;
    return STATUS_OK;
}

/* Every pairing plays each opening of the file under all the rules before going on to the next. */
static void look_up_opening(const MatchPlan *plan, Fixture *fixture) {
    const int32_t count = plan->opening_file->count;
    const int32_t turn = schedule_round(&plan->label.schedule, fixture->number) / plan->sweep.count;
    const int32_t symmetry = plan->mirrors ? turn / count % SYMMETRY_COUNT : 0;
    opening_file_get(plan->opening_file, turn % count, fixture->rules, symmetry, &fixture->opening);
}

Status fixtures_get(Fixtures *fixtures, int32_t game, Fixture *fixture, Error *error) {
    const MatchPlan *plan = fixtures->plan;
    fixture->number = game;
    fixture->rules = match_plan_rules(plan, game);
    fixture->seed = key_extend(key_extend(0, plan->seed), game);
    schedule_players(&plan->label.schedule, game, fixture->players);
    if (plan->opening_file == NULL) return make_opening(fixtures, fixture, error);
    look_up_opening(plan, fixture);
    return STATUS_OK;
}
