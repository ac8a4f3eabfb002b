/* solve.h: what `pentad solve` reads, writes and prints. */
#ifndef PENTAD_COMMANDS_SOLVE_SOLVE_H
#define PENTAD_COMMANDS_SOLVE_SOLVE_H

#include "pentad.h"
#include "solve/solver.h"

/* ---- files.c: the files of `pentad solve`. Each function reports its own failure ---- */

bool solve_write_proof(const char *path, const Solver *solver, const SolveResult *result);

bool solve_save(const char *path, Solver *solver);
bool solve_load(const char *path, Solver *solver);

/* Makes a folder, or finds an empty one. */
bool solve_make_folder(const char *folder);

/* Writes a game for each subproblem, and what solve_merge needs. */
bool solve_split(const char *folder, Solver *solver, const PentadGame *game);

/* Loads the state of a split and the proofs that lie beside its games, and names those missing. */
bool solve_merge(const char *folder, Solver *solver, Rules rules);

/* ---- report.c: what `pentad solve` prints ---- */

typedef struct {
    char text[128];
} ProgressText;

/* What the search has mostly worked on, to follow "trying". */
ProgressText solve_progress_text(Rules rules, SolveStats stats);

void solve_print_text(const SolveResult *result, bool shows_least);
bool solve_print_json(const SolveResult *result);

#endif
