/* json_run.h: running `pentad` for one JSON object, or for one error. */
#ifndef PENTAD_TESTS_JSON_RUN_H
#define PENTAD_TESTS_JSON_RUN_H

#include <check.h>
#include <jansson.h>
#include <string.h>

#include "support/program.h"

/* The object is valid until the next call. */
static inline json_t *run_for_json(const char *const *argv, const char *input) {
    static json_t *object;
    Program run = program_run(argv, input);
    ck_assert_msg(run.status == 0, "%s", run.err.text);
    json_decref(object);
    object = json_loads(run.out.text, 0, NULL);
    ck_assert_msg(object != NULL, "%s", run.out.text);
    program_free(&run);
    return object;
}

/* `text` must be in stdout if the status is 0, and otherwise in stderr with nothing on stdout. */
static inline void run_expecting(const char *const *argv, const char *input, int status,
                                 const char *text) {
    Program run = program_run(argv, input);
    ck_assert_msg(
        run.status == status && strstr(status == 0 ? run.out.text : run.err.text, text) != NULL &&
            (status == 0 || run.out.length == 0),
        "status %d, without '%s': %.300s%.300s", run.status, text, run.out.text, run.err.text);
    program_free(&run);
}

static inline const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "(none)";
}

static inline double number_at(const json_t *object, const char *key) {
    ck_assert_msg(json_is_number(json_object_get(object, key)), "%s", key);
    return json_number_value(json_object_get(object, key));
}

#endif
