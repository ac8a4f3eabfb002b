/* jobs.h: threads, each with an engine of its own, that advance a list of positions. */
#ifndef PENTAD_REVIEW_JOBS_H
#define PENTAD_REVIEW_JOBS_H

#include <stdatomic.h>

#include "review/position.h"
#include "review/review.h"

/* Set the first two members, and leave the rest zero. */
typedef struct {
    const ReviewRequest *request;
    const PentadGame *game;
    int32_t done;            /* positions advanced so far, in all rounds */
    atomic_bool was_stopped; /* some search was told to stop */
} ReviewJobs;

/* Advances each position by one stage, and returns when all are done. */
Status review_jobs_run(ReviewJobs *jobs, ReviewedPosition *const *positions, int32_t count,
                       Error *error);

#endif
