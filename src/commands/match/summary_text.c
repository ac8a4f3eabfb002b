#include "commands/match/summary.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "commands/match/text_table.h"

/* ---- Cells ---- */

static void put_results(Chart *chart, int32_t column, int32_t row, const Results *results) {
    if (results_games(results) == 0) return;
    chart_put(chart, column, row, "%" PRId64 "-%" PRId64 "-%" PRId64, results->of[OUTCOME_WIN],
              results->of[OUTCOME_LOSS], results->of[OUTCOME_DRAW]);
}

static void put_elo(Chart *chart, int32_t column, int32_t row, const Score *score) {
    if (results_games(&score->results) == 0) return;
    const EloEstimate estimate = elo_estimate(&score->sample);
    chart_put(chart, column, row, "%+ld +/- %ld", lround(estimate.elo), lround(estimate.error));
}

static void put_ms(Chart *chart, int32_t column, int32_t row, double ms) {
    chart_put(chart, column, row, "%.*f", ms < 1 ? 3 : ms < 10 ? 2 : 1, ms);
}

/* ---- Tables ---- */

static void print_standings(Chart *chart) {
    enum { WINS, LOSSES, DRAWS, FORFEITS, SCORE, ELO };
    static const char *const headings[] = {"Wins",     "Losses", "Draws",
                                           "Forfeits", "Score",  "Elo (95%)"};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        chart_add_column(chart, headings[i]);
    for (int32_t row = 0; row < chart->row_count; row++) {
        const Standing *player = chart_player(chart, row);
        const Results *results = &player->overall.results;
        chart_put(chart, WINS, row, "%" PRId64, results->of[OUTCOME_WIN]);
        chart_put(chart, LOSSES, row, "%" PRId64, results->of[OUTCOME_LOSS]);
        chart_put(chart, DRAWS, row, "%" PRId64, results->of[OUTCOME_DRAW]);
        chart_put(chart, FORFEITS, row, "%" PRId64, standing_forfeits(player, OUTCOME_LOSS));
        if (results_games(results) > 0)
            chart_put(chart, SCORE, row, "%.1f%%", 100 * chart_score(chart, row));
        put_elo(chart, ELO, row, &player->overall);
    }
    char title[64];
    snprintf(title, sizeof title, "Standings after %" PRId64 " game%s", chart->tally->games,
             chart->tally->games == 1 ? "" : "s");
    chart_print(chart, title);
}

ForfeitWarning summary_forfeit_warning(const Tally *tally) {
    ForfeitWarning warning;
    snprintf(warning.text, sizeof warning.text,
             "%" PRId64 " of %" PRId64 " game%s ended in a forfeit, so the score and Elo do not "
             "measure playing strength alone",
             tally_forfeits(tally), tally->games, tally->games == 1 ? "" : "s");
    return warning;
}

static void print_forfeits(const Chart *chart) {
    fprintf(chart->out, "Warning: %s.\n", summary_forfeit_warning(chart->tally).text);
    for (int32_t row = 0; row < chart->row_count; row++) {
        const Standing *player = chart_player(chart, row);
        const int64_t forfeits = standing_forfeits(player, OUTCOME_LOSS);
        if (forfeits > 0)
            fprintf(chart->out, "  %s forfeited %" PRId64 ".\n", player->name, forfeits);
    }
    fputc('\n', chart->out);
}

typedef enum { CROSS_RESULTS, CROSS_ELO } CrossKind;

static void print_crosstable(Chart *chart, CrossKind kind) {
    for (int32_t opponent = 0; opponent < chart->row_count; opponent++) {
        chart_put(chart, chart_add_column(chart, ""), CHART_HEADING, "v %d", opponent + 1);
        for (int32_t row = 0; row < chart->row_count; row++) {
            const Score *score = &chart_player(chart, row)->against[chart->places[opponent]];
            if (kind == CROSS_RESULTS)
                put_results(chart, opponent, row, &score->results);
            else
                put_elo(chart, opponent, row, score);
        }
    }
    chart_print(chart, kind == CROSS_RESULTS ? "Crosstable (wins-losses-draws)"
                                             : "Elo against each opponent");
}

typedef const Results *(*Breakdown)(const Standing *standing);

static const Results *by_colour(const Standing *standing) {
    return standing->by_colour;
}

static const Results *by_rules(const Standing *standing) {
    return standing->by_rules;
}

static const Results *by_size(const Standing *standing) {
    return standing->by_size;
}

static const Results *by_termination(const Standing *standing) {
    return standing->by_termination;
}

