/* workbench.h: what the commands that run searches on several threads set up first. */
#ifndef PENTAD_CLI_WORKBENCH_H
#define PENTAD_CLI_WORKBENCH_H

#include "cli/arguments.h"
#include "front/ticker.h"
#include "lab/team.h"
#include "search/search.h"

enum { MOST_SEARCHERS = 2 };

typedef struct {
    PentadEngine *engine; /* owns what `settings` points to */
    Settings settings;
    Rules rules;
    char description[512]; /* the rules and settings, which a resumed run must share */
    int32_t jobs;
    Searcher *searchers[MAX_TEAM][MOST_SEARCHERS];
    Ticker ticker;
} Workbench;

/* Reads --jobs, the rules and the settings. With no limit given, a move gets `usual_nodes`. Faults
 * are reported. Close it whatever the outcome. */
ExitStatus workbench_open(Workbench *bench, const Arguments *arguments, int64_t usual_nodes);
void workbench_close(Workbench *bench);

/* Reports a failure that concerns the file at `path`, which may be NULL. */
ExitStatus workbench_fail(Workbench *bench, const char *path, const Error *error);

#endif
