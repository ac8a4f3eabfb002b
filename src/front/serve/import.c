/* import.c: the games of a file or zip that a request carries. Nothing here touches the disk. */
#include <stdio.h>

#include "base/text.h"
#include "formats/reader.h"
#include "front/serve/collection.h"
#include "front/serve/endpoints.h"
#include "front/serve/wire.h"
#include "front/zip.h"

enum { SHOWN_PROBLEMS = 20, MOST_FAULTS = 1000 };

typedef struct {
    Collection collection;
    RuleChoice forced;
    const char *name; /* of the file, or of the entry of a zip, that is being read; or NULL */
    int32_t problems, faults;
    Error first_fault;
    bool lacks_memory;
} Import;

/* ---- Problems ---- */

static Error locate(const Import *import, int32_t line, const char *message) {
    char place[24] = "";
    if (line > 0)
        (void)snprintf(place, sizeof place, import->name != NULL ? ":%d" : "line %d", line);
    Error located;
    error_format(&located, STATUS_VALUE, "%.80s%s%s%s", import->name != NULL ? import->name : "",
                 place, import->name != NULL || line > 0 ? ": " : "", message);
    return located;
}

static void add_problem(Import *import, const char *message) {
    Error error;
    if (wire_add(import->collection.lines, json_pack("{ss}", "problem", message), &error) !=
        STATUS_OK)
        import->lacks_memory = true;
}

static void warn(void *context, int32_t line, const char *message) {
    Import *import = context;
    if (import->problems++ < SHOWN_PROBLEMS)
        add_problem(import, locate(import, line, message).message);
}

static void note_fault(Import *import, const Error *fault) {
    if (import->faults++ == 0) import->first_fault = locate(import, fault->line, fault->message);
    import->lacks_memory |= fault->cause == STATUS_MEMORY;
    if (import->collection.is_full)
        add_problem(import, fault->message);
    else
        warn(import, fault->line, fault->message);
}

static bool goes_on(const Import *import) {
    return !import->collection.is_full && !import->lacks_memory && import->faults < MOST_FAULTS;
}

/* ---- Reading ---- */

static const char *find_setting(const char *key) {
    PentadSetting setting;
    for (size_t i = 0; pentad_setting(i, &setting); i++)
        if (text_same_name(key, setting.key)) return setting.key;
    return NULL;
}

/* A file in the protocol may have a line such as `book:PATH`, which no engine must see. */
static Status ignore_setting(void *context, const char *key, const char *value, Error *error) {
    (void)context, (void)key, (void)value, (void)error;
    return STATUS_OK;
}

/* Any text at all passes for the protocol, with a title and an empty board. */
static bool is_mere_text(const Reader *reader, const Record *record) {
    return !reader_is_sure(reader) && record->now.ply == 0 && !record->is_set_up;
}

static void read_games(Import *import, Reader *reader) {
    while (goes_on(import)) {
        const Record *record = NULL;
        Error fault;
        Status status = reader_next(reader, &record, &fault);
        if (status == STATUS_OK && (record == NULL || is_mere_text(reader, record))) return;
        if (status == STATUS_OK) status = collection_add(&import->collection, record, &fault);
        if (status != STATUS_OK) note_fault(import, &fault);
    }
}

/* A zip may well hold other files, which are passed over. */
static void read_file(Import *import, const Buffer *content, bool is_in_zip) {
    Source source = {.lines = lines_from_memory(content->bytes, content->used),
                     .path = import->name,
                     .forced = import->forced,
                     .listener = {find_setting, ignore_setting, warn, import}};
    Reader *reader = reader_new(&source);
    if (reader == NULL)
        import->lacks_memory = true;
    else if (!is_in_zip || reader_is_sure(reader))
        read_games(import, reader);
    reader_free(reader);
    lines_free(&source.lines);
}

static void read_entries(Import *import, Zip *zip) {
    while (goes_on(import)) {
        ZipEntry entry;
        Error fault;
        const Status status = zip_next(zip, &entry, &fault);
        import->name = entry.name;
        if (status != STATUS_OK)
            note_fault(import, &fault);
        else if (entry.name != NULL)
            read_file(import, entry.content, true);
        else
            return;
    }
}

static void read_zip(Import *import, LineReader *packed) {
    Zip *zip = NULL;
    Error fault;
    if (zip_open(&zip, packed, &fault) == STATUS_OK)
        read_entries(import, zip);
    else
        note_fault(import, &fault);
    import->name = NULL;
    zip_free(zip);
}

static Status conclude(Import *import, Error *error) {
    char message[ERROR_MESSAGE_SIZE];
    (void)snprintf(message, sizeof message, "and %d more problems%s",
                   import->problems - SHOWN_PROBLEMS,
                   import->faults == MOST_FAULTS ? ", after which the rest was not read" : "");
    if (import->problems > SHOWN_PROBLEMS) add_problem(import, message);
    if (import->lacks_memory) return error_no_memory(error);
    if (import->collection.count > 0) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "%s",
                     import->faults > 0 ? import->first_fault.message : "there is no game in it");
}

Status endpoint_import(Call *call, Answer *answer, Error *error) {
    Import import = {
        .collection.lines = &answer->lines, .forced.rules = call->rules, .name = call->name};
    if (call->size != NULL &&
        source_parse_size(call->size, &import.forced.size, error) != STATUS_OK)
        return error->cause;
    LineReader packed = lines_from_memory(call->body->bytes, call->body->used);
    if (zip_recognises(&packed))
        read_zip(&import, &packed);
    else
        read_file(&import, call->body, false);
    return conclude(&import, error);
}
