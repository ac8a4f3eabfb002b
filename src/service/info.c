/* info.c: what the server offers, and the games that it was started with. */
#include <string.h>

#include "formats/writer.h"
#include "service/endpoints.h"
#include "service/limits.h"
#include "service/wire.h"

static json_t *variants_json(void) {
    json_t *list = json_array();
    PentadVariant variant;
    for (size_t i = 0; pentad_variant(i, &variant); i++)
        list = json_with_item(list,
                              json_pack("{ss si ss ss}", "name", variant.name, "size", variant.size,
                                        "opening", variant.opening, "summary", variant.summary));
    return list;
}

static json_t *openings_json(void) {
    json_t *list = json_array();
    PentadOpening opening;
    for (size_t i = 0; pentad_opening(i, &opening); i++)
        list = json_with_item(
            list, json_pack("{ss ss}", "name", opening.name, "summary", opening.summary));
    return list;
}

static json_t *formats_json(void) {
    json_t *list = json_array();
    for (int32_t i = 0; i < WRITE_FORMAT_COUNT; i++)
        list = json_with_item(list, json_string(writer_format_name((WriteFormat)i)));
    return list;
}

static int32_t count_levels(void) {
    PentadSetting setting;
    for (size_t i = 0; pentad_setting(i, &setting); i++)
        if (strcmp(setting.key, "level") == 0) return (int32_t)setting.max;
    return 0;
}

static json_t *limits_json(const ServeOptions *options) {
    return json_pack("{s[ii] si si si si si}", "size", PENTAD_MIN_SIZE, PENTAD_MAX_SIZE, "level",
                     count_levels(), "lines", MOST_LINES, "time", MOST_SEARCH_MS, "searches",
                     options->searches, "file_bytes", MOST_FILE_BYTES);
}

static json_t *start_json(const EngineOptions *engine_options) {
    PentadGame *game =
        pentad_game_new(engine_options->rules, engine_options->size, engine_options->opening, NULL);
    if (game == NULL) return NULL;
    const PentadState *state = pentad_game_state(game);
    json_t *object = json_pack("{ss si ss}", "rules", state->rules, "size", state->size, "opening",
                               state->opening);
    pentad_game_free(game);
    return object;
}

Status endpoint_info(Call *call, Answer *answer, Error *error) {
    const Service *service = call->service;
    json_t *object = json_pack("{ss}", "release", pentad_version());
    object = json_with_field(object, "variants", variants_json());
    object = json_with_field(object, "openings", openings_json());
    object = json_with_field(object, "formats", formats_json());
    object = json_with_field(object, "limits", limits_json(service->options));
    object = json_with_field(object, "start", start_json(&service->options->engine_options));
    object = json_with_field(
        object, "file", service->games.used > 0 ? json_integer(service->start_ms) : json_null());
    object =
        json_with_field(object, "file_problem",
                        *service->left_out != '\0' ? json_string(service->left_out) : json_null());
    return wire_add(&answer->lines, object, error);
}

Status endpoint_file(Call *call, Answer *answer, Error *error) {
    const Buffer *games = &call->service->games;
    return buffer_add(&answer->lines, games->bytes, games->used, error);
}
