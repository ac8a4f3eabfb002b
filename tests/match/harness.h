/* harness.h: running `pentad match` and looking at what it leaves. What the functions return lasts
 * until the test ends. */
#ifndef PENTAD_TESTS_MATCH_HARNESS_H
#define PENTAD_TESTS_MATCH_HARNESS_H

#include <stdbool.h>

#include "support/expect.h"
#include "support/scratch.h"

extern const char pentad[];

#define MATCH_LINE(...) COMMAND_LINE(pentad, "match", __VA_ARGS__)

/* Three players, one of them with luck and two with search tables, on two boards. */
#define TRIO "name=a,nodes=40", "name=b,depth=1", "random", "--boardsize", "7,9"
#define DUO "name=a,nodes=40", "random", "--boardsize", "9"

/* Runs a match that must succeed, and parses its results. */
#define MATCH(...) run_for_json(MATCH_LINE("--json", __VA_ARGS__), "")

const char *file_text(const char *path); /* empty if there is no such file */

/* Waits until the file holds `part` at least `count` times. */
void await_text(const char *path, const char *part, int count);

/* The games of a PGN file in a fixed order, without the tags that tell times or shards. */
const char *games_in(const char *path);

#endif
