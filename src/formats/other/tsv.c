/* tsv.c: games in a table with a header, one game a row. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/text.h"
#include "formats/format.h"
#include "formats/other/pente_org.h"
#include "formats/other/psq.h"
#include "formats/pgn/pgn.h"
#include "formats/tags.h"
#include "formats/text/clean.h"
#include "formats/text/csv.h"

enum { HEADER_SIZE = 8192 };

/* The columns that make the game. Any other is a tag. */
typedef enum {
    COLUMN_MOVES,
    COLUMN_RULES,
    COLUMN_SIZE,
    COLUMN_OPENING,
    COLUMN_RESULT,
    COLUMN_OTHER,
} Column;
enum { COLUMN_COUNT = COLUMN_OTHER };

static const struct {
    const char *name;
    Column column;
} headings[] = {
    {"moves", COLUMN_MOVES},    {"rules", COLUMN_RULES}, {"variant", COLUMN_RULES},
    {"boardsize", COLUMN_SIZE}, {"size", COLUMN_SIZE},   {"opening", COLUMN_OPENING},
    {"result", COLUMN_RESULT},
};

typedef struct {
    char delimiter;              /* '\n' in a table of one column */
    int32_t width;               /* 0 until the header is read */
    int32_t place[COLUMN_COUNT]; /* counts from 1; 0 for a column that is absent */
    bool has_twins;              /* two columns both claim to hold the moves, say */
    char text[HEADER_SIZE];      /* cut up in place */
    const char *tags[TAG_LIMIT]; /* the headings of the first other columns */
} TsvHeader;

typedef struct {
    TsvHeader header;
    char row[ROW_SIZE];
    char trial[ROW_SIZE]; /* a line that may or may not be a row */
} TsvReader;

/* ---- The header ---- */

static Column find_column(const char *heading) {
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (text_same_name(heading, headings[i].name)) return headings[i].column;
    return COLUMN_OTHER;
}

static char *simplify(char *cell) {
    clean_simplify(cell);
    return text_trim(cell);
}

static void split_header(const char *text, char delimiter, TsvHeader *header) {
    *header = (TsvHeader){.delimiter = delimiter};
    (void)snprintf(header->text, sizeof header->text, "%s", text);
    int32_t tag_count = 0;
    for (char *rest = header->text; rest != NULL;) {
        const char *heading = simplify(csv_next(&rest, delimiter));
        const Column column = find_column(heading);
        header->width++;
        if (column != COLUMN_OTHER) {
            header->has_twins |= header->place[column] != 0;
            header->place[column] = header->width;
        } else if (tag_count < TAG_LIMIT) {
            header->tags[tag_count++] = text_same_name(heading, "game") ? TAG_ID : heading;
        }
    }
}

/* A lone `#` may be a heading or a cell. */
static bool is_comment(const char *text) {
    text = text_skip_spaces(text);
    return text[0] == '#' && !text_is_one_of(text[1], "\t,;") && !text_is_digit(text[1]);
}

/* A line of the protocol is no header, even if its comment ends in ", moves". */
static bool is_protocol(const char *text) {
    const char *colon = strpbrk(text, ":=");
    return moves_begin(text) || (colon != NULL && strstr(colon, " #") != NULL);
}

static bool parse_header(const char *text, TsvHeader *header) {
    if (strlen(text) >= HEADER_SIZE || is_protocol(text)) return false;
    for (const char *delimiter = "\n\t,;|"; *delimiter != '\0'; delimiter++) {
        split_header(text, *delimiter, header);
        if (header->place[COLUMN_MOVES] != 0) return true;
    }
    *header = (TsvHeader){0};
    return false;
}

static bool is_empty_row(const char *text) {
    return text[strspn(text, " \t,;|:-\"\x1A")] == '\0' || is_comment(text) || clean_is_fence(text);
}

static bool recognises(Source *source) {
    LineReader *lines = &source->lines;
    bool follows_key = false; /* then a lone "moves" is a heading in a protocol file */
    size_t cursor = 0;
    Line line;
    for (int32_t seen = 0; seen < PEEK_LINES && lines_peek(lines, PEEK_WAITING, &cursor, &line);) {
        TsvHeader header;
        if (is_empty_row(line.text)) continue;
        if (pgn_is_tag(line.text) || psq_is_header(line.text)) break;
        if (parse_header(line.text, &header)) return header.width > 1 || !follows_key;
        follows_key |= strpbrk(line.text, ":=") != NULL;
        seen++;
    }
    return false;
}

