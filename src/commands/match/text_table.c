#include "commands/match/text_table.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/numbers.h"

double text_table_score(const TextTable *table, int32_t row) {
    return elo_estimate(&text_table_player(table, row)->overall.sample).score;
}

static void rank_players(TextTable *table) {
    table->row_count = standings_places(table->standings, table->places);
    for (int32_t i = 1; i < table->row_count; i++) {
        for (int32_t j = i; j > 0 && text_table_score(table, j) > text_table_score(table, j - 1);
             j--) {
            const int32_t place = table->places[j];
            table->places[j] = table->places[j - 1];
            table->places[j - 1] = place;
        }
    }
}

TextTable *text_table_new(const Standings *standings, FILE *out) {
    TextTable *table = calloc(1, sizeof *table);
    if (table == NULL) return NULL;
    table->out = out;
    table->standings = standings;
    rank_players(table);
    return table;
}

void text_table_put(TextTable *table, int32_t column, int32_t row, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(table->cells[column][row + 1], TEXT_TABLE_CELL_SIZE, format, values);
    va_end(values);
}

int32_t text_table_add_column(TextTable *table, const char *heading) {
    for (int32_t row = TEXT_TABLE_HEADING; row < table->row_count; row++)
        text_table_put(table, table->column_count, row, "%s",
                       row == TEXT_TABLE_HEADING ? heading : "-");
    return table->column_count++;
}

static int32_t characters_in(const char *text) {
    int32_t count = 0;
    for (; *text != '\0'; text++)
        count += ((uint8_t)*text & 0xC0) != 0x80;
    return count;
}

static int32_t column_width(const TextTable *table, int32_t column) {
    int32_t width = 0;
    for (int32_t row = 0; row <= table->row_count; row++)
        width = max32(width, characters_in(table->cells[column][row]));
    return width;
}

void text_table_print(TextTable *table, const char *title) {
    int32_t name_width = characters_in("Player");
    for (int32_t row = 0; row < table->row_count; row++)
        name_width = max32(name_width, characters_in(text_table_player(table, row)->name));
    fprintf(table->out, "%s\n", title);
    for (int32_t row = TEXT_TABLE_HEADING; row < table->row_count; row++) {
        const char *name =
            row == TEXT_TABLE_HEADING ? "Player" : text_table_player(table, row)->name;
        fprintf(table->out, "%3.0d  %s%*s", row + 1, name, name_width - characters_in(name), "");
        for (int32_t column = 0; column < table->column_count; column++)
            fprintf(table->out, "  %*s", column_width(table, column),
                    table->cells[column][row + 1]);
        fputc('\n', table->out);
    }
    fputc('\n', table->out);
    table->column_count = 0;
}
