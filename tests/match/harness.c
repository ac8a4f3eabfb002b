#include "match/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char pentad[] = PENTAD_PROGRAM;

static char *read_file(const char *path) {
    FILE *file = fopen(path, "r");
    char *text = NULL;
    size_t capacity = 0;
    const bool has_text = file != NULL && getdelim(&text, &capacity, '\0', file) > 0;
    if (file != NULL && fclose(file) != 0) abort();
    if (has_text) return text;
    free(text);
    return strdup("");
}

const char *file_text(const char *path) {
    return test_keep(read_file(path), free);
}

void await_text(const char *path, const char *part, int count) {
    for (int found = 0; found < count; usleep(1000)) {
        char *text = read_file(path);
        found = occurrences(text, part);
        free(text);
    }
}

static bool varies_between_runs(const char *line) {
    static const char *const tags[] = {"[Date ", "[Time ", "[Player 1 Effort ", "[Player 2 Effort ",
                                       "[Match \""};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++)
        if (strncmp(line, tags[i], strlen(tags[i])) == 0) return true;
    return false;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

const char *games_in(const char *path) {
    const char *text = file_text(path);
    const size_t size = 2 * strlen(text) + 1;
    char **games = test_keep(calloc((size_t)occurrences(text, "[Game ") + 1, sizeof *games), free);
    size_t count = 0;
    char *end = test_keep(calloc(size, 1), free);
    for (const char *next = NULL; *text != '\0'; text = next) {
        next = strchrnul(text, '\n');
        next += *next == '\n';
        if (strncmp(text, "[Game ", strlen("[Game ")) == 0) games[count++] = ++end;
        if (!varies_between_runs(text)) end = mempcpy(end, text, (size_t)(next - text));
    }
    qsort(games, count, sizeof *games, compare_texts);
    char *joined = end = test_keep(calloc(size, 1), free);
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, games[i]);
    return joined;
}