static void take_preamble(const Source *source, Line line, TsvHeader *header) {
    const bool names_delimiter = strncasecmp(line.text, "sep=", 4) == 0; /* Excel's hint */
    if (!parse_header(line.text, header) && !names_delimiter)
        source_warn(source, line.number, "skipping '%.60s' above the header", line.text);
}

/* ---- Rows ---- */

typedef struct {
    const char *cells[COLUMN_COUNT]; /* NULL where a cell is empty or absent, but for the moves */
    const char *tags[TAG_LIMIT];
    int32_t tag_count;
} Row;

static void keep_cell(const TsvHeader *header, int32_t place, char *cell, Row *row) {
    for (Column column = COLUMN_MOVES; column < COLUMN_OTHER; column++) {
        if (header->place[column] != place) continue;
        cell = simplify(cell);
        if (*cell != '\0' || column == COLUMN_MOVES) row->cells[column] = cell;
        return;
    }
    if (row->tag_count < TAG_LIMIT) row->tags[row->tag_count++] = csv_text(cell);
}

static Status split_row(const TsvHeader *header, char *text, Row *row, Error *error) {
    *row = (Row){0};
    const int32_t moves_place = header->place[COLUMN_MOVES];
    for (int32_t place = 1; text != NULL; place++) {
        /* Unquoted commas among the moves are no puzzle when nothing comes after them. */
        const bool takes_rest = place == moves_place && place == header->width &&
                                header->delimiter != '|' && *text_skip_spaces(text) != '"';
        char *cell = csv_next(&text, (char)(takes_rest ? '\n' : header->delimiter));
        if (place <= header->width)
            keep_cell(header, place, cell, row);
        else if (*simplify(cell) != '\0')
            return error_set(error, STATUS_VALUE,
                             "the row has more cells than the header's %d; quote a cell that "
                             "holds the delimiter",
                             header->width);
    }
    if (row->cells[COLUMN_MOVES] != NULL) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "the row ends before the moves, in column %d",
                     moves_place);
}

static Status start_game(const Source *source, const Row *row, Record *record, Error *error) {
    RuleChoice stated = {row->cells[COLUMN_RULES], tags_opening_rule(row->cells[COLUMN_OPENING]),
                         0};
    const char *size = row->cells[COLUMN_SIZE];
    Rules rules;
    if ((size != NULL && source_parse_size(size, &stated.size, error) != STATUS_OK) ||
        (stated.rules != NULL && pente_org_refuse_other_game(stated.rules, error) != STATUS_OK) ||
        source_rules(source, stated, &rules, error) != STATUS_OK)
        return error->cause;
    record_start_empty(record, rules);
    return STATUS_OK;
}

static Status read_row(const Source *source, const TsvHeader *header, const Row *row, int32_t line,
                       Record *record, Error *error) {
    if (start_game(source, row, record, error) != STATUS_OK ||
        record_play(record, source, line, row->cells[COLUMN_MOVES], error) != STATUS_OK)
        return error->cause;
    if (record->game.now.ply == 0) source_warn(source, line, "the row has no moves");
    const char *result = row->cells[COLUMN_RESULT];
    if (result != NULL && !result_parse(result, &record->declared))
        source_warn(source, line, "ignoring the result '%.40s', which is not 1-0, 0-1, draw or *",
                    result);
    record->line = line;
    for (int32_t i = 0; i < row->tag_count; i++)
        if (tags_take(record, source, line, (Tag){header->tags[i], row->tags[i]}, error) !=
            STATUS_OK)
            return error->cause;
    const char *opening = row->cells[COLUMN_OPENING];
    return opening != NULL ? tags_take(record, source, line, (Tag){TAG_OPENING, opening}, error)
                           : STATUS_OK;
}

/* ---- What a line is ---- */

/* The line's cell of moves, if the line alone fits the header; else NULL. */
static const char *find_moves(TsvReader *table, const char *text) {
    Row row;
    Error ignored;
    memcpy(table->trial, text, strlen(text) + 1);
    if (split_row(&table->header, table->trial, &row, &ignored) != STATUS_OK) return NULL;
    return row.cells[COLUMN_MOVES];
}

