#include "match/harness.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char pentad[] = PENTAD_PROGRAM;

static char folder[64];
static struct {
    void *thing;
    void (*release)(void *);
} kept[1 << 14];
static size_t kept_count;

static void *keep(void *thing, void (*release)(void *)) {
    if (thing == NULL || kept_count == sizeof kept / sizeof *kept) abort();
    kept[kept_count].thing = thing;
    kept[kept_count++].release = release;
    return thing;
}

static void enter_folder(void) {
    snprintf(folder, sizeof folder, "/tmp/pentad-match-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void leave_folder(void) {
    for (; kept_count > 0; kept_count--)
        kept[kept_count - 1].release(kept[kept_count - 1].thing);
    ck_assert_int_eq(chdir("/"), 0);
    ck_assert_int_eq(nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

TCase *harness_case(Suite *suite, const char *name) {
    TCase *tests = suite_case(suite, name);
    tcase_add_checked_fixture(tests, enter_folder, leave_folder);
    return tests;
}

static void release_program(void *program) {
    program_free(program);
    free(program);
}

const Program *run_expecting(int status, const char *const *argv) {
    Program *program = keep(malloc(sizeof *program), release_program);
    *program = program_run(argv, "");
    ck_assert_msg(program->status == status, "status %d: %.1500s", program->status,
                  program->err.text);
    return program;
}

static void release_json(void *json) {
    json_decref(json);
}

json_t *results_of(const Program *program) {
    json_t *results = json_loads(program->out.text, 0, NULL);
    ck_assert_msg(results != NULL && occurrences(program->out.text, "\n") == 1,
                  "not one line of JSON: %.1500s", program->out.text);
    return keep(results, release_json);
}

json_t *value_at(json_t *root, const char *path) {
    for (const char *step = path; *step != '\0'; step += *step == '/') {
        const size_t length = strcspn(step, "/");
        root = json_is_array(root) ? json_array_get(root, strtoul(step, NULL, 10))
                                   : json_object_getn(root, step, length);
        step += length;
    }
    ck_assert_msg(root != NULL, "the results have no %s", path);
    return root;
}

double number_at(json_t *root, const char *path) {
    ck_assert_msg(json_is_number(value_at(root, path)), "%s is no number", path);
    return json_number_value(value_at(root, path));
}

int count_at(json_t *root, const char *path) {
    return (int)number_at(root, path);
}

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
    return keep(read_file(path), free);
}

void file_write(const char *path, const char *text, size_t length) {
    FILE *file = fopen(path, "w");
    ck_assert(file != NULL && fwrite(text, 1, length, file) == length && fclose(file) == 0);
}

int occurrences(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part))
        count++;
    return count;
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
    char **games = keep(calloc((size_t)occurrences(text, "[Game ") + 1, sizeof *games), free);
    size_t count = 0;
    char *end = keep(calloc(size, 1), free);
    for (const char *next = NULL; *text != '\0'; text = next) {
        next = strchrnul(text, '\n');
        next += *next == '\n';
        if (strncmp(text, "[Game ", strlen("[Game ")) == 0) games[count++] = ++end;
        if (!varies_between_runs(text)) end = mempcpy(end, text, (size_t)(next - text));
    }
    qsort(games, count, sizeof *games, compare_texts);
    char *joined = end = keep(calloc(size, 1), free);
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, games[i]);
    return joined;
}
