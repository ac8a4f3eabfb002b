#include "commands/match/completed.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { MARK_OUTCOME = 3, MARK_PLAYED = 4, MARK_REPEATED = 8 };

Ledger ledger_start(const MatchLabel *match) {
    return (Ledger){.id = match->id,
                    .schedule = match->schedule,
                    .has_sprt = match->has_sprt,
                    .sprt = match->sprt};
}

void ledger_free(Ledger *ledger) {
    free(ledger->marks);
}

static uint8_t mark_of(const Ledger *ledger, int32_t game) {
    return game < ledger->capacity ? ledger->marks[game] : 0;
}

bool ledger_has(const Ledger *ledger, int32_t game) {
    return mark_of(ledger, game) != 0;
}

Outcome ledger_outcome(const Ledger *ledger, int32_t game) {
    return (Outcome)(mark_of(ledger, game) & MARK_OUTCOME);
}

static Status make_room(Ledger *ledger, int32_t game, Error *error) {
    if (game < ledger->capacity) return STATUS_OK;
    const int32_t capacity = max32(game + 1, 2 * ledger->capacity);
    uint8_t *marks = realloc(ledger->marks, (size_t)capacity);
    if (marks == NULL) return error_no_memory(error);
    memset(marks + ledger->capacity, 0, (size_t)(capacity - ledger->capacity));
    ledger->marks = marks;
    ledger->capacity = capacity;
    return STATUS_OK;
}

Status ledger_enter(Ledger *ledger, const Scoresheet *sheet, Error *error) {
    const Schedule *schedule = &sheet->match->schedule;
    if (schedule->player_count != ledger->schedule.player_count)
        return error_set(error, STATUS_VALUE, "earlier games of this match name %d players, not %d",
                         ledger->schedule.player_count, schedule->player_count);
    if (make_room(ledger, sheet->number, error) != STATUS_OK) return STATUS_MEMORY;
    ledger->schedule.games_each = max32(ledger->schedule.games_each, schedule->games_each);
    const Player earlier = sheet->sides[0].number < sheet->sides[1].number ? PLAYER_1 : PLAYER_2;
    uint8_t *mark = &ledger->marks[sheet->number];
    *mark |=
        (uint8_t)(*mark != 0 ? MARK_REPEATED : MARK_PLAYED | scoresheet_outcome(sheet, earlier));
    return STATUS_OK;
}

typedef struct {
    int32_t due, played, repeated;
} ShardCount;

static ShardCount count_shard(const Ledger *ledger, int32_t shard) {
    const Schedule *schedule = &ledger->schedule;
    ShardCount count = {0};
    for (int32_t pair = shard; 2 * pair < schedule_end(schedule); pair += schedule->shard_count) {
        for (int32_t game = 2 * pair; game < 2 * pair + 2 && schedule_has(schedule, game); game++) {
            count.due++;
            count.played += ledger_has(ledger, game);
            count.repeated += (mark_of(ledger, game) & MARK_REPEATED) != 0;
        }
    }
    return count;
}

bool ledger_audit(const Ledger *ledger, bool names_match, Notice complain, Notice warn) {
    const int32_t shards = ledger->schedule.shard_count;
    char match[32] = "the match";
    if (names_match) snprintf(match, sizeof match, "match %016" PRIx64, ledger->id);
    bool is_sound = true;
    for (int32_t shard = 0; shard < shards; shard++) {
        const ShardCount count = count_shard(ledger, shard);
        char part[80];
        if (shards == 1)
            snprintf(part, sizeof part, "%s", match);
        else
            snprintf(part, sizeof part, "shard %d/%d of %s", shard + 1, shards, match);
        const bool is_short = count.played < count.due && !ledger->has_sprt;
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
