#include "commands/train/dataset.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "commands/train/description.h"
#include "formats/text/clean.h"

#define TITLE "# Pentad self-play, version "
#define VERSION_MARK "1:"

void dataset_free(Dataset *dataset) {
    buffer_free(&dataset->memory);
}

static Status check_title(const char *line, const char *settings, Error *error) {
    const char *title = strstr(line, TITLE);
    if (title == NULL) return error_set(error, STATUS_VALUE, "not a file of Pentad's self-play");
    const char *version = title + strlen(TITLE);
    if (strncmp(version, VERSION_MARK, strlen(VERSION_MARK)) != 0)
        return error_set(error, STATUS_VALUE, "self-play of a version that this release lacks");
    const char *given = text_skip_spaces(version + strlen(VERSION_MARK));
    return settings == NULL ? STATUS_OK : description_check(given, settings, error);
}

/* No cell of self-play holds a quote, so any is a spreadsheet's, and so are empty last cells. */
static char *clean(char *line) {
    char *out = line;
    clean_simplify(line);
    for (const char *in = line; *in != '\0' && *in != '\r' && *in != '\n'; in++)
        if (*in != '"') *out++ = *in;
    *out = '\0';
    return text_trim(line);
}

/* What has been read of a file. */
typedef struct {
    const char *settings; /* that it must have; or NULL */
    off_t whole;          /* the length of the lines that have their ends */
    int32_t cut_line;     /* the last, if it has no end; or 0 */
    bool has_title, has_table;
} ReadState;

static Status read_line(Dataset *dataset, char *line, ReadState *reading, Error *error) {
    line = clean(line);
    if (*line == '\0') return STATUS_OK;
    if (!reading->has_title) {
        reading->has_title = true;
        return check_title(line, reading->settings, error);
    }
    if (*line == '#') return STATUS_OK;
    reading->has_table = true;
    if (text_same_name(line, TRAINING_COLUMNS)) return STATUS_OK;
    TrainingGame game = {0};
    if (training_game_parse(line, &game, error) != STATUS_OK) return error->cause;
    return buffer_add(&dataset->memory, &game, sizeof game, error);
}

/* Whether a line without its end may be one of ours that a kill cut short. */
static bool may_be_cut(const char *line, const ReadState *reading) {
    const size_t length = strnlen(line, strlen(TITLE));
    const char *line_end = strchr(line, '\r');
    if (line_end != NULL && line_end[1] != '\0') return false; /* many lines, ended by CR alone */
    return reading->has_title || (length > 0 && strncmp(line, TITLE, length) == 0);
}

static Status read_lines(Dataset *dataset, FILE *file, ReadState *reading, Error *error) {
    char line[2 * TRAINING_ROW_SIZE];
    for (int32_t number = 1; fgets(line, sizeof line, file) != NULL; number++) {
        const bool has_end = strchr(line, '\n') != NULL;
        if (!has_end && feof(file) && may_be_cut(line, reading)) {
            reading->cut_line = *clean(line) != '\0' ? number : 0;
            break;
        }
        const Status status = has_end ? read_line(dataset, line, reading, error)
                                      : error_set(error, STATUS_VALUE, "not a line of self-play");
        if (status != STATUS_OK) {
            error->line = number;
            return status;
        }
        reading->whole = ftello(file);
    }
    return ferror(file) ? error_from_errno(error) : STATUS_OK;
}

static int compare_numbers(const void *a, const void *b) {
    const int64_t first = ((const TrainingGame *)a)->number;
    const int64_t second = ((const TrainingGame *)b)->number;
    return (first > second) - (first < second);
}

Status dataset_read(Dataset *dataset, const char *path, Error *error) {
    FILE *file = fopen(path, "re");
    if (file == NULL) return error_from_errno(error);
    const size_t before = dataset_count(dataset);
    ReadState reading = {0};
    const Status status = read_lines(dataset, file, &reading, error);
    dataset->cut_line = reading.cut_line;
    (void)fclose(file);
    if (status != STATUS_OK) return status;
    if (dataset_count(dataset) == before) return error_set(error, STATUS_VALUE, "it holds no game");
    qsort(dataset->memory.bytes + before * sizeof(TrainingGame), dataset_count(dataset) - before,
          sizeof(TrainingGame), compare_numbers);
    return STATUS_OK;
}

static Status read_descriptor(Dataset *dataset, int fd, ReadState *reading, Error *error) {
    const int copy = dup(fd);
    FILE *file = copy >= 0 ? fdopen(copy, "r") : NULL;
    const Status status =
        file != NULL ? read_lines(dataset, file, reading, error) : error_from_errno(error);
    if (file != NULL)
        (void)fclose(file);
    else if (copy >= 0)
        (void)close(copy);
    return status;
}

static Status add_text(AppendFile *file, const char *text, Error *error) {
    return append_file_add(file, text, strlen(text), error);
}

static Status prepare(AppendFile *file, const char *settings, bool resumes, Dataset *done,
                      Error *error) {
    ReadState reading = {.settings = settings};
    if (resumes && (read_descriptor(done, file->fd, &reading, error) != STATUS_OK ||
                    append_file_cut(file, reading.whole, error) != STATUS_OK))
        return error->cause;
    if (!reading.has_title &&
        (add_text(file, TITLE VERSION_MARK " ", error) != STATUS_OK ||
         add_text(file, settings, error) != STATUS_OK || add_text(file, "\n", error) != STATUS_OK))
        return error->cause;
    return reading.has_table ? STATUS_OK : add_text(file, TRAINING_COLUMNS "\n", error);
}

Status dataset_open(AppendFile *file, const char *path, const char *settings, bool resumes,
                    Dataset *done, Error *error) {
    const Status status =
        append_file_open(file, path, resumes ? APPEND_RESUME : APPEND_NEW, "run", error);
    if (status == STATUS_OCCUPIED)
        return error_set(error, STATUS_IO, "the file exists; --resume adds to it");
    if (status != STATUS_OK || prepare(file, settings, resumes, done, error) == STATUS_OK)
        return status;
    (void)append_file_close(file, &(Error){0});
    return error->cause;
}

Status dataset_append(AppendFile *file, const TrainingGame *game, Error *error) {
    char row[TRAINING_ROW_SIZE];
    training_game_format(game, row);
    return add_text(file, row, error);
}
