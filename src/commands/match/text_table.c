#include "commands/match/text_table.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/numbers.h"

double chart_score(const Chart *chart, int32_t row) {
    return elo_estimate(&chart_player(chart, row)->overall.sample).score;
}

static void rank_players(Chart *chart) {
    chart->row_count = tally_places(chart->tally, chart->places);
    for (int32_t i = 1; i < chart->row_count; i++) {
        for (int32_t j = i; j > 0 && chart_score(chart, j) > chart_score(chart, j - 1); j--) {
            const int32_t place = chart->places[j];
            chart->places[j] = chart->places[j - 1];
            chart->places[j - 1] = place;
        }
    }
}

Chart *chart_new(const Tally *tally, FILE *out) {
    Chart *chart = calloc(1, sizeof *chart);
    if (chart == NULL) return NULL;
    chart->out = out;
    chart->tally = tally;
    rank_players(chart);
    return chart;
}

void chart_put(Chart *chart, int32_t column, int32_t row, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(chart->cells[column][row + 1], CHART_CELL_SIZE, format, values);
    va_end(values);
}

int32_t chart_add_column(Chart *chart, const char *heading) {
    for (int32_t row = CHART_HEADING; row < chart->row_count; row++)
        chart_put(chart, chart->column_count, row, "%s", row == CHART_HEADING ? heading : "-");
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

void chart_print(Chart *chart, const char *title) {
    int32_t name_width = characters_in("Player");
    for (int32_t row = 0; row < chart->row_count; row++)
        name_width = max32(name_width, characters_in(chart_player(chart, row)->name));
    fprintf(chart->out, "%s\n", title);
    for (int32_t row = CHART_HEADING; row < chart->row_count; row++) {
        const char *name = row == CHART_HEADING ? "Player" : chart_player(chart, row)->name;
        fprintf(chart->out, "%3.0d  %s%*s", row + 1, name, name_width - characters_in(name), "");
        for (int32_t column = 0; column < chart->column_count; column++)
            fprintf(chart->out, "  %*s", column_width(chart, column),
                    chart->cells[column][row + 1]);
        fputc('\n', chart->out);
    }
    fputc('\n', chart->out);
    chart->column_count = 0;
}