/* Adds a column for one group of the breakdown, if it has any games. */
static void add_group(Chart *chart, const char *heading, Breakdown breakdown, size_t group) {
    const int32_t column = chart_add_column(chart, heading);
    int64_t games = 0;
    for (int32_t row = 0; row < chart->row_count; row++) {
        const Results *results = &breakdown(chart_player(chart, row))[group];
        put_results(chart, column, row, results);
        games += results_games(results);
    }
    if (games == 0) chart->column_count--;
}

static void print_breakdowns(Chart *chart) {
    add_group(chart, "first", by_colour, PLAYER_1);
    add_group(chart, "second", by_colour, PLAYER_2);
    for (VariantId id = 0; id <= VARIANT_CARO; id++)
        add_group(chart, variant_get(id)->name, by_rules, id);
    for (size_t size = MIN_SIZE; size <= MAX_SIZE; size++) {
        char heading[CHART_CELL_SIZE];
        snprintf(heading, sizeof heading, "%zux%zu", size, size);
        add_group(chart, heading, by_size, size);
    }
    chart_print(chart, "By colour, rules and size");
    for (Termination kind = 0; kind <= TERMINATION_ILLEGAL_MOVE; kind++)
        add_group(chart, termination_name(kind), by_termination, kind);
    chart_print(chart, "By ending");
}

static void print_effort(Chart *chart) {
    const int32_t wall = chart_add_column(chart, "Wall ms");
    const int32_t cpu = chart_add_column(chart, "CPU ms");
    const int32_t nodes = chart_add_column(chart, "Nodes");
    for (int32_t row = 0; row < chart->row_count; row++) {
        const Standing *player = chart_player(chart, row);
        if (player->moves == 0) continue;
        put_ms(chart, wall, row, standing_per_move(player, player->wall_ms));
        put_ms(chart, cpu, row, standing_per_move(player, player->cpu_ms));
        if (player->counts_nodes)
            chart_put(chart, nodes, row, "%.0f", standing_per_move(player, player->nodes));
    }
    chart_print(chart, "For each move");
}

/* ---- Closing lines ---- */

static void print_pairs(const Tally *tally, FILE *out) {
    int32_t places[MAX_CONTESTANTS];
    if (tally_places(tally, places) != 2) return;
    const Standing *player = tally->players[places[0]];
    fprintf(out, "Pairs in which %s scored 0, 0.5, 1, 1.5 and 2:", player->name);
    for (int32_t halves = 0; halves < PAIR_OUTCOME_COUNT; halves++)
        fprintf(out, " %" PRId64, player->overall.sample.pairs[halves]);
    fputc('\n', out);
}

static void print_test(const Tally *tally, const Sprt *sprt, FILE *out) {
    static const char *const verdicts[] = {[SPRT_UNDECIDED] = "inconclusive",
                                           [SPRT_ACCEPT_H0] = "H0 accepted",
                                           [SPRT_ACCEPT_H1] = "H1 accepted"};
    const SprtState state = tally_judge(tally, sprt);
    fprintf(out, "SPRT of Elo %g against %g: LLR %.2f (bounds %.2f and %.2f), %s\n", sprt->elo0,
            sprt->elo1, state.llr, state.lower, state.upper, verdicts[state.verdict]);
}

static void print_cost(const RunCost *cost, FILE *out) {
    fprintf(out,
            "Played %" PRId64
            " game%s in %.2f s on %d job%s: %.2f a second; the runner took %.1f%% "
            "of %.2f s of CPU\n",
            cost->games, cost->games == 1 ? "" : "s", cost->seconds, cost->jobs,
            cost->jobs == 1 ? "" : "s", (double)cost->games / cost->seconds,
            100 * cost->runner_cpu_share, cost->cpu_seconds);
}

Status summary_write_text(const Summary *summary, FILE *out, Error *error) {
    Chart *chart = chart_new(summary->tally, out);
    if (chart == NULL) return error_no_memory(error);
    print_standings(chart);
    if (tally_forfeits(summary->tally) > 0) print_forfeits(chart);
    if (summary->tally->games > 0) {
        print_crosstable(chart, CROSS_RESULTS);
        if (chart->row_count > 2) print_crosstable(chart, CROSS_ELO);
        print_breakdowns(chart);
        print_effort(chart);
        print_pairs(summary->tally, out);
    }
    free(chart);
    if (summary->sprt != NULL) print_test(summary->tally, summary->sprt, out);
    if (summary->cost != NULL) print_cost(summary->cost, out);
    return STATUS_OK;
}
