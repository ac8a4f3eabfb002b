/* parts.h: the proof of a solution, as a folder with a part for each first reply. Each function
 * reports its own failure. */
#ifndef PENTAD_COMMANDS_SOLVE_PARTS_H
#define PENTAD_COMMANDS_SOLVE_PARTS_H

#include "commands/solve/verify.h"
#include "search/settings.h"
#include "solution/outline.h"

typedef struct {
    const char *folder;
    const Settings *settings;
    Outline *outline;
    FileVerifier files;
    int64_t save_every_ns;
    /* Of each part that has been verified in this run. */
    uint64_t checksums[POINT_COUNT];
    int32_t plies[POINT_COUNT];
} PartFolder;

/* Lists the first replies that differ by more than symmetry, the furthest from the last move first,
 * and returns their number. */
int32_t parts_list(const SolutionStart *start, Point replies[POINT_COUNT]);

typedef enum { PART_FAILED, PART_OPEN, PART_PROVED } PartOutcome;

typedef struct {
    PartOutcome outcome;
    uint64_t nodes; /* 0 if its file was there already */
} PartReport;

/* Verifies the reply's part, after solving it if the folder lacks it. A reply that the outline
 * answers is solved along that. Another is added to the outline. */
PartReport parts_prove(PartFolder *parts, Point reply);

bool parts_has_file(const PartFolder *parts, Point reply);

/* Writes and verifies the proof that joins all the parts, and stores its plies. */
bool parts_join(PartFolder *parts, int32_t *plies);

#define PARTS_JOINED_NAME "all.proof"

#endif
