#include "commands/match/summary.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>

enum { JSON_FORMAT = 1 };

/* Jansson's constructors take over their arguments and pass on a NULL, and so do these two. A
 * failed allocation therefore shows once, at the root. */
static json_t *with(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) == 0) return object;
    json_decref(object);
    return NULL;
}

static json_t *with_item(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) == 0) return array;
    json_decref(array);
    return NULL;
}

static json_t *rounded(double value, int32_t decimals) {
    const double scale = pow(10, decimals);
    return json_real(round(value * scale) / scale + 0.0); /* the sum turns -0 into 0 */
}

static json_t *with_results(json_t *object, const Results *results) {
    object = with(object, "wins", json_integer(results->of[OUTCOME_WIN]));
    object = with(object, "losses", json_integer(results->of[OUTCOME_LOSS]));
    return with(object, "draws", json_integer(results->of[OUTCOME_DRAW]));
}

static json_t *with_score(json_t *object, const MatchScore *score) {
    const EloEstimate estimate = elo_estimate(&score->sample);
    json_t *pairs = json_array();
    for (int32_t halves = 0; halves < PAIR_OUTCOME_COUNT; halves++)
        pairs = with_item(pairs, json_integer(score->sample.pairs[halves]));
    object = with(object, "games", json_integer(results_games(&score->results)));
    object = with_results(object, &score->results);
    object = with(object, "pairs", pairs);
    object = with(object, "score", rounded(estimate.score, 4));
    object = with(object, "elo", rounded(estimate.elo, 1));
    return with(object, "elo_error", rounded(estimate.error, 1));
}

/* Adds the results under `key`, if there are any. */
static json_t *with_group(json_t *object, const char *key, const Results *results) {
    if (results_games(results) == 0) return object;
    return with(object, key, with_results(json_object(), results));
}

static json_t *with_breakdowns(json_t *object, const Standing *standing) {
    json_t *colours = json_object();
    colours = with(colours, "first", with_results(json_object(), &standing->by_colour[PLAYER_1]));
    colours = with(colours, "second", with_results(json_object(), &standing->by_colour[PLAYER_2]));
    json_t *rules = json_object();
    for (VariantId id = 0; id <= VARIANT_CARO; id++)
        rules = with_group(rules, variant_get(id)->name, &standing->by_rules[id]);
    json_t *sizes = json_object();
    for (int32_t size = MIN_SIZE; size <= MAX_SIZE; size++) {
        char key[16];
        snprintf(key, sizeof key, "%d", size);
        sizes = with_group(sizes, key, &standing->by_size[size]);
    }
    json_t *endings = json_object();
    for (Termination kind = 0; kind <= TERMINATION_ILLEGAL_MOVE; kind++)
        endings = with_group(endings, termination_name(kind), &standing->by_termination[kind]);
    object = with(with(object, "by_colour", colours), "by_rules", rules);
    return with(with(object, "by_size", sizes), "by_ending", endings);
}

static json_t *with_effort(json_t *object, const Standing *standing) {
    const double nodes = standing_per_move(standing, standing->nodes);
    object = with(object, "moves", json_integer(standing->moves));
    object =
        with(object, "ms_per_move", rounded(standing_per_move(standing, standing->wall_ms), 5));
    object =
        with(object, "cpu_ms_per_move", rounded(standing_per_move(standing, standing->cpu_ms), 5));
    return with(object, "nodes_per_move", standing->counts_nodes ? rounded(nodes, 1) : json_null());
}

static json_t *describe_player(const Standing *standing) {
    json_t *player = json_pack("{ss ss}", "name", standing->name, "settings", standing->settings);
    player = with_score(player, &standing->overall);
    player = with(player, "forfeits", json_integer(standing_forfeits(standing, OUTCOME_LOSS)));
    return with_breakdowns(with_effort(player, standing), standing);
}

static json_t *with_players(json_t *root, const Standings *standings) {
    int32_t places[MAX_MATCH_PLAYERS];
    const int32_t count = standings_places(standings, places);
    json_t *players = json_array();
    json_t *crosstable = json_array();
    for (int32_t i = 0; i < count; i++) {
        const Standing *player = standings->players[places[i]];
        players = with_item(players, describe_player(player));
        for (int32_t j = i + 1; j < count; j++) {
            const MatchScore *score = &player->against[places[j]];
            if (results_games(&score->results) == 0) continue;
            json_t *names = json_pack("{ss ss}", "player", player->name, "opponent",
                                      standings->players[places[j]]->name);
            crosstable = with_item(crosstable, with_score(names, score));
        }
    }
    return with(with(root, "players", players), "crosstable", crosstable);
}

static json_t *describe_test(const Standings *standings, const Sprt *sprt) {
    static const char *const verdicts[] = {
        [SPRT_UNDECIDED] = "undecided", [SPRT_ACCEPT_H0] = "H0", [SPRT_ACCEPT_H1] = "H1"};
    const SprtState state = standings_judge(standings, sprt);
    return json_pack("{sf sf sf sf so so so ss}", "elo0", sprt->elo0, "elo1", sprt->elo1, "alpha",
                     sprt->alpha, "beta", sprt->beta, "llr", rounded(state.llr, 3), "lower",
                     rounded(state.lower, 3), "upper", rounded(state.upper, 3), "verdict",
                     verdicts[state.verdict]);
}

static json_t *describe_cost(const RunCost *cost) {
    return json_pack("{sI si so so so so}", "games", (json_int_t)cost->games, "jobs", cost->jobs,
                     "seconds", rounded(cost->seconds, 3), "games_per_second",
                     rounded((double)cost->games / cost->seconds, 3), "cpu_seconds",
                     rounded(cost->cpu_seconds, 3), "runner_cpu_share",
                     rounded(cost->runner_cpu_share, 4));
}

Status summary_write_json(const Summary *summary, FILE *out, Error *error) {
    const Standings *standings = summary->standings;
    json_t *root =
        with_players(json_pack("{sI}", "games", (json_int_t)standings->games), standings);
    root = with(root, "copies", json_integer(standings->copies));
    root = with(root, "forfeits", json_integer(standings_forfeits(standings)));
    if (standings_forfeits(standings) > 0)
        root = with(root, "warning", json_string(summary_forfeit_warning(standings).text));
    if (summary->sprt != NULL) root = with(root, "sprt", describe_test(standings, summary->sprt));
    if (summary->cost != NULL) root = with(root, "run", describe_cost(summary->cost));
    root = with(root, "format", json_integer(JSON_FORMAT));
    char *text = json_dumps(root, JSON_REAL_PRECISION(12));
    json_decref(root);
    if (text == NULL) return error_no_memory(error);
    fprintf(out, "%s\n", text);
    free(text);
    return STATUS_OK;
}
