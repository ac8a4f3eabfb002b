/* jobs.h: threads, each with an engine of its own, that advance a list of positions. */
#ifndef PENTAD_REVIEW_JOBS_H
#define PENTAD_REVIEW_JOBS_H

#include "review/position.h"
#include "review/review.h"

typedef struct {
    const ReviewRequest *request;
    const Record *record;
    const PentadState *end;
    int32_t done;     /* positions advanced so far, in all rounds */
    bool was_stopped; /* some search was told to stop */
} ReviewJobs;

/* Advances each position by one stage, and returns when all are done. */
Status review_jobs_run(ReviewJobs *jobs, ReviewedPosition *const *positions, int32_t count,
                             Error *error);

#endif
