#include "commands/train/dataset.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "formats/text/clean.h"

#define TITLE "# Pentad self-play, version "
#define VERSION_MARK "1:"

static Status io_error(Error *error) {
    return error_set(error, STATUS_IO, "%s", strerror(errno));
}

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
    if (settings == NULL || strcmp(given, settings) == 0) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "it was begun with other settings: %.180s", given);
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
        if (!has_end && feof(file) && may_be_cut(line, reading)) break;
        const Status status = has_end ? read_line(dataset, line, reading, error)
                                      : error_set(error, STATUS_VALUE, "not a line of self-play");
        if (status != STATUS_OK) {
            error->line = number;
            return status;
        }
        reading->whole = ftello(file);
    }
    return ferror(file) ? io_error(error) : STATUS_OK;
}

static int compare_numbers(const void *a, const void *b) {
    const int64_t first = ((const TrainingGame *)a)->number;
    const int64_t second = ((const TrainingGame *)b)->number;
    return (first > second) - (first < second);
}

Status dataset_read(Dataset *dataset, const char *path, Error *error) {
    FILE *file = fopen(path, "re");
    if (file == NULL) return io_error(error);
    const size_t before = dataset_count(dataset);
    const Status status = read_lines(dataset, file, &(ReadState){0}, error);
    (void)fclose(file);
    if (status != STATUS_OK) return status;
    if (dataset_count(dataset) == before) return error_set(error, STATUS_VALUE, "it holds no game");
    qsort(dataset->memory.bytes + before * sizeof(TrainingGame), dataset_count(dataset) - before,
          sizeof(TrainingGame), compare_numbers);
    return STATUS_OK;
}

static Status prepare(FILE *file, const char *settings, Dataset *done, Error *error) {
    ReadState reading = {.settings = settings};
    rewind(file);
    if (read_lines(done, file, &reading, error) != STATUS_OK) return error->cause;
    if (ftruncate(fileno(file), reading.whole) != 0 || fseeko(file, 0, SEEK_END) != 0)
        return io_error(error);
    if (!reading.has_title) fprintf(file, TITLE VERSION_MARK " %s\n", settings);
    if (!reading.has_table) fputs(TRAINING_COLUMNS "\n", file);
    return fflush(file) == 0 ? STATUS_OK : io_error(error);
}

FILE *dataset_open(const char *path, const char *settings, bool resumes, Dataset *done,
                   Error *error) {
    FILE *file = fopen(path, resumes ? "a+e" : "w+xe");
    if (file == NULL && errno == EEXIST)
        error_format(error, STATUS_IO, "the file exists; --resume adds to it");
    else if (file == NULL)
        (void)io_error(error);
    if (file == NULL || prepare(file, settings, done, error) == STATUS_OK) return file;
    (void)fclose(file);
    return NULL;
}

Status dataset_append(FILE *file, const TrainingGame *game, Error *error) {
    char row[TRAINING_ROW_SIZE];
    training_game_format(game, row);
    flockfile(file);
    const bool written = fputs(row, file) >= 0 && fflush(file) == 0;
    funlockfile(file);
    return written ? STATUS_OK : io_error(error);
}