static bool holds_game(TsvReader *table, const char *text) {
    const char *moves = find_moves(table, text);
    return moves != NULL && *moves != '\0' && *moves != '"' && moves_begin(moves);
}

/* A name may start with `#`, and so does a spreadsheet's #N/A. */
static bool says_nothing(TsvReader *table, const char *text) {
    if (!is_empty_row(text)) return false;
    if (table->header.width == 0 || table->header.place[COLUMN_MOVES] == 1) return true;
    const bool is_tight = is_comment(text) && text_is_letter(text_skip_spaces(text)[1]);
    if (is_tight) return find_moves(table, text) == NULL;
    return strpbrk(text, "0123456789") == NULL || !holds_game(table, text);
}

/* Tables that are joined need not have the same columns. */
static bool is_new_header(TsvReader *table, const char *text) {
    TsvHeader header;
    if (text_find_any_case(text, "moves") == NULL || !parse_header(text, &header)) return false;
    const char *moves = find_moves(table, text);
    return moves == NULL || !moves_begin(moves);
}

/* Whether the quote that the row leaves open is a mere character, as it is if to close it would
 * swallow another game, or if nothing closes it. */
static bool has_stray_quote(LineReader *lines, TsvReader *table) {
    if (!csv_run_on(table->row, table->header.delimiter) || !holds_game(table, table->row))
        return false;
    Line line;
    for (size_t cursor = 0; lines_peek(lines, PEEK_WAITING, &cursor, &line);) {
        if (holds_game(table, line.text)) return true;
        if (strchr(line.text, '"') != NULL) return false;
    }
    return true;
}

static Status take_row(Source *source, TsvReader *table, Line line, Record *record, bool *found,
                       Error *error) {
    TsvHeader *header = &table->header;
    Row row;
    memcpy(table->row, line.text, strlen(line.text) + 1);
    if ((!has_stray_quote(&source->lines, table) &&
         csv_read_row(&source->lines, table->row, header->delimiter, table->row, error) !=
             STATUS_OK) ||
        split_row(header, table->row, &row, error) != STATUS_OK)
        return error->cause;
    if (read_row(source, header, &row, line.number, record, error) != STATUS_OK)
        return error->cause;
    *found = true;
    return STATUS_OK;
}

static Status read_game(Source *source, void *state, Record *record, bool *found, Error *error) {
    TsvReader *table = state;
    while (!*found && !table->header.has_twins) {
        Line line;
        if (lines_next(&source->lines, &line, error) != STATUS_OK) return error->cause;
        if (line.text == NULL) break;
        if (says_nothing(table, line.text)) continue;
        Status status = STATUS_OK;
        if (table->header.width == 0 || is_new_header(table, line.text))
            take_preamble(source, line, &table->header);
        else
            status = take_row(source, table, line, record, found, error);
        if (table->header.has_twins)
            status = error_set(error, STATUS_VALUE, "two columns of the header mean the same");
        if (status == STATUS_OK) continue;
        error->line = line.number;
        return status;
    }
    return STATUS_OK;
}

const Format tsv_format = {
    .recognises = recognises, .state_size = sizeof(TsvReader), .read = read_game};

void write_tsv(Writer *writer, const Record *record) {
    Sink *out = &writer->out;
    const Rules rules = record->game.start.rules;
    const Details *details = &record->details;
    if (writer->written == 0)
        sink_text(out, "game\trules\tsize\topening\tname_1\tname_2\trating_1\trating_"
                       "2\tdate\tresult\tmoves\n");
    csv_write_text(out, record->id);
    sink_format(out, "\t%s\t%d\t%s\t", rules_variant(rules)->name, rules.size,
                opening_name(rules.opening));
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        csv_write_text(out, details->names[player]);
        sink_char(out, '\t');
    }
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        if (details->ratings[player] != 0) sink_format(out, "%d", details->ratings[player]);
        sink_char(out, '\t');
    }
    sink_format(out, "%s\t%s\t", date_text(details->date).text,
                result_name(written_result(record)));
    write_moves(writer, record);
}
