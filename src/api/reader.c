/* reader.c: PentadReader, a reader with its input and its last record in public form. */
#include "formats/reader.h"

#include "api/engine.h"
#include "api/private.h"
#include "base/file.h"
#include "base/text.h"

struct PentadReader {
    PentadReadOptions options;
    Source source;
    Reader *reader;
    bool has_met_game; /* good or bad */
    PentadRecord record;
    DateText date;
    char path[];
};

static void warn(void *context, int32_t line, const char *message) {
    const PentadReadOptions *options = context;
    Error printable;
    error_format(&printable, STATUS_VALUE, "%s", message);
    if (options->on_warning != NULL) options->on_warning(line, printable.message, options->context);
}

static Status start(PentadReader *reader, Error *error) {
    const PentadReadOptions *options = &reader->options;
    Source *source = &reader->source;
    Rules rules;
    if (rules_parse(options->rules, options->size, options->opening, &rules, error) != STATUS_OK ||
        (options->encoding != NULL && charset_check(options->encoding, error) != STATUS_OK))
        return error->cause;
    source->forced = (RuleChoice){options->rules, options->opening, options->size};
    source->listener =
        (Listener){engine_setting_key, source_ignore_setting, warn, &reader->options};
    source_give_encoding(source, options->encoding);
    if (!lines_preview(&source->lines)) return error_no_memory(error);
    if (lines_show_zip(&source->lines))
        return error_set(error, STATUS_VALUE, "this is a zip; unpack it first");
    reader->reader = reader_new(source);
    return reader->reader != NULL ? STATUS_OK : error_no_memory(error);
}

/* Takes over the lines, with their file. */
static PentadReader *reader_of(LineReader lines, const char *path, const PentadReadOptions *options,
                               Error *error) {
    PentadReader *reader = api_allocate(sizeof *reader + strlen(path) + 1, error);
    if (reader == NULL) {
        if (lines.fd >= 0) file_close(lines.fd);
        return NULL;
    }
    (void)text_copy(reader->path, path);
    reader->source = (Source){lines, .path = reader->path};
    if (options != NULL) reader->options = *options;
    if (start(reader, error) == STATUS_OK) return reader;
    pentad_reader_free(reader);
    return NULL;
}

PentadReader *pentad_reader_open(const char *path, const PentadReadOptions *options,
                                 PentadError *error) {
    error = ERROR_OR_SPARE(error);
    const int fd = file_open(path);
    if (fd >= 0) return reader_of(lines_from_fd(fd), path, options, error);
    error_format(error, STATUS_IO, "%.150s: %s", path, strerror(errno));
    return NULL;
}

PentadReader *pentad_reader_new(const void *bytes, size_t size, const PentadReadOptions *options,
                                PentadError *error) {
    return reader_of(lines_from_memory(bytes, size), "", options, ERROR_OR_SPARE(error));
}

void pentad_reader_free(PentadReader *reader) {
    if (reader == NULL) return;
    reader_free(reader->reader);
    if (reader->source.lines.fd >= 0) file_close(reader->source.lines.fd);
    lines_free(&reader->source.lines);
    free(reader);
}

static const PentadRecord *publish(PentadReader *reader, const Record *record) {
    const Details *details = &record->details;
    reader->date = date_text(details->date);
    reader->record = (PentadRecord){
        .game = &record->game,
        .names = {details->names[PLAYER_1], details->names[PLAYER_2]},
        .ratings = {details->ratings[PLAYER_1], details->ratings[PLAYER_2]},
        .date = reader->date.text,
        .id = record->id,
        .result = result_name(written_result(record)),
        .notes = (const PentadNotes *)record,
        .line = record->line,
    };
    return &reader->record;
}

PentadStatus pentad_game_read(PentadReader *reader, const PentadRecord **record,
                              PentadError *error) {
    error = ERROR_OR_SPARE(error);
    const Record *found = NULL;
    const bool is_first = !reader->has_met_game;
    reader->has_met_game = true;
    *record = NULL;
    if (reader_next(reader->reader, &found, error) != STATUS_OK) return error->cause;
    if (found != NULL && !reader_is_mere_text(reader->reader)) *record = publish(reader, found);
    if (*record != NULL || !is_first) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "there is no game in it");
}
