/* readers.c: a libFuzzer target that reads its input both as a game file and as a live exchange. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/draft.h"
#include "formats/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static void require(bool holds) {
    if (!holds) abort();
}

static const char *find_setting(const char *key) {
    return text_same_name(key, "depth") ? "depth" : NULL;
}

static Status set(void *context, const char *setting, const char *value, Error *error) {
    (void)context;
    int64_t number = 0;
    if (text_to_integer(value, &number)) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "%s cannot be '%s'", setting, value);
}

static void warn(void *context, int32_t line, const char *message) {
    (void)context;
    require(line >= 0 && message[0] != '\0');
}

static void check_error(Error error) {
    require(error.cause != STATUS_OK && error.line > 0);
    require(error.message[0] != '\0' && strpbrk(error.message, "\n\r\033") == NULL);
}

static bool same_position(const Referee *a, const Referee *b) {
    return rules_equal(a->rules, b->rules) && memcmp(a->grid, b->grid, sizeof a->grid) == 0 &&
           a->to_move == b->to_move && a->ply == b->ply && a->ending == b->ending &&
           a->captured[0] == b->captured[0] && a->captured[1] == b->captured[1];
}

static void check_replay(const Record *record) {
    Referee replay = record->start;
    Error error;
    for (int32_t i = 0; i < record->now.ply; i++)
        require(referee_try(&replay, record->moves[i], &error) == STATUS_OK);
    require(same_position(&replay, &record->now));
}

static void read_as_file(Source *source) {
    Reader *reader = reader_new(source);
    for (;;) {
        const Record *record = NULL;
        Error error;
        if (reader_next(reader, &record, &error) != STATUS_OK)
            check_error(error);
        else if (record != NULL)
            check_replay(record);
        else
            break;
    }
    reader_free(reader);
}

/* A line that is refused leaves the position that `go` would search as it was. */
static void take_live_line(Draft *draft, Line line) {
    Error error;
    const Status settled = draft_settle(draft, &error);
    const Referee before = draft->record->now;
    StatementKind kind = STATEMENT_BLANK;
    if (draft_take(draft, line, &kind, &error) == STATUS_OK) {
        if (kind == STATEMENT_NEW) draft_clear(draft);
        return;
    }
    check_error(error);
    require(draft_settle(draft, &error) == settled);
    require(same_position(&before, &draft->record->now));
}

static void read_as_exchange(Source *source) {
    static Record record;
    Draft draft;
    draft_start(&draft, source, &record);
    for (;;) {
        Line line;
        Error error;
        size_t cursor = 0;
        if (lines_peek(&source->lines, PEEK_ARRIVED, &cursor, &line))
            (void)statement_parse(line.text);
        if (lines_next(&source->lines, &line, &error) != STATUS_OK)
            check_error(error);
        else if (line.text != NULL)
            take_live_line(&draft, line);
        else
            break;
    }
    check_replay(&record);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    Source source = {.lines = lines_from_memory(bytes, count),
                     .listener = {find_setting, set, warn, NULL}};
    read_as_file(&source);
    lines_free(&source.lines);

    source.lines = lines_from_memory(bytes, count);
    source.is_live = true;
    read_as_exchange(&source);
    lines_free(&source.lines);
    return 0;
}
