#include "formats/text/csv.h"

#include <string.h>

#include "base/text.h"

typedef enum { QUOTE_CLOSED, QUOTE_OPEN, QUOTE_STRAY } QuoteState;

/* The quote that closes a cell, given the text after its opening quote; or NULL. */
static const char *find_closing_quote(const char *text) {
    while ((text = strchr(text, '"')) != NULL && text[1] == '"')
        text += 2;
    return text;
}

/* Follows the cells of a line that starts inside a quoted cell or not. */
static QuoteState follow_quotes(const char *text, char delimiter, bool starts_inside) {
    if (starts_inside) {
        if ((text = find_closing_quote(text)) == NULL) return QUOTE_OPEN;
        text += 1 + strspn(text + 1, " ");
        /* More text in the cell means that this quote opens another row's, and ours was a slip. */
        if (*text != delimiter && *text != '\0') return QUOTE_STRAY;
    }
    for (;; text++) {
        text += strspn(text, " ");
        if (*text == '"' && (text = find_closing_quote(text + 1)) == NULL) return QUOTE_OPEN;
        if (*(text = text_find_or_end(text, delimiter)) == '\0') return QUOTE_CLOSED;
    }
}

bool csv_run_on(const char *line, char delimiter) {
    return follow_quotes(line, delimiter, false) == QUOTE_OPEN;
}

Status csv_read_row(LineReader *lines, const char *first, char delimiter, char row[ROW_SIZE],
                    Error *error) {
    size_t used = strlen(first);
    memmove(row, first, used + 1);
    QuoteState state = follow_quotes(row, delimiter, false);
    Line line = {NULL, 0};
    for (size_t cursor = 0;
         state == QUOTE_OPEN && lines_peek(lines, PEEK_WAITING, &cursor, &line);) {
        const size_t length = strlen(line.text);
        if (used + 1 + length >= ROW_SIZE) break;
        row[used] = ' ';
        memcpy(row + used + 1, line.text, length + 1);
        used += 1 + length;
        state = follow_quotes(line.text, delimiter, true);
    }
    if (state != QUOTE_CLOSED)
        return error_set(error, STATUS_VALUE, "a cell starts with a quote that is never closed");
    for (Line taken = {row, 0}; taken.text != NULL && taken.number < line.number;)
        if (lines_next(lines, &taken, error) != STATUS_OK) return error->cause;
    return STATUS_OK;
}

char *csv_next(char **rest, char delimiter) {
    char *cell = *rest + strspn(*rest, " ");
    const char *closing = *cell == '"' ? find_closing_quote(cell + 1) : NULL;
    char *in = cell;
    char *out = cell;
    const char *after = closing != NULL ? closing + 1 + strspn(closing + 1, " ") : "";
    if (text_is_letter(*after) || (uint8_t)*after >= 0x80) {
        in = out = cell + (after - cell); /* the quotes are part of the text: "Ace" Jones */
    } else if (closing != NULL) {
        for (in++; in < closing; in += *in == '"' ? 2 : 1)
            *out++ = *in;
        in++;
    }
    while (*in != delimiter && *in != '\0')
        *out++ = *in++;
    *rest = *in != '\0' ? in + 1 : NULL;
    *out = '\0';
    return text_trim(cell);
}

static bool needs_guard(const char *text) {
    return text_is_one_of(text[strspn(text, "'")], "=+-@#`");
}

void csv_write_text(Sink *out, const char *text) {
    const char *quote = strchr(text, '"') != NULL ? "\"" : "";
    sink_format(out, "%s%s", quote, needs_guard(text) ? "'" : "");
    for (; *text != '\0'; text++) {
        if (*text == '"') sink_char(out, '"');
        sink_char(out, *text);
    }
    sink_text(out, quote);
}

const char *csv_text(const char *cell) {
    return *cell == '\'' && needs_guard(cell) ? cell + 1 : cell;
}
