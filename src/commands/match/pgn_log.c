#include "commands/match/pgn_log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/append_file.h"

static Status fail(Error *error) {
    return error_set(error, STATUS_IO, "%s", strerror(errno));
}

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

static Status cut_torn_game(int fd, int32_t line, Error *error) {
    const off_t offset = find_line(fd, line);
    if (is_our_game(fd, offset)) return ftruncate(fd, offset) == 0 ? STATUS_OK : fail(error);
    error_format(error, STATUS_VALUE, "this unfinished game is not as `pentad match` left it");
    error->line = line;
    return STATUS_VALUE;
}

/* A kill may also fall between a game's result and the blank line after it. */
static Status end_with_blank_line(int fd, Error *error) {
    const off_t size = lseek(fd, 0, SEEK_END);
    char last[2];
    if (size == 0) return STATUS_OK;
    if (size < 0 || pread(fd, last, 2, size - 2) < 0) return fail(error);
    const size_t missing = last[1] != '\n' ? 2 : last[0] != '\n';
    return write_all(fd, "\n\n", missing) ? STATUS_OK : fail(error);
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

static Status resume(int fd, PgnLogVisitor visit, void *context, Error *error) {
    if (is_utf16(fd)) return error_set(error, STATUS_VALUE, "it is not UTF-8 text");
    GameResultReader *reader = game_result_reader_new(fd);
    if (reader == NULL) return error_no_memory(error);
    Status status = visit_all(reader, visit, context, error);
    if (status == STATUS_OK && game_result_reader_is_torn(reader))
        status = cut_torn_game(fd, game_result_reader_line(reader), error);
    game_result_reader_free(reader);
    return status == STATUS_OK ? end_with_blank_line(fd, error) : status;
}

/* A match that was just killed needs a moment to let go. A file system without locks is no reason
 * to refuse. */
static bool lock(int fd) {
    enum { TRIES = 25, PAUSE_US = 20000 };
    for (int32_t i = 0; i < TRIES; i++, usleep(PAUSE_US))
        if (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
    return false;
}

static Status prepare(int fd, PgnLogMode mode, PgnLogVisitor visit, void *context, Error *error) {
    struct stat status;
    if (fstat(fd, &status) != 0) return fail(error);
    if (!S_ISREG(status.st_mode))
        return mode != PGN_LOG_RESUME
                   ? STATUS_OK
                   : error_set(error, STATUS_IO, "only an ordinary file can be resumed");
    if (!lock(fd)) return error_set(error, STATUS_IO, "another match is writing to it");
    if (mode == PGN_LOG_RESUME) return resume(fd, visit, context, error);
    if (mode == PGN_LOG_OVERWRITE) return ftruncate(fd, 0) == 0 ? STATUS_OK : fail(error);
    if (status.st_size == 0) return STATUS_OK;
    return error_set(error, STATUS_IO, "it exists: give --resume to go on, or --overwrite");
}

Status pgn_log_open(PgnLog *pgn_log, const char *path, PgnLogMode mode, PgnLogVisitor visit,
                    void *context, Error *error) {
    const bool is_stdout = strcmp(path, "-") == 0;
    const int access = mode == PGN_LOG_RESUME ? O_RDWR : O_WRONLY;
    const int fd = is_stdout ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                             : open(path, access | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (fd < 0) return fail(error);
    if (!is_stdout && prepare(fd, mode, visit, context, error) != STATUS_OK) {
        (void)close(fd);
        return error->cause;
    }
    *pgn_log = (PgnLog){is_stdout ? "stdout" : path, fd};
    return STATUS_OK;
}

static Status fail_to_write(const PgnLog *pgn_log, Error *error) {
    return error_set(error, STATUS_IO, "%.180s: %s", pgn_log->name, strerror(errno));
}

Status pgn_log_append(const PgnLog *pgn_log, const GameResult *game_result, Error *error) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (out == NULL) return error_no_memory(error);
    game_result_write(game_result, out);
    const bool is_whole = !ferror(out);
    Status status = STATUS_OK;
    if (fclose(out) != 0 || !is_whole || text == NULL)
        status = error_no_memory(error);
    else if (!write_all(pgn_log->fd, text, length))
        status = fail_to_write(pgn_log, error);
    free(text);
    return status;
}

Status pgn_log_close(PgnLog *pgn_log, Error *error) {
    return close(pgn_log->fd) == 0 ? STATUS_OK : fail_to_write(pgn_log, error);
}
