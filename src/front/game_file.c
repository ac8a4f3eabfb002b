#include "front/game_file.h"

#include "front/bridge.h"
#include "front/report.h"

bool game_file_open(GameFile *file, const char *path, const Choices *choices) {
    *file = (GameFile){.has_failed = true};
    if (!input_open(&file->input, path, choices)) return false;
    file->reader = reader_new(&file->input.source);
    file->has_failed = file->reader == NULL;
    if (file->has_failed) report_error(file->input.name, 0, "out of memory");
    return !file->has_failed;
}

void game_file_close(GameFile *file) {
    reader_free(file->reader);
    input_close(&file->input);
}

const Record *game_file_next(GameFile *file) {
    const Record *record = NULL;
    Error error;
    while (reader_next(file->reader, &record, &error) != STATUS_OK) {
        report_error(file->input.name, error.line, "%s", error.message);
        file->has_failed = true;
        file->count++;
    }
    if (record != NULL) file->count++;
    if (file->count > 0) return record;
    report_error(file->input.name, 0, "there is no game in it");
    file->has_failed = true;
    return NULL;
}

static PentadGame *load_only_game(GameFile *file) {
    const Record *record = game_file_next(file);
    if (record == NULL || file->has_failed) return NULL;
    PentadError error;
    PentadGame *game = bridge_game(record, record->now.ply, &error);
    if (game == NULL) {
        report_error(file->input.name, 0, "%s", error.message);
        return NULL;
    }
    record = game_file_next(file);
    if (record != NULL)
        report_error(file->input.name, record->line, "a second game starts; give only one");
    if (record == NULL && !file->has_failed) return game;
    pentad_game_free(game);
    return NULL;
}

PentadGame *game_file_load(const char *path, const Choices *choices) {
    GameFile file;
    PentadGame *game = game_file_open(&file, path, choices) ? load_only_game(&file) : NULL;
    game_file_close(&file);
    return game;
}
