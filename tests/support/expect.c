#include "support/expect.h"

#include <stdlib.h>

#include "support/suite.h"

static void release_program(void *program) {
    program_free(program);
    free(program);
}

const Program *run_expecting(const char *const *argv, const char *input, int status,
                             const char *text) {
    Program *run = test_keep(malloc(sizeof *run), release_program);
    *run = program_run(argv, input);
    ck_assert_msg(run->status == status, "status %d: %.1500s", run->status, run->err.text);
    if (text == NULL) return run;
    assert_has(status == 0 ? run->out.text : run->err.text, text);
    ck_assert_msg(status == 0 || run->out.length == 0, "on stdout: %.1500s", run->out.text);
    return run;
}

static void release_json(void *json) {
    json_decref(json);
}

json_t *json_of(const Program *program) {
    json_t *json = json_loads(program->out.text, 0, NULL);
    ck_assert_msg(json != NULL && occurrences(program->out.text, "\n") == 1,
                  "not one line of JSON: %.1500s", program->out.text);
    return test_keep(json, release_json);
}

json_t *run_for_json(const char *const *argv, const char *input) {
    return json_of(run_expecting(argv, input, 0, NULL));
}

json_t *value_at(const json_t *root, const char *path) {
    json_t *value = NULL;
    for (const char *step = path; *step != '\0'; step += *step == '/') {
        const size_t length = strcspn(step, "/");
        root = value = json_is_array(root) ? json_array_get(root, strtoul(step, NULL, 10))
                                           : json_object_getn(root, step, length);
        step += length;
    }
    ck_assert_msg(value != NULL, "the JSON has no %s", path);
    return value;
}

double number_at(const json_t *root, const char *path) {
    ck_assert_msg(json_is_number(value_at(root, path)), "%s is no number", path);
    return json_number_value(value_at(root, path));
}

int count_at(const json_t *root, const char *path) {
    return (int)number_at(root, path);
}

int length_at(const json_t *root, const char *path) {
    const json_t *list = value_at(root, path);
    ck_assert_msg(json_is_array(list), "%s is no list", path);
    return (int)json_array_size(list);
}

const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "(none)";
}

int occurrences(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part))
        count++;
    return count;
}
