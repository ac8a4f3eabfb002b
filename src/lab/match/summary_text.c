#include "lab/match/summary.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { CELL_SIZE = 32, MAX_COLUMNS = MAX_CONTESTANTS, HEADING = -1 };

/* A table with a row for each player, best first. It is filled a column at a time. */
typedef struct {
    FILE *out;
    const Tally *tally;
    int32_t places[MAX_CONTESTANTS];
    int32_t row_count, column_count;
    char cells[MAX_COLUMNS][1 + MAX_CONTESTANTS][CELL_SIZE];
} Chart;

static const Standing *player_in(const Chart *chart, int32_t row) {
    return chart->tally->players[chart->places[row]];
}

static double score_in(const Chart *chart, int32_t row) {
    return elo_estimate(&player_in(chart, row)->overall.sample).score;
}

static void rank_players(Chart *chart) {
    chart->row_count = tally_places(chart->tally, chart->places);
    for (int32_t i = 1; i < chart->row_count; i++) {
        for (int32_t j = i; j > 0 && score_in(chart, j) > score_in(chart, j - 1); j--) {
            const int32_t place = chart->places[j];
            chart->places[j] = chart->places[j - 1];
            chart->places[j - 1] = place;
        }
    }
}

/* ---- Layout ---- */

__attribute__((format(printf, 4, 5))) static void put(Chart *chart, int32_t column, int32_t row,
                                                      const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(chart->cells[column][row + 1], CELL_SIZE, format, values);
    va_end(values);
}

static int32_t add_column(Chart *chart, const char *heading) {
    for (int32_t row = HEADING; row < chart->row_count; row++)
        put(chart, chart->column_count, row, "%s", row == HEADING ? heading : "-");
    return chart->column_count++;
}

static int32_t characters_in(const char *text) {
    int32_t count = 0;
    for (; *text != '\0'; text++)
        count += ((uint8_t)*text & 0xC0) != 0x80;
    return count;
}

static int32_t column_width(const Chart *chart, int32_t column) {
    int32_t width = 0;
    for (int32_t row = 0; row <= chart->row_count; row++)
        width = max32(width, characters_in(chart->cells[column][row]));
    return width;
}

/* Prints the columns added so far, and starts anew. */
static void print_chart(Chart *chart, const char *title) {
    int32_t name_width = characters_in("Player");
    for (int32_t row = 0; row < chart->row_count; row++)
        name_width = max32(name_width, characters_in(player_in(chart, row)->name));
    fprintf(chart->out, "%s\n", title);
    for (int32_t row = HEADING; row < chart->row_count; row++) {
        const char *name = row == HEADING ? "Player" : player_in(chart, row)->name;
        fprintf(chart->out, "%3.0d  %s%*s", row + 1, name, name_width - characters_in(name), "");
        for (int32_t column = 0; column < chart->column_count; column++)
            fprintf(chart->out, "  %*s", column_width(chart, column),
                    chart->cells[column][row + 1]);
        fputc('\n', chart->out);
    }
    fputc('\n', chart->out);
    chart->column_count = 0;
}

/* ---- Cells ---- */

static void put_results(Chart *chart, int32_t column, int32_t row, const Results *results) {
    if (results_games(results) == 0) return;
    put(chart, column, row, "%" PRId64 "-%" PRId64 "-%" PRId64, results->of[OUTCOME_WIN],
        results->of[OUTCOME_LOSS], results->of[OUTCOME_DRAW]);
}

static void put_elo(Chart *chart, int32_t column, int32_t row, const Score *score) {
    if (results_games(&score->results) == 0) return;
    const EloEstimate estimate = elo_estimate(&score->sample);
    put(chart, column, row, "%+ld +/- %ld", lround(estimate.elo), lround(estimate.error));
}

static void put_ms(Chart *chart, int32_t column, int32_t row, double ms) {
    put(chart, column, row, "%.*f", ms < 1 ? 3 : ms < 10 ? 2 : 1, ms);
}

/* ---- Tables ---- */

