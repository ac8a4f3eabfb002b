/* text_table.h: a table of text with a row for each player, best first, filled a column at a time.
 */
#ifndef PENTAD_COMMANDS_MATCH_TEXT_TABLE_H
#define PENTAD_COMMANDS_MATCH_TEXT_TABLE_H

#include <stdio.h>

#include "commands/match/standings.h"

enum { CHART_CELL_SIZE = 32, CHART_MAX_COLUMNS = MAX_CONTESTANTS, CHART_HEADING = -1 };

typedef struct {
    FILE *out;
    const Tally *tally;
    int32_t places[MAX_CONTESTANTS];
    int32_t row_count, column_count;
    char cells[CHART_MAX_COLUMNS][1 + MAX_CONTESTANTS][CHART_CELL_SIZE];
} Chart;

/* For the caller to free; NULL without memory. */
Chart *chart_new(const Tally *tally, FILE *out);

static inline const Standing *chart_player(const Chart *chart, int32_t row) {
    return chart->tally->players[chart->places[row]];
}

double chart_score(const Chart *chart, int32_t row);

/* Returns the index of the new column, whose cells hold a dash. */
int32_t chart_add_column(Chart *chart, const char *heading);

/* `row` may be CHART_HEADING. */
__attribute__((format(printf, 4, 5))) void chart_put(Chart *chart, int32_t column, int32_t row,
                                                     const char *format, ...);

/* Prints the columns added so far, and starts anew. */
void chart_print(Chart *chart, const char *title);

#endif
