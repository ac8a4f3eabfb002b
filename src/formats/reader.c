#include "formats/reader.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "formats/format.h"
#include "formats/notes.h"

/* The first that recognises an input reads it. What none does is taken for the protocol. */
static const Format *const formats[] = {&table_format};

struct Reader {
    Source *source;
    const Format *format;
    Record record;
    max_align_t state[];
};

static const Format *find_format(LineReader *lines) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->recognises(lines)) return formats[i];
    return &keyvalue_format;
}

Reader *reader_new(Source *source) {
    const Format *format = find_format(&source->lines);
    Reader *reader = calloc(1, sizeof *reader + format->state_size);
    if (reader == NULL) return NULL;
    reader->source = source;
    reader->format = format;
    return reader;
}

void reader_free(Reader *reader) {
    if (reader != NULL) notes_free(&reader->record);
    free(reader);
}

static void check_result(const Source *source, const Record *record) {
    const Result played = record_result(record);
    if (played != RESULT_UNKNOWN && record->declared != RESULT_UNKNOWN &&
        played != record->declared)
        source_warn(source, record->line, "the result is given as %s, but the moves end in %s",
                    result_name(record->declared), result_name(played));
}

Status reader_next(Reader *reader, const Record **record, Error *error) {
    bool found = false;
    const Status status =
        reader->format->read(reader->source, reader->state, &reader->record, &found, error);
    *record = found ? &reader->record : NULL;
    if (found) check_result(reader->source, *record);
    return status;
}
