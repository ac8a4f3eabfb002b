#include "commands/match/standings.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"

static void standing_free(Standing *standing) {
    if (standing == NULL) return;
    free(standing->name);
    free(standing->settings);
    free(standing);
}

static Standing *standing_new(const ScoresheetSide *side) {
    Standing *standing = calloc(1, sizeof *standing);
    if (standing == NULL) return NULL;
    standing->name = strdup(side->name);
    standing->settings = strdup(side->settings);
    if (standing->name != NULL && standing->settings != NULL) return standing;
    standing_free(standing);
    return NULL;
}

void tally_free(Tally *tally) {
    for (int32_t i = 0; i < MAX_CONTESTANTS; i++)
        standing_free(tally->players[i]);
    for (int32_t i = 0; i < tally->ledger_count; i++)
        ledger_free(&tally->ledgers[i]);
    free(tally->ledgers);
    key_set_free(&tally->compared);
}

Status tally_seat(Tally *tally, const ScoresheetSide *side, int32_t *place, Error *error) {
    for (*place = 0; *place < MAX_CONTESTANTS; ++*place) {
        const Standing *known = tally->players[*place];
        if (known == NULL || strcmp(known->name, side->name) != 0) continue;
        if (strcmp(known->settings, side->settings) == 0) return STATUS_OK;
        return error_set(error, STATUS_VALUE,
                         "%.60s has the settings '%.70s' here, but had '%.70s'", side->name,
                         side->settings, known->settings);
    }
    for (int32_t i = 0; i < MAX_CONTESTANTS; i++) {
        *place = (side->number + i) % MAX_CONTESTANTS;
        if (tally->players[*place] != NULL) continue;
        tally->players[*place] = standing_new(side);
        return tally->players[*place] != NULL ? STATUS_OK : error_no_memory(error);
    }
    return error_set(error, STATUS_LIMIT, "more than %d players", MAX_CONTESTANTS);
}

static Ledger *find_ledger(const Tally *tally, const MatchLabel *match) {
    for (int32_t i = 0; i < tally->ledger_count; i++)
        if (tally->ledgers[i].id == match->id) return &tally->ledgers[i];
    return NULL;
}

static Status open_ledger(Tally *tally, const MatchLabel *match, Ledger **ledger, Error *error) {
    *ledger = find_ledger(tally, match);
    if (*ledger != NULL) return STATUS_OK;
    if (tally->ledger_count == TALLY_MAX_MATCHES)
        return error_set(error, STATUS_LIMIT, "more than %d matches", TALLY_MAX_MATCHES);
    Ledger *ledgers = realloc(tally->ledgers, (size_t)(tally->ledger_count + 1) * sizeof *ledgers);
    if (ledgers == NULL) return error_no_memory(error);
    tally->ledgers = ledgers;
    *ledger = &ledgers[tally->ledger_count++];
    **ledger = ledger_start(match);
    return STATUS_OK;
}

bool tally_has(const Tally *tally, const MatchLabel *match, int32_t game) {
    const Ledger *ledger = find_ledger(tally, match);
    return ledger != NULL && ledger_has(ledger, game);
}

/* `twin` is the outcome of the pair's other game, or NULL if that is not in yet. */
static void add_to_score(Score *score, Outcome outcome, const Outcome *twin) {
    score->results.of[outcome]++;
    if (twin == NULL) {
        score->sample.singles[outcome]++;
        return;
    }
    score->sample.singles[*twin]--;
    score->sample.pairs[outcome + *twin]++;
}

static void add_effort(Standing *standing, const Effort *effort) {
    standing->moves += effort->moves;
    standing->wall_ms += (double)effort->wall_ns / NS_PER_MS;
    standing->cpu_ms += (double)effort->cpu_ns / NS_PER_MS;
    standing->counts_nodes = effort->nodes != NODES_UNKNOWN;
    if (standing->counts_nodes) standing->nodes += (double)effort->nodes;
}

