/* report.h: what `pentad solve` prints. */
#ifndef PENTAD_COMMANDS_SOLVE_REPORT_H
#define PENTAD_COMMANDS_SOLVE_REPORT_H

#include "solve/solver.h"

typedef struct {
    char text[128];
} Leaning;

/* What the search has mostly worked on, to follow "trying". */
Leaning solve_leaning(Rules rules, Effort effort);

void solve_print_text(const Answer *answer, bool shows_least);
bool solve_print_json(const Answer *answer);

#endif
