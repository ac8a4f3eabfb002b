#include "commands/match/plan.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/key_map.h"

static Status check(const MatchPlan *plan, Error *error) {
    const Schedule *schedule = &plan->label.schedule;
    if (schedule_total(schedule) > SCHEDULE_MAX_GAMES)
        return error_set(error, STATUS_LIMIT, "a match may have at most %d games in all",
                         SCHEDULE_MAX_GAMES);
    if (plan->label.has_sprt && schedule->player_count != 2)
        return error_set(error, STATUS_VALUE, "--sprt needs exactly two players");
    if (plan->label.has_sprt && schedule->shard_count > 1)
        return error_set(error, STATUS_VALUE,
                         "one shard cannot decide a test: give --sprt to --report instead");
    return STATUS_OK;
}

/* The number of games is left out, so that a match can be extended. */
static Status describe(MatchPlan *plan, Error *error) {
    FILE *out = fmemopen(plan->label.settings, sizeof plan->label.settings, "w");
    if (out == NULL) return error_no_memory(error);
    fprintf(out, "version=%s seed=%" PRId64 " margin=%d max-moves=%d", pentad_version(), plan->seed,
            plan->margin_ms, plan->max_moves);
    if (plan->opening_file != NULL)
        fprintf(out, " openings=%016" PRIx64 "%s", plan->opening_file->key,
                plan->mirrors ? ",mirror" : "");
    else if (plan->opening_moves == PLAN_USUAL)
        fputs(" openings=seeded", out);
    else
        fprintf(out, " openings=seeded,%d", plan->opening_moves);
    fputs(" rules=", out);
    for (int32_t i = 0; i < plan->rules_list.count; i++) {
        const Rules rules = plan->rules_list.rules[i];
        fprintf(out, "%s%s/%d/%s", i > 0 ? "," : "", rules_variant(rules)->name, rules.size,
                opening_name(rules.opening));
    }
    const bool is_whole = !ferror(out);
    return fclose(out) == 0 && is_whole ? STATUS_OK : error_no_memory(error);
}

static uint64_t extend_by_text(uint64_t key, const char *text) {
    for (; *text != '\0'; text++)
        key = key_fold(key, (uint8_t)*text);
    return key_fold(key, 0);
}

Status match_plan_seal(MatchPlan *plan, Error *error) {
    if (check(plan, error) != STATUS_OK || describe(plan, error) != STATUS_OK) return error->cause;
    uint64_t key = extend_by_text(0, plan->label.settings);
    for (int32_t i = 0; i < plan->label.schedule.player_count; i++)
        key = extend_by_text(extend_by_text(key, plan->players[i].name), plan->players[i].settings);
    plan->label.id = key;
    return STATUS_OK;
}

bool match_plan_has_game(const MatchPlan *plan, int32_t game) {
    const Schedule *schedule = &plan->label.schedule;
    return schedule_has(schedule, game) && schedule_shard(schedule, game) == plan->shard;
}

Rules match_plan_rules(const MatchPlan *plan, int32_t game) {
    return plan->rules_list
        .rules[schedule_round(&plan->label.schedule, game) % plan->rules_list.count];
}

static Status refuse(Error *error, const char *what, const char *then, const char *now) {
    return error_set(error, STATUS_VALUE, "cannot resume with other %s: '%.*s' is now '%.*s'", what,
                     90, then, 90, now);
}

/* Names the first word that differs. */
static Status refuse_settings(const char *then, const char *now, Error *error) {
    size_t start = 0;
    for (size_t i = 0; then[i] == now[i] && then[i] != '\0'; i++)
        if (then[i] == ' ') start = i + 1;
    char words[2][ERROR_MESSAGE_SIZE];
    snprintf(words[0], sizeof words[0], "%.*s", (int)strcspn(then + start, " "), then + start);
    snprintf(words[1], sizeof words[1], "%.*s", (int)strcspn(now + start, " "), now + start);
    return refuse(error, "settings", words[0], words[1]);
}

static Status check_players(const MatchPlan *plan, const GameResult *game_result, Error *error) {
    const int32_t count = game_result->match->schedule.player_count;
    if (count != plan->label.schedule.player_count)
        return error_set(error, STATUS_VALUE, "cannot resume with other players: there were %d",
                         count);
    for (size_t i = 0; i < PLAYER_COUNT; i++) {
        const GameResultSide *then = &game_result->sides[i];
        const PlayerSpec *now = &plan->players[then->number];
        if (strcmp(then->settings, now->settings) != 0)
            return refuse(error, "settings for a player", then->settings, now->settings);
        if (strcmp(then->name, now->name) != 0)
            return refuse(error, "players", then->name, now->name);
    }
    if (game_result->match->id == plan->label.id) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "cannot resume with other settings for a player");
}

Status match_plan_check_result(const MatchPlan *plan, const GameResult *game_result, Error *error) {
    const MatchLabel *then = game_result->match;
    const MatchLabel *now = &plan->label;
    if (strcmp(then->settings, now->settings) != 0)
        return refuse_settings(then->settings, now->settings, error);
    if (check_players(plan, game_result, error) != STATUS_OK) return error->cause;
    const SprtText then_test = then->has_sprt ? sprt_text(&then->sprt) : (SprtText){"none"};
    const SprtText now_test = now->has_sprt ? sprt_text(&now->sprt) : (SprtText){"none"};
    if (strcmp(then_test.text, now_test.text) != 0)
        return refuse(error, "settings for --sprt", then_test.text, now_test.text);
    if (then->schedule.games_each > now->schedule.games_each)
        return error_set(error, STATUS_VALUE, "cannot resume with other settings: --games was %d",
                         then->schedule.games_each);
    if (then->schedule.shard_count != now->schedule.shard_count ||
        !match_plan_has_game(plan, game_result->number))
        return error_set(
            error, STATUS_VALUE, "cannot resume with other settings: --shard was %d/%d",
            schedule_shard(&then->schedule, game_result->number) + 1, then->schedule.shard_count);
    return STATUS_OK;
}
