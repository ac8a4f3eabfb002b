/* report.h: what `pentad solve` prints. */
#ifndef PENTAD_COMMANDS_SOLVE_REPORT_H
#define PENTAD_COMMANDS_SOLVE_REPORT_H

#include "solve/solver.h"

typedef struct {
    char text[128];
} ProgressText;

/* What the search has mostly worked on, to follow "trying". */
ProgressText solve_progress_text(Rules rules, SolveStats stats);

void solve_print_text(const SolveResult *result, bool shows_least);
bool solve_print_json(const SolveResult *result);

#endif
