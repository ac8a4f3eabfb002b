/* text_table.h: a table of text with a row for each player, best first, filled a column at a time.
 */
#ifndef PENTAD_COMMANDS_MATCH_TEXT_TABLE_H
#define PENTAD_COMMANDS_MATCH_TEXT_TABLE_H

#include <stdio.h>

#include "commands/match/standings.h"

enum {
    TEXT_TABLE_CELL_SIZE = 32,
    TEXT_TABLE_MAX_COLUMNS = MAX_MATCH_PLAYERS,
    TEXT_TABLE_HEADING = -1
};

typedef struct {
    FILE *out;
    const Standings *standings;
    int32_t places[MAX_MATCH_PLAYERS];
    int32_t row_count, column_count;
    char cells[TEXT_TABLE_MAX_COLUMNS][1 + MAX_MATCH_PLAYERS][TEXT_TABLE_CELL_SIZE];
} TextTable;

/* For the caller to free; NULL without memory. */
TextTable *text_table_new(const Standings *standings, FILE *out);

static inline const Standing *text_table_player(const TextTable *table, int32_t row) {
    return table->standings->players[table->places[row]];
}

double text_table_score(const TextTable *table, int32_t row);

/* Returns the index of the new column, whose cells hold a dash. */
int32_t text_table_add_column(TextTable *table, const char *heading);

/* `row` may be TEXT_TABLE_HEADING. */
PRINTF_LIKE(4, 5)
void text_table_put(TextTable *table, int32_t column, int32_t row, const char *format, ...);

/* Prints the columns added so far, and starts anew. */
void text_table_print(TextTable *table, const char *title);

#endif
