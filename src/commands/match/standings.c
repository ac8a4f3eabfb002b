#include "commands/match/standings.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "rules/symmetry.h"

static void standing_free(Standing *standing) {
    if (standing == NULL) return;
    free(standing->name);
    free(standing->settings);
    free(standing);
}

static Standing *standing_new(const GameResultSide *side) {
    Standing *standing = calloc(1, sizeof *standing);
    if (standing == NULL) return NULL;
    standing->name = strdup(side->name);
    standing->settings = strdup(side->settings);
    if (standing->name != NULL && standing->settings != NULL) return standing;
    standing_free(standing);
    return NULL;
}

void standings_free(Standings *standings) {
    for (int32_t i = 0; i < MAX_MATCH_PLAYERS; i++)
        standing_free(standings->players[i]);
    for (int32_t i = 0; i < standings->match_count; i++)
        completed_free(&standings->matches[i]);
    free(standings->matches);
    key_map_free(&standings->compared);
}

Status standings_add_player(Standings *standings, const GameResultSide *side, int32_t *place,
                            Error *error) {
    for (*place = 0; *place < MAX_MATCH_PLAYERS; ++*place) {
        const Standing *known = standings->players[*place];
        if (known == NULL || strcmp(known->name, side->name) != 0) continue;
        if (strcmp(known->settings, side->settings) == 0) return STATUS_OK;
        return error_set(error, STATUS_VALUE,
                         "%.60s has the settings '%.70s' here, but had '%.70s'", side->name,
                         side->settings, known->settings);
    }
    for (int32_t i = 0; i < MAX_MATCH_PLAYERS; i++) {
        *place = (side->number + i) % MAX_MATCH_PLAYERS;
        if (standings->players[*place] != NULL) continue;
        standings->players[*place] = standing_new(side);
        return standings->players[*place] != NULL ? STATUS_OK : error_no_memory(error);
    }
    return error_set(error, STATUS_LIMIT, "more than %d players", MAX_MATCH_PLAYERS);
}

static CompletedGames *find_completed(const Standings *standings, const MatchLabel *match) {
    for (int32_t i = 0; i < standings->match_count; i++)
        if (standings->matches[i].id == match->id) return &standings->matches[i];
    return NULL;
}

static Status open_completed(Standings *standings, const MatchLabel *match,
                             CompletedGames **completed, Error *error) {
    *completed = find_completed(standings, match);
    if (*completed != NULL) return STATUS_OK;
    if (standings->match_count == STANDINGS_MAX_MATCHES)
        return error_set(error, STATUS_LIMIT, "more than %d matches", STANDINGS_MAX_MATCHES);
    CompletedGames *matches =
        realloc(standings->matches, (size_t)(standings->match_count + 1) * sizeof *matches);
    if (matches == NULL) return error_no_memory(error);
    standings->matches = matches;
    *completed = &matches[standings->match_count++];
    **completed = completed_start(match);
    return STATUS_OK;
}

bool standings_has(const Standings *standings, const MatchLabel *match, int32_t game) {
    const CompletedGames *completed = find_completed(standings, match);
    return completed != NULL && completed_has(completed, game);
}

/* `partner` is the outcome of the pair's other game, or NULL if that is not in yet. */
static void add_to_score(MatchScore *score, Outcome outcome, const Outcome *partner) {
    score->results.of[outcome]++;
    if (partner == NULL) {
        score->sample.singles[outcome]++;
        return;
    }
    score->sample.singles[*partner]--;
    score->sample.pairs[outcome + *partner]++;
}

static void add_effort(Standing *standing, const Effort *effort) {
    standing->moves += effort->moves;
    standing->wall_ms += (double)effort->wall_ns / NS_PER_MS;
    standing->cpu_ms += (double)effort->cpu_ns / NS_PER_MS;
    standing->counts_nodes = effort->nodes != NODES_UNKNOWN;
    if (standing->counts_nodes) standing->nodes += (double)effort->nodes;
}