static void add_side(Standing *standing, int32_t opponent, const Ledger *ledger,
                     const Scoresheet *sheet, Player colour) {
    const Outcome outcome = scoresheet_outcome(sheet, colour);
    const int32_t twin_game = sheet->number ^ 1;
    Outcome twin = ledger_outcome(ledger, twin_game);
    if (sheet->sides[colour].number > sheet->sides[player_other(colour)].number)
        twin = outcome_reverse(twin);
    const Outcome *known_twin = ledger_has(ledger, twin_game) ? &twin : NULL;
    add_to_score(&standing->overall, outcome, known_twin);
    add_to_score(&standing->against[opponent], outcome, known_twin);
    standing->by_colour[colour].of[outcome]++;
    standing->by_rules[sheet->rules.id].of[outcome]++;
    standing->by_size[sheet->rules.size].of[outcome]++;
    standing->by_termination[sheet->termination].of[outcome]++;
    add_effort(standing, &sheet->sides[colour].effort);
}

/* Copies add no knowledge, yet narrow the intervals. A forfeit may cut any game to a copy. */
static Status compare_with_earlier(Tally *tally, const Scoresheet *sheet,
                                   const int32_t places[PLAYER_COUNT], Error *error) {
    if (tally->games >= TALLY_COMPARED_GAMES || termination_is_forfeit(sheet->termination))
        return STATUS_OK;
    const Rules rules = sheet->rules;
    uint64_t key = key_extend(key_extend(key_extend(0, rules.id), rules.size), rules.opening);
    key = key_extend(key_extend(key_extend(key, places[0]), places[1]), sheet->is_swapped);
    for (int32_t i = 0; i < sheet->move_count; i++)
        key = key_extend(key, sheet->moves[i]);
    tally->copies += key_set_contains(&tally->compared, key);
    return key_set_add(&tally->compared, key, error);
}

Status tally_add(Tally *tally, const Scoresheet *sheet, Error *error) {
    const bool is_new = !tally_has(tally, sheet->match, sheet->number);
    int32_t places[PLAYER_COUNT] = {0};
    Ledger *ledger = NULL;
    /* The earlier player is seated first, so that pooled matches keep the order of their lists. */
    const size_t first = sheet->sides[0].number > sheet->sides[1].number;
    if (tally_seat(tally, &sheet->sides[first], &places[first], error) != STATUS_OK ||
        tally_seat(tally, &sheet->sides[!first], &places[!first], error) != STATUS_OK ||
        open_ledger(tally, sheet->match, &ledger, error) != STATUS_OK ||
        (is_new && compare_with_earlier(tally, sheet, places, error) != STATUS_OK) ||
        ledger_enter(ledger, sheet, error) != STATUS_OK)
        return error->cause;
    if (!is_new) return STATUS_OK;
    add_side(tally->players[places[PLAYER_1]], places[PLAYER_2], ledger, sheet, PLAYER_1);
    add_side(tally->players[places[PLAYER_2]], places[PLAYER_1], ledger, sheet, PLAYER_2);
    tally->games++;
    return STATUS_OK;
}

int32_t tally_places(const Tally *tally, int32_t places[MAX_CONTESTANTS]) {
    int32_t count = 0;
    for (int32_t place = 0; place < MAX_CONTESTANTS; place++)
        if (tally->players[place] != NULL) places[count++] = place;
    return count;
}

SprtState tally_judge(const Tally *tally, const Sprt *sprt) {
    static const Sample nothing;
    int32_t places[MAX_CONTESTANTS];
    const bool has_players = tally_places(tally, places) > 0;
    return sprt_judge(sprt, has_players ? tally->players[places[0]]->overall.sample.pairs
                                        : nothing.pairs);
}

int64_t standing_forfeits(const Standing *standing, Outcome outcome) {
    int64_t count = 0;
    for (Termination kind = TERMINATION_CRASH; kind <= TERMINATION_ILLEGAL_MOVE; kind++)
        count += standing->by_termination[kind].of[outcome];
    return count;
}

int64_t tally_forfeits(const Tally *tally) {
    int32_t places[MAX_CONTESTANTS];
    const int32_t count = tally_places(tally, places);
    int64_t forfeits = 0;
    for (int32_t i = 0; i < count; i++)
        forfeits += standing_forfeits(tally->players[places[i]], OUTCOME_LOSS);
    return forfeits;
}
