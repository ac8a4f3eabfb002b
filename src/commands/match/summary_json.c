#include "commands/match/summary.h"
#include "output/json.h"

#include <math.h>

static json_t *rounded(double value, int32_t decimals) {
    const double scale = pow(10, decimals);
    return json_real(round(value * scale) / scale + 0.0); /* the sum turns -0 into 0 */
}

static json_t *with_results(json_t *object, const Results *results) {
    object = json_with_field(object, "wins", json_integer(results->of[OUTCOME_WIN]));
    object = json_with_field(object, "losses", json_integer(results->of[OUTCOME_LOSS]));
    return json_with_field(object, "draws", json_integer(results->of[OUTCOME_DRAW]));
}

static json_t *with_score(json_t *object, const MatchScore *score) {
    const EloEstimate estimate = elo_estimate(&score->sample);
    json_t *pairs = json_array();
    for (int32_t halves = 0; halves < PAIR_OUTCOME_COUNT; halves++)
        pairs = json_with_item(pairs, json_integer(score->sample.pairs[halves]));
    object = json_with_field(object, "games", json_integer(results_games(&score->results)));
    object = with_results(object, &score->results);
    object = json_with_field(object, "pairs", pairs);
    object = json_with_field(object, "score", rounded(estimate.score, 4));
    object = json_with_field(object, "elo", rounded(estimate.elo, 1));
    return json_with_field(object, "elo_error", rounded(estimate.error, 1));
}

/* Adds the results under `key`, if there are any. */
static json_t *with_group(json_t *object, const char *key, const Results *results) {
    if (results_games(results) == 0) return object;
    return json_with_field(object, key, with_results(json_object(), results));
}

static json_t *with_breakdowns(json_t *object, const Standing *standing) {
    json_t *colours = json_object();
    colours = json_with_field(colours, "first",
                              with_results(json_object(), &standing->by_colour[PLAYER_1]));
    colours = json_with_field(colours, "second",
                              with_results(json_object(), &standing->by_colour[PLAYER_2]));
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
    object = json_with_field(json_with_field(object, "by_colour", colours), "by_rules", rules);
    return json_with_field(json_with_field(object, "by_size", sizes), "by_ending", endings);
}

static json_t *with_effort(json_t *object, const Standing *standing) {
    const double nodes = standing_per_move(standing, standing->nodes);
    object = json_with_field(object, "moves", json_integer(standing->moves));
    object = json_with_field(object, "ms_per_move",
                             rounded(standing_per_move(standing, standing->wall_ms), 5));
    object = json_with_field(object, "cpu_ms_per_move",
                             rounded(standing_per_move(standing, standing->cpu_ms), 5));
    return json_with_field(object, "nodes_per_move",
                           standing->counts_nodes ? rounded(nodes, 1) : json_null());
}

static json_t *describe_player(const Standing *standing) {
    json_t *player = json_pack("{ss ss}", "name", standing->name, "settings", standing->settings);
    player = with_score(player, &standing->overall);
    player = json_with_field(player, "forfeits",
                             json_integer(standing_forfeits(standing, OUTCOME_LOSS)));
    return with_breakdowns(with_effort(player, standing), standing);
}

static json_t *with_players(json_t *root, const Standings *standings) {
    int32_t places[MAX_MATCH_PLAYERS];
    const int32_t count = standings_places(standings, places);
    json_t *players = json_array();
    json_t *crosstable = json_array();
    for (int32_t i = 0; i < count; i++) {
        const Standing *player = standings->players[places[i]];
        players = json_with_item(players, describe_player(player));
        for (int32_t j = i + 1; j < count; j++) {
            const MatchScore *score = &player->against[places[j]];
            if (results_games(&score->results) == 0) continue;
            json_t *names = json_pack("{ss ss}", "player", player->name, "opponent",
                                      standings->players[places[j]]->name);
            crosstable = json_with_item(crosstable, with_score(names, score));
        }
    }
    return json_with_field(json_with_field(root, "players", players), "crosstable", crosstable);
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
    root = json_with_field(root, "copies", json_integer(standings->copies));
    root = json_with_field(root, "forfeits", json_integer(standings_forfeits(standings)));
    if (standings_forfeits(standings) > 0)
        root =
            json_with_field(root, "warning", json_string(summary_forfeit_warning(standings).text));
    if (summary->sprt != NULL)
        root = json_with_field(root, "sprt", describe_test(standings, summary->sprt));
    if (summary->cost != NULL) root = json_with_field(root, "run", describe_cost(summary->cost));
    return json_write_line(
        out, root, (JsonStyle){.digits = JSON_USUAL_DIGITS, .version_key = "format"}, error);
}
