/* expect.h: running a program for a certain outcome, and looking into what it printed. What these
 * return lasts until the test ends. */
#ifndef PENTAD_TESTS_EXPECT_H
#define PENTAD_TESTS_EXPECT_H

#include <check.h>
#include <jansson.h>
#include <string.h>

#include "support/program.h"

/* Fails the test unless the run ends with `status`. Unless `text` is NULL, it must be in stdout if
 * the status is 0, and otherwise in stderr with nothing on stdout. */
const Program *run_expecting(const char *const *argv, const char *input, int status,
                             const char *text);

/* The stdout of a run, which must be one line of JSON. */
json_t *json_of(const Program *program);

/* The same of a new run, which must succeed. */
json_t *run_for_json(const char *const *argv, const char *input);

/* The value at a path such as "players/0/wins"; a missing one fails the test. */
json_t *value_at(const json_t *root, const char *path);
double number_at(const json_t *root, const char *path);
int count_at(const json_t *root, const char *path);

/* Of a list. */
int length_at(const json_t *root, const char *path);

/* "(none)" if the member is missing or is no text. */
const char *text_at(const json_t *object, const char *key);

int occurrences(const char *text, const char *part);

#define assert_has(text, part) ck_assert_msg(strstr(text, part), "no '%s' in: %.1500s", part, text)
#define assert_lacks(text, part) ck_assert_msg(!strstr(text, part), "'%s' in: %.1500s", part, text)

#endif
