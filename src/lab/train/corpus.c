#include "lab/train/corpus.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TITLE "# Pentad self-play, version "
#define VERSION_MARK "1: "

static Status io_error(Error *error) {
    return error_set(error, STATUS_IO, "%s", strerror(errno));
}

void corpus_free(Corpus *corpus) {
    buffer_free(&corpus->memory);
}

static Status check_title(const char *line, const char *settings, Error *error) {
    const char *title = strstr(line, TITLE); /* perhaps after a byte-order mark */
    if (title == NULL) return error_set(error, STATUS_VALUE, "not a file of Pentad's self-play");
    const char *version = title + strlen(TITLE);
    if (strncmp(version, VERSION_MARK, strlen(VERSION_MARK)) != 0)
        return error_set(error, STATUS_VALUE, "self-play of a version that this release lacks");
    const char *given = version + strlen(VERSION_MARK);
    if (settings == NULL || strcmp(given, settings) == 0) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "it was begun with other settings: %.180s", given);
}

static Status read_line(Corpus *corpus, char *line, int32_t number, const char *settings,
                        Error *error) {
    line[strcspn(line, "\r\n")] = '\0';
    if (number == 1) return check_title(line, settings, error);
    if (*line == '\0' || *line == '#' || strcmp(line, LESSON_COLUMNS) == 0) return STATUS_OK;
    Lesson lesson = {0};
    if (lesson_parse(line, &lesson, error) != STATUS_OK) return error->cause;
    return buffer_add(&corpus->memory, &lesson, sizeof lesson, error);
}

/* Stores in `whole` the length of the lines that have their ends. */
static Status read_lines(Corpus *corpus, FILE *file, const char *settings, off_t *whole,
                         Error *error) {
    char line[2 * LESSON_ROW_SIZE];
    *whole = 0;
    for (int32_t number = 1; fgets(line, sizeof line, file) != NULL; number++) {
        const bool has_end = strchr(line, '\n') != NULL;
        if (!has_end && feof(file) && number > 1) break;
        const Status status = has_end ? read_line(corpus, line, number, settings, error)
                                      : error_set(error, STATUS_VALUE, "not a line of self-play");
        if (status != STATUS_OK) {
            error->line = number;
            return status;
        }
        *whole = ftello(file);
    }
    return ferror(file) ? io_error(error) : STATUS_OK;
}

static int compare_numbers(const void *a, const void *b) {
    const int64_t first = ((const Lesson *)a)->number;
    const int64_t second = ((const Lesson *)b)->number;
    return (first > second) - (first < second);
}

Status corpus_read(Corpus *corpus, const char *path, Error *error) {
    FILE *file = fopen(path, "re");
    if (file == NULL) return io_error(error);
    const size_t before = corpus_count(corpus);
    off_t whole = 0;
    const Status status = read_lines(corpus, file, NULL, &whole, error);
    (void)fclose(file);
    if (status != STATUS_OK) return status;
    if (corpus_count(corpus) == before) return error_set(error, STATUS_VALUE, "it holds no game");
    qsort(corpus->memory.bytes + before * sizeof(Lesson), corpus_count(corpus) - before,
          sizeof(Lesson), compare_numbers);
    return STATUS_OK;
}

static Status prepare(FILE *file, const char *settings, Corpus *done, Error *error) {
    off_t whole = 0;
    rewind(file);
    if (read_lines(done, file, settings, &whole, error) != STATUS_OK) return error->cause;
    if (ftruncate(fileno(file), whole) != 0 || fseeko(file, 0, SEEK_END) != 0)
        return io_error(error);
    if (whole == 0) fprintf(file, TITLE VERSION_MARK "%s\n" LESSON_COLUMNS "\n", settings);
    return fflush(file) == 0 ? STATUS_OK : io_error(error);
}

FILE *corpus_open(const char *path, const char *settings, bool resumes, Corpus *done,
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

Status corpus_append(FILE *file, const Lesson *lesson, Error *error) {
    char row[LESSON_ROW_SIZE];
    lesson_format(lesson, row);
    flockfile(file);
    const bool written = fputs(row, file) >= 0 && fflush(file) == 0;
    funlockfile(file);
    return written ? STATUS_OK : io_error(error);
}
