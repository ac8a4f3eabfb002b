#include "commands/match/summary.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "commands/match/text_table.h"

/* ---- Cells ---- */

static void put_results(TextTable *table, int32_t column, int32_t row, const Results *results) {
    if (results_games(results) == 0) return;
    text_table_put(table, column, row, "%" PRId64 "-%" PRId64 "-%" PRId64, results->of[OUTCOME_WIN],
                   results->of[OUTCOME_LOSS], results->of[OUTCOME_DRAW]);
}

static void put_elo(TextTable *table, int32_t column, int32_t row, const MatchScore *score) {
    if (results_games(&score->results) == 0) return;
    const EloEstimate estimate = elo_estimate(&score->sample);
    text_table_put(table, column, row, "%+ld +/- %ld", lround(estimate.elo),
                   lround(estimate.error));
}

static void put_ms(TextTable *table, int32_t column, int32_t row, double ms) {
    text_table_put(table, column, row, "%.*f", ms < 1 ? 3 : ms < 10 ? 2 : 1, ms);
}

/* ---- Tables ---- */

static void print_standings(TextTable *table) {
    enum { WINS, LOSSES, DRAWS, FORFEITS, SCORE, ELO };
    static const char *const headings[] = {"Wins",     "Losses", "Draws",
                                           "Forfeits", "Score",  "Elo (95%)"};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        text_table_add_column(table, headings[i]);
    for (int32_t row = 0; row < table->row_count; row++) {
        const Standing *player = text_table_player(table, row);
        const Results *results = &player->overall.results;
        text_table_put(table, WINS, row, "%" PRId64, results->of[OUTCOME_WIN]);
        text_table_put(table, LOSSES, row, "%" PRId64, results->of[OUTCOME_LOSS]);
        text_table_put(table, DRAWS, row, "%" PRId64, results->of[OUTCOME_DRAW]);
        text_table_put(table, FORFEITS, row, "%" PRId64, standing_forfeits(player, OUTCOME_LOSS));
        if (results_games(results) > 0)
            text_table_put(table, SCORE, row, "%.1f%%", 100 * text_table_score(table, row));
        put_elo(table, ELO, row, &player->overall);
    }
    char title[64];
    snprintf(title, sizeof title, "Standings after %" PRId64 " game%s", table->standings->games,
             table->standings->games == 1 ? "" : "s");
    text_table_print(table, title);
}

ForfeitWarning summary_forfeit_warning(const Standings *standings) {
    ForfeitWarning warning;
    snprintf(warning.text, sizeof warning.text,
             "%" PRId64 " of %" PRId64 " game%s ended in a forfeit, so the score and Elo do not "
             "measure playing strength alone",
             standings_forfeits(standings), standings->games, standings->games == 1 ? "" : "s");
    return warning;
}

static void print_forfeits(const TextTable *table) {
    fprintf(table->out, "Warning: %s.\n", summary_forfeit_warning(table->standings).text);
    for (int32_t row = 0; row < table->row_count; row++) {
        const Standing *player = text_table_player(table, row);
        const int64_t forfeits = standing_forfeits(player, OUTCOME_LOSS);
        if (forfeits > 0)
            fprintf(table->out, "  %s forfeited %" PRId64 ".\n", player->name, forfeits);
    }
    fputc('\n', table->out);
}

typedef enum { CROSS_RESULTS, CROSS_ELO } CrossKind;

static void print_crosstable(TextTable *table, CrossKind kind) {
    for (int32_t opponent = 0; opponent < table->row_count; opponent++) {
        text_table_put(table, text_table_add_column(table, ""), TEXT_TABLE_HEADING, "v %d",
                       opponent + 1);
        for (int32_t row = 0; row < table->row_count; row++) {
            const MatchScore *score =
                &text_table_player(table, row)->against[table->places[opponent]];
            if (kind == CROSS_RESULTS)
                put_results(table, opponent, row, &score->results);
            else
                put_elo(table, opponent, row, score);
        }
    }
    text_table_print(table, kind == CROSS_RESULTS ? "Crosstable (wins-losses-draws)"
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
static void add_group(TextTable *table, const char *heading, Breakdown breakdown, size_t group) {
    const int32_t column = text_table_add_column(table, heading);
    int64_t games = 0;
    for (int32_t row = 0; row < table->row_count; row++) {
        const Results *results = &breakdown(text_table_player(table, row))[group];
        put_results(table, column, row, results);
        games += results_games(results);
    }
    if (games == 0) table->column_count--;
}

static void print_breakdowns(TextTable *table) {
    add_group(table, "first", by_colour, PLAYER_1);
    add_group(table, "second", by_colour, PLAYER_2);
    for (VariantId id = 0; id <= VARIANT_CARO; id++)
        add_group(table, variant_get(id)->name, by_rules, id);
    for (size_t size = MIN_SIZE; size <= MAX_SIZE; size++) {
        char heading[TEXT_TABLE_CELL_SIZE];
        snprintf(heading, sizeof heading, "%zux%zu", size, size);
        add_group(table, heading, by_size, size);
    }
    text_table_print(table, "By colour, rules and size");
    for (Termination kind = 0; kind <= TERMINATION_ILLEGAL_MOVE; kind++)
        add_group(table, termination_name(kind), by_termination, kind);
    text_table_print(table, "By ending");
}

static void print_effort(TextTable *table) {
    const int32_t wall = text_table_add_column(table, "Wall ms");
    const int32_t cpu = text_table_add_column(table, "CPU ms");
    const int32_t nodes = text_table_add_column(table, "Nodes");
    for (int32_t row = 0; row < table->row_count; row++) {
        const Standing *player = text_table_player(table, row);
        if (player->moves == 0) continue;
        put_ms(table, wall, row, standing_per_move(player, player->wall_ms));
        put_ms(table, cpu, row, standing_per_move(player, player->cpu_ms));
        if (player->counts_nodes)
            text_table_put(table, nodes, row, "%.0f", standing_per_move(player, player->nodes));
    }
    text_table_print(table, "For each move");
}

/* ---- Closing lines ---- */

static void print_pairs(const Standings *standings, FILE *out) {
    int32_t places[MAX_MATCH_PLAYERS];
    if (standings_places(standings, places) != 2) return;
    const Standing *player = standings->players[places[0]];
    fprintf(out, "Pairs in which %s scored 0, 0.5, 1, 1.5 and 2:", player->name);
    for (int32_t halves = 0; halves < PAIR_OUTCOME_COUNT; halves++)
        fprintf(out, " %" PRId64, player->overall.sample.pairs[halves]);
    fputc('\n', out);
}

static void print_test(const Standings *standings, const Sprt *sprt, FILE *out) {
    static const char *const verdicts[] = {[SPRT_UNDECIDED] = "inconclusive",
                                           [SPRT_ACCEPT_H0] = "H0 accepted",
                                           [SPRT_ACCEPT_H1] = "H1 accepted"};
    const SprtState state = standings_judge(standings, sprt);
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
    TextTable *table = text_table_new(summary->standings, out);
    if (table == NULL) return error_no_memory(error);
    print_standings(table);
    if (standings_forfeits(summary->standings) > 0) print_forfeits(table);
    if (summary->standings->games > 0) {
        print_crosstable(table, CROSS_RESULTS);
        if (table->row_count > 2) print_crosstable(table, CROSS_ELO);
        print_breakdowns(table);
        print_effort(table);
        print_pairs(summary->standings, out);
    }
    free(table);
    if (summary->sprt != NULL) print_test(summary->standings, summary->sprt, out);
    if (summary->cost != NULL) print_cost(summary->cost, out);
    return STATUS_OK;
}
