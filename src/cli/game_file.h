/* game_file.h: the games of a named file, zip or folder, with every fault reported on stderr. */
#ifndef PENTAD_CLI_GAME_FILE_H
#define PENTAD_CLI_GAME_FILE_H

#include <limits.h>

#include "cli/folder.h"
#include "cli/input.h"
#include "cli/zip.h"
#include "formats/reader.h"

/* It points into itself, so it stays where it was opened. */
typedef struct {
    Input input;   /* that the last game came from; each file has a fresh one */
    int32_t count; /* games met so far, bad ones too */
    bool has_failed;
    bool is_batch; /* a folder or a zip, whose files have names of their own */

    const char *path;
    const EngineOptions *engine_options;
    Reader *reader;
    Folder folder;
    Zip *zip;
    LineReader packed;
    char name[PATH_MAX]; /* of the input: "games.zip/game/7" within a zip */
    size_t zip_name_length;
} GameFile;

/* A path of "-" is standard input. Close the file whatever the outcome. */
bool game_file_open(GameFile *file, const char *path, const EngineOptions *engine_options);
void game_file_close(GameFile *file);

/* The next good game, valid until the next call; NULL at the end. */
const Record *game_file_next(GameFile *file);

/* Whether a file would be read if it were met in a folder. It reports nothing. */
bool game_file_shows_games(const char *path, const EngineOptions *engine_options);

/* Reads a file that must hold exactly one game. */
bool game_file_load(const char *path, const EngineOptions *engine_options, PentadGame *game);

#endif
