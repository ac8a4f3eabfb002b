/* setup.h: what the commands that run searches on several threads set up first. */
#ifndef PENTAD_COMMANDS_TRAIN_SETUP_H
#define PENTAD_COMMANDS_TRAIN_SETUP_H

#include "base/parallel.h"
#include "cli/arguments.h"
#include "cli/progress.h"
#include "search/search.h"

enum { MOST_SEARCHERS = 2 };

typedef struct {
    PentadEngine *engine; /* owns what `settings` points to */
    Settings settings;
    Rules rules;
    char description[512]; /* the rules and settings, which a resumed run must share */
    int32_t jobs;
    Searcher *searchers[MAX_PARALLEL_THREADS][MOST_SEARCHERS];
    Progress progress;
} TrainSetup;

/* Reads --jobs, the rules and the settings. With no limit given, a move gets `usual_nodes`. Faults
 * are reported. Close it whatever the outcome. */
ExitStatus train_setup_open(TrainSetup *setup, const Arguments *arguments, int64_t usual_nodes,
                            int64_t usual_jobs);
void train_setup_close(TrainSetup *setup);

/* Makes the settings, and their description, those of other weights and another seed. */
void train_setup_vary(TrainSetup *setup, const Model *model, int64_t seed);

/* Reports a failure that concerns the file at `path`, which may be NULL. */
ExitStatus train_setup_fail(TrainSetup *setup, const char *path, const Error *error);

#endif