static void add_side(Standing *standing, int32_t opponent, const CompletedGames *completed,
                     const GameResult *game_result, Player colour) {
    const Outcome outcome = game_result_outcome(game_result, colour);
    const int32_t partner_game = game_result->number ^ 1;
    Outcome partner = completed_outcome(completed, partner_game);
    if (game_result->sides[colour].number > game_result->sides[player_other(colour)].number)
        partner = outcome_reverse(partner);
    const Outcome *known_partner = completed_has(completed, partner_game) ? &partner : NULL;
    add_to_score(&standing->overall, outcome, known_partner);
    add_to_score(&standing->against[opponent], outcome, known_partner);
    standing->by_colour[colour].of[outcome]++;
    standing->by_rules[game_result->rules.id].of[outcome]++;
    standing->by_size[game_result->rules.size].of[outcome]++;
    standing->by_termination[game_result->termination].of[outcome]++;
    add_effort(standing, &game_result->sides[colour].effort);
}

/* The same for a game and its mirror images. */
static uint64_t moves_key(const GameResult *game_result) {
    uint64_t least = UINT64_MAX;
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        uint64_t key = 0;
        for (int32_t i = 0; i < game_result->move_count; i++)
            key = key_fold(key, (uint64_t)symmetry_apply(symmetry, game_result->rules.size,
                                                         game_result->moves[i]));
        if (key < least) least = key;
    }
    return least;
}

/* Copies add no knowledge, yet narrow the intervals. A forfeit may cut any game to a copy. */
static Status compare_with_earlier(Standings *standings, const GameResult *game_result,
                                   const int32_t places[PLAYER_COUNT], Error *error) {
    if (standings->games >= STANDINGS_COMPARED_GAMES ||
        termination_is_forfeit(game_result->termination))
        return STATUS_OK;
    const Rules rules = game_result->rules;
    uint64_t key = key_fold(key_fold(key_fold(0, rules.id), (uint64_t)rules.size), rules.opening);
    key = key_fold(key_fold(key_fold(key, (uint64_t)places[0]), (uint64_t)places[1]),
                   game_result->is_swapped);
    key = key_fold(key, moves_key(game_result));
    standings->copies += key_map_has(&standings->compared, key);
    return key_map_add(&standings->compared, key, error);
}

Status standings_add(Standings *standings, const GameResult *game_result, Error *error) {
    const bool is_new = !standings_has(standings, game_result->match, game_result->number);
    int32_t places[PLAYER_COUNT] = {0};
    CompletedGames *completed = NULL;
    /* The earlier player gets a place first, so that pooled matches keep the order of their lists.
     */
    const size_t first = game_result->sides[0].number > game_result->sides[1].number;
    if (standings_add_player(standings, &game_result->sides[first], &places[first], error) !=
            STATUS_OK ||
        standings_add_player(standings, &game_result->sides[!first], &places[!first], error) !=
            STATUS_OK ||
        open_completed(standings, game_result->match, &completed, error) != STATUS_OK ||
        (is_new && compare_with_earlier(standings, game_result, places, error) != STATUS_OK) ||
        completed_enter(completed, game_result, error) != STATUS_OK)
        return error->cause;
    if (!is_new) return STATUS_OK;
    add_side(standings->players[places[PLAYER_1]], places[PLAYER_2], completed, game_result,
             PLAYER_1);
    add_side(standings->players[places[PLAYER_2]], places[PLAYER_1], completed, game_result,
             PLAYER_2);
    standings->games++;
    return STATUS_OK;
}

int32_t standings_places(const Standings *standings, int32_t places[MAX_MATCH_PLAYERS]) {
    int32_t count = 0;
    for (int32_t place = 0; place < MAX_MATCH_PLAYERS; place++)
        if (standings->players[place] != NULL) places[count++] = place;
    return count;
}

SprtState standings_judge(const Standings *standings, const Sprt *sprt) {
    static const Sample nothing;
    int32_t places[MAX_MATCH_PLAYERS];
    const bool has_players = standings_places(standings, places) > 0;
    return sprt_judge(sprt, has_players ? standings->players[places[0]]->overall.sample.pairs
                                        : nothing.pairs);
}

int64_t standing_forfeits(const Standing *standing, Outcome outcome) {
    int64_t count = 0;
    for (Termination kind = TERMINATION_CRASH; kind <= TERMINATION_ILLEGAL_MOVE; kind++)
        count += standing->by_termination[kind].of[outcome];
    return count;
}

int64_t standings_forfeits(const Standings *standings) {
    int32_t places[MAX_MATCH_PLAYERS];
    const int32_t count = standings_places(standings, places);
    int64_t forfeits = 0;
    for (int32_t i = 0; i < count; i++)
        forfeits += standing_forfeits(standings->players[places[i]], OUTCOME_LOSS);
    return forfeits;
}
