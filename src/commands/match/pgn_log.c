#include "commands/match/pgn_log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Where the line of that number starts, or -1. */
static off_t find_line(int fd, int32_t line) {
    char bytes[1 << 14];
    off_t offset = 0;
    while (line > 1) {
        const ssize_t count = pread(fd, bytes, sizeof bytes, offset);
        if (count <= 0) return -1;
        for (ssize_t i = 0; i < count && line > 1; i++, offset++)
            line -= bytes[i] == '\n';
    }
    return offset;
}

/* Whether the text, as far as it goes, is `start`. */
static bool begins_as(const char *text, const char *start) {
    return strncmp(text, start, strnlen(text, strlen(start))) == 0;
}

/* Whether the rest of the file begins like one of Pentad's games, and so is ours to cut off. */
static bool is_our_game(int fd, off_t offset) {
    char text[128] = "";
    if (offset < 0 || pread(fd, text, sizeof text - 1, offset) <= 0) return false;
    const char *second_line = text + strcspn(text, "\n");
    return *text == '[' && begins_as(text, "[Game \"") &&
           begins_as(second_line, "\n[" PGN_FORMAT_TAG);
}

static Status cut_torn_game(const AppendFile *file, int32_t line, Error *error) {
    const off_t offset = find_line(file->fd, line);
    if (is_our_game(file->fd, offset)) return append_file_cut(file, offset, error);
    error_format(error, STATUS_VALUE, "this unfinished game is not as `pentad match` left it");
    error->line = line;
    return STATUS_VALUE;
}

/* A kill may also fall between a game's result and the blank line after it. */
static Status end_with_blank_line(int fd, Error *error) {
    const off_t size = lseek(fd, 0, SEEK_END);
    char last[2];
    if (size == 0) return STATUS_OK;
    if (size < 0 || pread(fd, last, 2, size - 2) < 0) return error_from_errno(error);
    const size_t missing = last[1] != '\n' ? 2 : last[0] != '\n';
    return write_all(fd, "\n\n", missing) ? STATUS_OK : error_from_errno(error);
}

static bool is_utf16(int fd) {
    uint8_t first[2];
    return pread(fd, first, 2, 0) == 2 && (first[0] == 0 || first[1] == 0 || first[0] >= 0xFE);
}

static Status visit_all(GameResultReader *reader, PgnLogVisitor visit, void *context,
                        Error *error) {
    for (;;) {
        const GameResult *game_result = NULL;
        if (game_result_read(reader, &game_result, error) != STATUS_OK) return error->cause;
        if (game_result == NULL) return STATUS_OK;
        if (visit(game_result, context, error) == STATUS_OK) continue;
        error->line = game_result_reader_line(reader);
        return error->cause;
    }
}

static Status resume(const AppendFile *file, PgnLogVisitor visit, void *context, Error *error) {
    const int fd = file->fd;
    if (is_utf16(fd)) return error_set(error, STATUS_VALUE, "it is not UTF-8 text");
    GameResultReader *reader = game_result_reader_new(fd);
    if (reader == NULL) return error_no_memory(error);
    Status status = visit_all(reader, visit, context, error);
    if (status == STATUS_OK && game_result_reader_is_torn(reader))
        status = cut_torn_game(file, game_result_reader_line(reader), error);
    game_result_reader_free(reader);
    return status == STATUS_OK ? end_with_blank_line(fd, error) : status;
}

Status pgn_log_open(PgnLog *pgn_log, const char *path, AppendMode mode, PgnLogVisitor visit,
                    void *context, Error *error) {
    const bool is_stdout = strcmp(path, "-") == 0;
    pgn_log->name = is_stdout ? "stdout" : path;
    const Status status =
        append_file_open(&pgn_log->file, is_stdout ? NULL : path, mode, "match", error);
    if (status == STATUS_OCCUPIED)
        return error_set(error, STATUS_IO, "it exists: give --resume to go on, or --overwrite");
    if (status != STATUS_OK || mode != APPEND_RESUME) return status;
    if (resume(&pgn_log->file, visit, context, error) == STATUS_OK) return STATUS_OK;
    (void)append_file_close(&pgn_log->file, &(Error){0});
    return error->cause;
}

static Status fail_to_write(const PgnLog *pgn_log, Error *error) {
    return error_set(error, STATUS_IO, "%.180s: %s", pgn_log->name, error->message);
}

Status pgn_log_append(PgnLog *pgn_log, const GameResult *game_result, Error *error) {
    Sink out = {0};
    game_result_write(game_result, &out);
    Status status = sink_finish(&out, error);
    if (status == STATUS_OK &&
        append_file_add(&pgn_log->file, out.text.bytes, out.text.used, error) != STATUS_OK)
        status = fail_to_write(pgn_log, error);
    buffer_free(&out.text);
    return status;
}

Status pgn_log_close(PgnLog *pgn_log, Error *error) {
    return append_file_close(&pgn_log->file, error) == STATUS_OK ? STATUS_OK
                                                                 : fail_to_write(pgn_log, error);
}
