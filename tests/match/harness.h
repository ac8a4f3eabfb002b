/* harness.h: running `pentad match` in a folder of its own, and looking at what it leaves. */
#ifndef PENTAD_TESTS_MATCH_HARNESS_H
#define PENTAD_TESTS_MATCH_HARNESS_H

#include <jansson.h>
#include <stdbool.h>

#include "support/program.h"
#include "support/suite.h"

extern const char pentad[];

#define MATCH_LINE(...) COMMAND_LINE(pentad, "match", __VA_ARGS__)

/* Three players, one of them with luck and two with search tables, on two boards. */
#define TRIO "name=a,nodes=40", "name=b,depth=1", "random", "--boardsize", "7,9"
#define DUO "name=a,nodes=40", "random", "--boardsize", "9"

/* A case whose tests each run in a new, empty working directory. What the functions below return
 * lasts until the test ends. */
TCase *harness_case(Suite *suite, const char *name);

/* Runs a command, and fails the test unless it ends with `status`. */
const Program *run_expecting(int status, const char *const *argv);

/* Runs a match that must succeed, and parses its results. */
#define MATCH(...) results_of(run_expecting(0, MATCH_LINE("--json", __VA_ARGS__)))
json_t *results_of(const Program *program);

/* The value at a path such as "players/0/wins"; a missing one fails the test. */
json_t *value_at(json_t *root, const char *path);
double number_at(json_t *root, const char *path);
int count_at(json_t *root, const char *path);

const char *file_text(const char *path); /* empty if there is no such file */
void file_write(const char *path, const char *text, size_t length);
int occurrences(const char *text, const char *part);

/* Waits until the file holds `part` at least `count` times. */
void await_text(const char *path, const char *part, int count);

/* The games of a PGN file in a fixed order, without the tags that tell times or shards. */
const char *games_in(const char *path);

#define assert_has(text, part) ck_assert_msg(strstr(text, part), "no '%s' in: %.1500s", part, text)

#endif
