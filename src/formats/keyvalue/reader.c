/* reader.c: the protocol saved in a file, where `new` parts one game from the next. */
#include "formats/format.h"
#include "formats/keyvalue/parser.h"

typedef struct {
    Draft draft;
    bool has_begun, has_ended;
    bool is_in_bad_game;
    int32_t first_line, last_line; /* of the game's lines that say something; 0 if none does */
} Script;

/* Input that is not text is given up at once, as it may have no end. */
static Status next_line(Source *source, Script *script, Line *line, Error *error) {
    const Status status = lines_next(&source->lines, line, error);
    script->has_ended = status != STATUS_OK || line->text == NULL;
    return status;
}

static Status skip_game(Source *source, Script *script, Error *error) {
    StatementKind kind = STATEMENT_BLANK;
    while (kind != STATEMENT_NEW && !script->has_ended) {
        Line line;
        if (next_line(source, script, &line, error) != STATUS_OK) return error->cause;
        if (line.text != NULL) kind = statement_parse(line.text).kind;
        script->has_ended |= kind == STATEMENT_QUIT;
    }
    script->is_in_bad_game = false;
    return STATUS_OK;
}

static Status take_game(Source *source, Script *script, Error *error) {
    script->first_line = 0;
    while (!script->has_ended) {
        Line line;
        StatementKind kind = STATEMENT_BLANK;
        if (next_line(source, script, &line, error) != STATUS_OK) return error->cause;
        if (line.text == NULL) break;
        script->is_in_bad_game = draft_take(&script->draft, line, &kind, error) != STATUS_OK;
        if (script->is_in_bad_game) return error->cause;
        if (kind == STATEMENT_NEW && draft_has_game(&script->draft)) break;
        script->has_ended = kind == STATEMENT_QUIT;
        if (kind == STATEMENT_BLANK) continue;
        script->last_line = line.number;
        if (script->first_line == 0) script->first_line = line.number;
    }
    return STATUS_OK;
}

static Status read_game(Source *source, void *state, Record *record, bool *found, Error *error) {
    Script *script = state;
    const bool is_first = !script->has_begun;
    script->has_begun = true;
    if (is_first) draft_start(&script->draft, source, record);
    draft_clear(&script->draft);
    if ((script->is_in_bad_game && skip_game(source, script, error) != STATUS_OK) ||
        take_game(source, script, error) != STATUS_OK)
        return error->cause;
    if (!is_first && !draft_has_game(&script->draft)) return STATUS_OK;
    if (draft_settle(&script->draft, error) != STATUS_OK) {
        error->line = script->last_line;
        return error->cause;
    }
    if (script->first_line == 0) source_warn(source, 0, "no moves found; the board is empty");
    record->line = is_first && script->has_ended ? 0 : script->first_line;
    *found = true;
    return STATUS_OK;
}

static bool recognises(Source *source) {
    Glance glance = {.lines = &source->lines};
    while (glance_next(&glance)) {
        const Statement statement = statement_parse(glance.line.text);
        if (draft_knows(&statement)) return true;
    }
    return false;
}

const Format keyvalue_format = {
    .recognises = recognises, .state_size = sizeof(Script), .read = read_game};
