/* export.c: a game that a request carries, as the text of a file. */
#include "formats/annotations.h"
#include "formats/writer.h"
#include "service/endpoints.h"
#include "service/game_json.h"
#include "service/wire.h"

static json_t *losses_json(const Writer *writer) {
    json_t *names = json_array();
    for (int32_t part = 0; part < PART_COUNT; part++)
        if (writer->lost[part] > 0)
            names = json_with_item(names, json_string(writer_part_name((Part)part)));
    return names;
}

static Status write_game(const Record *record, WriteFormat format, Call *call, Error *error) {
    Writer writer = {.format = format};
    Status status = writer_put(&writer, record, error);
    if (status == STATUS_OK) status = sink_finish(&writer.out, error);
    if (status == STATUS_OK) {
        json_t *object = json_pack("{ss}", "text", writer.out.text.bytes);
        status =
            wire_add(&call->lines, json_with_field(object, "lost", losses_json(&writer)), error);
    }
    buffer_free(&writer.out.text);
    return status;
}

Status endpoint_export(Call *call, Error *error) {
    const char *name = writer_format_name(WRITE_PGN);
    fields_text(&call->fields, "format", &name);
    json_t *game = fields_object(&call->fields, "game");
    WriteFormat format = WRITE_PGN;
    if (fields_finish(&call->fields) != STATUS_OK ||
        writer_parse_format(name, &format, error) != STATUS_OK)
        return error->cause;
    Record record = {0};
    Status status = game_from_json(&record, game, error);
    if (status == STATUS_OK) status = write_game(&record, format, call, error);
    record_free(&record);
    return status;
}
