/* reader.c: the protocol saved in a file, where `new` parts one game from the next. */
#include "formats/format.h"
#include "formats/keyvalue/parser.h"

typedef struct {
    KeyValueParser parser;
    bool has_begun, has_ended;
    bool is_in_bad_game;
    int32_t first_line, last_line; /* of the game's lines that say something; 0 if none does */
} KeyValueReader;

/* Input that is not text is given up at once, as it may have no end. */
static Status next_line(Source *source, KeyValueReader *reader, Line *line, Error *error) {
    const Status status = lines_next(&source->lines, line, error);
    reader->has_ended = status != STATUS_OK || line->text == NULL;
    return status;
}

static Status skip_game(Source *source, KeyValueReader *reader, Error *error) {
    KeyValueKind kind = KEYVALUE_BLANK;
    while (kind != KEYVALUE_NEW && !reader->has_ended) {
        Line line;
        if (next_line(source, reader, &line, error) != STATUS_OK) return error->cause;
        if (line.text != NULL) kind = keyvalue_line_parse(line.text).kind;
        reader->has_ended |= kind == KEYVALUE_QUIT;
    }
    reader->is_in_bad_game = false;
    return STATUS_OK;
}

static Status take_game(Source *source, KeyValueReader *reader, Error *error) {
    reader->first_line = 0;
    while (!reader->has_ended) {
        Line line;
        KeyValueKind kind = KEYVALUE_BLANK;
        if (next_line(source, reader, &line, error) != STATUS_OK) return error->cause;
        if (line.text == NULL) break;
        reader->is_in_bad_game = keyvalue_take(&reader->parser, line, &kind, error) != STATUS_OK;
        if (reader->is_in_bad_game) return error->cause;
        if (kind == KEYVALUE_NEW && keyvalue_has_game(&reader->parser)) break;
        reader->has_ended = kind == KEYVALUE_QUIT;
        if (kind == KEYVALUE_BLANK) continue;
        reader->last_line = line.number;
        if (reader->first_line == 0) reader->first_line = line.number;
    }
    return STATUS_OK;
}

static Status read_game(Source *source, void *state, Record *record, bool *found, Error *error) {
    KeyValueReader *reader = state;
    const bool is_first = !reader->has_begun;
    reader->has_begun = true;
    if (is_first) keyvalue_start(&reader->parser, source, record);
    keyvalue_clear(&reader->parser);
    if ((reader->is_in_bad_game && skip_game(source, reader, error) != STATUS_OK) ||
        take_game(source, reader, error) != STATUS_OK)
        return error->cause;
    if (!is_first && !keyvalue_has_game(&reader->parser)) return STATUS_OK;
    if (keyvalue_settle(&reader->parser, error) != STATUS_OK) {
        error->line = reader->last_line;
        return error->cause;
    }
    if (reader->first_line == 0) source_warn(source, 0, "no moves found; the board is empty");
    record->line = is_first && reader->has_ended ? 0 : reader->first_line;
    *found = true;
    return STATUS_OK;
}

static bool recognises(Source *source) {
    Peek peek = {.lines = &source->lines};
    while (peek_next(&peek)) {
        const KeyValueLine parsed = keyvalue_line_parse(peek.line.text);
        if (keyvalue_knows(&parsed)) return true;
    }
    return false;
}

const Format keyvalue_format = {
    .recognises = recognises, .state_size = sizeof(KeyValueReader), .read = read_game};
