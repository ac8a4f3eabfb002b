/* job.h: the work on one node of the tree. It is prepared and applied under the tree's lock, and
 * done without it. */
#ifndef PENTAD_SOLVE_JOB_H
#define PENTAD_SOLVE_JOB_H

#include "solve/pn_tree.h"

enum { MAX_HINTS = 3 };

typedef struct {
    PnId node;
    NodeKind kind;
    PnPosition at;
    uint64_t effort;         /* nodes for each search */
    PointSet proposed;       /* an attack's moves so far */
    StepId hints[MAX_HINTS]; /* what won against similar replies */
    StepId otherwise;        /* what wins after a pass */
    bool lists_every_reply;  /* even if that is not known */

    uint64_t work;
    bool is_cut_short; /* by the budget; then it shows nothing */
    bool lacks_memory; /* its search could not start, so it was cut short */
    Strategy proof;
    bool is_hopeless, needs_pass;
    Point move;
    Score score;
    int32_t others, reply_count;
    int16_t replies[POINT_COUNT]; /* most urgent first */
} Job;

void job_prepare(Job *job, PnTree *tree, PnId id);
void job_do(Job *job, SolveWorker *worker);
void job_apply(const Job *job, PnTree *tree);

#endif
