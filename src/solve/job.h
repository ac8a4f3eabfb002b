/* job.h: the work on one node of the tree. It is prepared and applied under the tree's lock, and
 * done without it. */
#ifndef PENTAD_SOLVE_JOB_H
#define PENTAD_SOLVE_JOB_H

#include "solve/pn_tree.h"

enum { MAX_HINTS = 6 };

typedef struct {
    /* What it is given. Of the tree it reads only what never changes, and the solved positions. */
    const PnTree *tree;
    PnId id;
    PnNode node;
    PnPath path;
    uint64_t effort;         /* nodes for an attack's search */
    uint64_t glance;         /* and for its first search of threats */
    bool searches_all;       /* and not only the moves that have no child */
    PointSet children;       /* by their moves */
    StepId hints[MAX_HINTS]; /* what won against similar replies */
    bool trusts_guide;       /* it beat this same reply in a similar position */
    bool has_common_guide;   /* the guide beat other replies there too */
    PointSet siblings;       /* the open replies that this one's answer may meet too */
    StepId otherwise;        /* what wins after a pass */
    bool lists_every_reply;  /* even if that is not known */

    /* What it finds. */
    PnPosition at;
    SolvedKey key;
    uint64_t work;
    bool is_cut_short; /* by the budget; then it shows nothing */
    bool has_failed;   /* for want of memory, or a sound book; it is cut short too */
    Error error;
    Strategy proof;
    int32_t sibling_plies; /* of the proof against `siblings`, which has only those that it meets */
    bool is_hopeless, needs_pass, follows_guide;
    Point move;
    Score score;
    SymmetrySet symmetries;
    int32_t others, reply_count;
    Reply replies[POINT_COUNT]; /* most urgent first; a step if a symmetry gives the answer */
} Job;

void job_prepare(Job *job, PnTree *tree, PnId id);
void job_do(Job *job, SolveWorker *worker);
void job_apply(const Job *job, PnTree *tree);

/* ---- For job.c and job_attack.c ---- */

static inline int32_t job_plies_left(const Job *job) {
    return MAX_STRATEGY_PLIES - job->at.plies;
}

static inline float job_size_of(const Job *job, StepId step) {
    return steps_get(job->tree->steps, step)->size;
}

static inline bool job_is_proved(const Job *job) {
    return job->proof.step != NO_STEP;
}

/* The attacker is to move on the worker's board. */
void job_attack(Job *job, SolveWorker *worker, const ImageKeys *keys);

#endif
