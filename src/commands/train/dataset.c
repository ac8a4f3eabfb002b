#include "commands/train/dataset.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "commands/train/description.h"
#include "eval/weights.h"
#include "formats/text/clean.h"

#define TITLE "# Pentad self-play, version "

/* What has been read of a file. */
typedef struct {
    const char *settings; /* that it must have, if it is being resumed; or NULL */
    off_t whole;          /* the length of the lines that have their ends */
    int32_t cut_line;     /* the last, if it has no end; or 0 */
    bool has_title, has_table, has_branches;
} ReadState;

void dataset_free(Dataset *dataset) {
    buffer_free(&dataset->entries);
    if (dataset->spool != NULL) (void)fclose(dataset->spool);
    dataset->spool = NULL;
}

static size_t spooled_size(const TrainingGame *game) {
    return offsetof(TrainingGame, branches) + (size_t)game->branch_count * sizeof(Branch);
}

static Status spool_failure(Error *error) {
    return error_set(error, STATUS_IO, "cannot keep the games in a temporary file: %s",
                     strerror(errno));
}

/* In TMPDIR, since /tmp may itself be in memory. */
static FILE *open_spool(void) {
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/pentad-XXXXXX",
                   folder != NULL && *folder != '\0' ? folder : "/tmp");
    const int fd = mkstemp(path);
    if (fd < 0) return NULL;
    (void)unlink(path);
    FILE *spool = fdopen(fd, "w");
    if (spool == NULL) (void)close(fd);
    return spool;
}

static Status spool_game(Dataset *dataset, const TrainingGame *game, DatasetEntry *entry,
                         Error *error) {
    if (dataset->spool == NULL) {
        dataset->rules = game->rules;
        if ((dataset->spool = open_spool()) == NULL) return spool_failure(error);
    }
    if (family_of(game->rules.id) != family_of(dataset->rules.id))
        return error_set(error, STATUS_VALUE, "games of %s and of %s cannot be fitted together",
                         rules_variant(dataset->rules)->name, rules_variant(game->rules)->name);
    entry->offset = (uint64_t)ftello(dataset->spool);
    return fwrite(game, spooled_size(game), 1, dataset->spool) == 1 ? STATUS_OK
                                                                    : spool_failure(error);
}

Status dataset_game(const Dataset *dataset, size_t index, TrainingGame *game, Error *error) {
    const int fd = fileno(dataset->spool);
    const uint64_t offset = dataset_entries(dataset)[index].offset;
    const size_t start = offsetof(TrainingGame, branches);
    if (file_read_at(fd, game, start, offset) != (ptrdiff_t)start) return spool_failure(error);
    const size_t rest = spooled_size(game) - start;
    return file_read_at(fd, game->branches, rest, offset + start) == (ptrdiff_t)rest
               ? STATUS_OK
               : spool_failure(error);
}

static Status read_title(const char *line, ReadState *reading, Error *error) {
    const char *title = strstr(line, TITLE);
    if (title == NULL) return error_set(error, STATUS_VALUE, "not a file of Pentad's self-play");
    const char *version = title + strlen(TITLE);
    if ((version[0] != '1' && version[0] != '2') || version[1] != ':')
        return error_set(error, STATUS_VALUE, "self-play of a version that this release lacks");
    reading->has_title = true;
    reading->has_branches = version[0] == '2';
    if (reading->settings == NULL) return STATUS_OK;
    return description_check(text_skip_spaces(version + 2), reading->settings, error);
}

static const char *columns(bool has_branches) {
    return has_branches ? TRAINING_COLUMNS BRANCHES_COLUMN : TRAINING_COLUMNS;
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

static Status read_line(Dataset *dataset, char *line, ReadState *reading, Error *error) {
    line = clean(line);
    if (*line == '\0') return STATUS_OK;
    if (!reading->has_title) return read_title(line, reading, error);
    if (*line == '#') return STATUS_OK;
    reading->has_table = true;
    if (text_same_name(line, columns(reading->has_branches))) return STATUS_OK;
    TrainingGame game = {0};
    if (training_game_parse(line, reading->has_branches, &game, error) != STATUS_OK)
        return error->cause;
    DatasetEntry entry = {.number = game.number};
    if (reading->settings == NULL && spool_game(dataset, &game, &entry, error) != STATUS_OK)
        return error->cause;
    return buffer_add(&dataset->entries, &entry, sizeof entry, error);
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
    const int64_t first = ((const DatasetEntry *)a)->number;
    const int64_t second = ((const DatasetEntry *)b)->number;
    return (first > second) - (first < second);
}

void dataset_sort(Dataset *dataset, size_t first) {
    if (first < dataset_count(dataset))
        qsort(&dataset_entries(dataset)[first], dataset_count(dataset) - first,
              sizeof(DatasetEntry), compare_numbers);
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
    if (dataset_count(dataset) == before)
        return dataset->allows_no_games ? STATUS_OK
                                        : error_set(error, STATUS_VALUE, "it holds no game");
    dataset_sort(dataset, before);
    return fflush(dataset->spool) == 0 ? STATUS_OK : spool_failure(error);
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

static Status prepare(DatasetWriter *writer, const char *settings, bool resumes, Dataset *done,
                      Error *error) {
    AppendFile *file = &writer->file;
    ReadState reading = {.settings = settings};
    if (resumes && (read_descriptor(done, file->fd, &reading, error) != STATUS_OK ||
                    append_file_cut(file, reading.whole, error) != STATUS_OK))
        return error->cause;
    if (reading.has_title) writer->has_branches = reading.has_branches;
    if (!reading.has_title &&
        (add_text(file, writer->has_branches ? TITLE "2: " : TITLE "1: ", error) != STATUS_OK ||
         add_text(file, settings, error) != STATUS_OK || add_text(file, "\n", error) != STATUS_OK))
        return error->cause;
    if (reading.has_table) return STATUS_OK;
    if (add_text(file, columns(writer->has_branches), error) != STATUS_OK) return error->cause;
    return add_text(file, "\n", error);
}

Status dataset_open(DatasetWriter *writer, const char *path, const char *settings, bool resumes,
                    Dataset *done, Error *error) {
    const Status status =
        append_file_open(&writer->file, path, resumes ? APPEND_RESUME : APPEND_NEW, "run", error);
    if (status == STATUS_OCCUPIED)
        return error_set(error, STATUS_IO, "the file exists; --resume adds to it");
    if (status != STATUS_OK || prepare(writer, settings, resumes, done, error) == STATUS_OK)
        return status;
    (void)append_file_close(&writer->file, &(Error){0});
    return error->cause;
}

Status dataset_append(DatasetWriter *writer, const TrainingGame *game, Error *error) {
    char row[TRAINING_ROW_SIZE];
    training_game_format(game, writer->has_branches, row);
    return add_text(&writer->file, row, error);
}
