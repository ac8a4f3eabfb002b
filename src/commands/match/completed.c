#include "commands/match/completed.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { MARK_OUTCOME = 3, MARK_PLAYED = 4, MARK_REPEATED = 8 };

CompletedGames completed_start(const MatchLabel *match) {
    return (CompletedGames){.id = match->id,
                            .schedule = match->schedule,
                            .has_sprt = match->has_sprt,
                            .sprt = match->sprt};
}

void completed_free(CompletedGames *completed) {
    free(completed->marks);
}

static uint8_t mark_of(const CompletedGames *completed, int32_t game) {
    return game < completed->capacity ? completed->marks[game] : 0;
}

bool completed_has(const CompletedGames *completed, int32_t game) {
    return mark_of(completed, game) != 0;
}

Outcome completed_outcome(const CompletedGames *completed, int32_t game) {
    return (Outcome)(mark_of(completed, game) & MARK_OUTCOME);
}

static Status make_room(CompletedGames *completed, int32_t game, Error *error) {
    if (game < completed->capacity) return STATUS_OK;
    const int32_t capacity = max32(game + 1, 2 * completed->capacity);
    uint8_t *marks = realloc(completed->marks, (size_t)capacity);
    if (marks == NULL) return error_no_memory(error);
    memset(marks + completed->capacity, 0, (size_t)(capacity - completed->capacity));
    completed->marks = marks;
    completed->capacity = capacity;
    return STATUS_OK;
}

Status completed_enter(CompletedGames *completed, const GameResult *game_result, Error *error) {
    const Schedule *schedule = &game_result->match->schedule;
    if (schedule->player_count != completed->schedule.player_count)
        return error_set(error, STATUS_VALUE, "earlier games of this match name %d players, not %d",
                         completed->schedule.player_count, schedule->player_count);
    if (make_room(completed, game_result->number, error) != STATUS_OK) return STATUS_MEMORY;
    completed->schedule.games_each = max32(completed->schedule.games_each, schedule->games_each);
    const Player earlier =
        game_result->sides[0].number < game_result->sides[1].number ? PLAYER_1 : PLAYER_2;
    uint8_t *mark = &completed->marks[game_result->number];
    *mark |= (uint8_t)(*mark != 0 ? MARK_REPEATED
                                  : MARK_PLAYED | game_result_outcome(game_result, earlier));
    return STATUS_OK;
}

typedef struct {
    int32_t due, played, repeated;
} ShardCount;

static ShardCount count_shard(const CompletedGames *completed, int32_t shard) {
    const Schedule *schedule = &completed->schedule;
    ShardCount count = {0};
    for (int32_t pair = shard; 2 * pair < schedule_end(schedule); pair += schedule->shard_count) {
        for (int32_t game = 2 * pair; game < 2 * pair + 2 && schedule_has(schedule, game); game++) {
            count.due++;
            count.played += completed_has(completed, game);
            count.repeated += (mark_of(completed, game) & MARK_REPEATED) != 0;
        }
    }
    return count;
}

bool completed_audit(const CompletedGames *completed, bool names_match, WarnFunction complain,
                     WarnFunction warn) {
    const int32_t shards = completed->schedule.shard_count;
    char match[32] = "the match";
    if (names_match) snprintf(match, sizeof match, "match %016" PRIx64, completed->id);
    bool is_sound = true;
    for (int32_t shard = 0; shard < shards; shard++) {
        const ShardCount count = count_shard(completed, shard);
        char part[80];
        if (shards == 1)
            snprintf(part, sizeof part, "%s", match);
        else
            snprintf(part, sizeof part, "shard %d/%d of %s", shard + 1, shards, match);
        const bool is_short = count.played < count.due && !completed->has_sprt;
        if (is_short && count.played == 0)
            complain(NULL, 0, "%s is missing", part);
        else if (is_short)
            (shards > 1 ? complain : warn)(NULL, 0, "%s is unfinished: %d of %d games are missing",
                                           part, count.due - count.played, count.due);
        if (count.repeated > 0)
            complain(NULL, 0, "%s is repeated: %d games come more than once and count once", part,
                     count.repeated);
        is_sound &= count.repeated == 0 && (!is_short || shards == 1);
    }
    return is_sound;
}