static void print_standings(Chart *chart) {
    enum { WINS, LOSSES, DRAWS, FORFEITS, SCORE, ELO };
    static const char *const headings[] = {"Wins",     "Losses", "Draws",
                                           "Forfeits", "Score",  "Elo (95%)"};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        add_column(chart, headings[i]);
    for (int32_t row = 0; row < chart->row_count; row++) {
        const Standing *player = player_in(chart, row);
        const Results *results = &player->overall.results;
        put(chart, WINS, row, "%" PRId64, results->of[OUTCOME_WIN]);
        put(chart, LOSSES, row, "%" PRId64, results->of[OUTCOME_LOSS]);
        put(chart, DRAWS, row, "%" PRId64, results->of[OUTCOME_DRAW]);
        put(chart, FORFEITS, row, "%" PRId64, standing_forfeits(player, OUTCOME_LOSS));
        if (results_games(results) > 0)
            put(chart, SCORE, row, "%.1f%%", 100 * score_in(chart, row));
        put_elo(chart, ELO, row, &player->overall);
    }
    char title[64];
    snprintf(title, sizeof title, "Standings after %" PRId64 " game%s", chart->tally->games,
             chart->tally->games == 1 ? "" : "s");
    print_chart(chart, title);
}

typedef enum { CROSS_RESULTS, CROSS_ELO } CrossKind;

static void print_crosstable(Chart *chart, CrossKind kind) {
    for (int32_t opponent = 0; opponent < chart->row_count; opponent++) {
        put(chart, add_column(chart, ""), HEADING, "v %d", opponent + 1);
        for (int32_t row = 0; row < chart->row_count; row++) {
            const Score *score = &player_in(chart, row)->against[chart->places[opponent]];
            if (kind == CROSS_RESULTS)
                put_results(chart, opponent, row, &score->results);
            else
                put_elo(chart, opponent, row, score);
        }
    }
    print_chart(chart, kind == CROSS_RESULTS ? "Crosstable (wins-losses-draws)"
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
    const int32_t column = add_column(chart, heading);
    int64_t games = 0;
    for (int32_t row = 0; row < chart->row_count; row++) {
        const Results *results = &breakdown(player_in(chart, row))[group];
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
        char heading[CELL_SIZE];
        snprintf(heading, sizeof heading, "%zux%zu", size, size);
        add_group(chart, heading, by_size, size);
    }
    print_chart(chart, "By colour, rules and size");
    for (Termination kind = 0; kind <= TERMINATION_ILLEGAL_MOVE; kind++)
        add_group(chart, termination_name(kind), by_termination, kind);
    print_chart(chart, "By ending");
}

static void print_effort(Chart *chart) {
    const int32_t wall = add_column(chart, "Wall ms");
    const int32_t cpu = add_column(chart, "CPU ms");
    const int32_t nodes = add_column(chart, "Nodes");
    for (int32_t row = 0; row < chart->row_count; row++) {
        const Standing *player = player_in(chart, row);
        if (player->moves == 0) continue;
        put_ms(chart, wall, row, standing_per_move(player, player->wall_ms));
        put_ms(chart, cpu, row, standing_per_move(player, player->cpu_ms));
        if (player->counts_nodes)
            put(chart, nodes, row, "%.0f", standing_per_move(player, player->nodes));
    }
    print_chart(chart, "For each move");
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
            "Played %" PRId64 " in %.2f s on %d job%s: %.2f games a second; the runner took %.1f%% "
            "of %.2f s of CPU\n",
            cost->games, cost->seconds, cost->jobs, cost->jobs == 1 ? "" : "s",
            (double)cost->games / cost->seconds, 100 * cost->runner_cpu_share, cost->cpu_seconds);
}

Status summary_write_text(const Summary *summary, FILE *out, Error *error) {
    Chart *chart = calloc(1, sizeof *chart);
    if (chart == NULL) return error_no_memory(error);
    chart->out = out;
    chart->tally = summary->tally;
    rank_players(chart);
    print_standings(chart);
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
