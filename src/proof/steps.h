/* steps.h: strategies, as steps that share whatever they have in common.
 *
 * A step names no position, so one serves wherever its moves work. Steps never move or change:
 * a thread may read those it knows of while another adds more. */
#ifndef PENTAD_PROOF_STEPS_H
#define PENTAD_PROOF_STEPS_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

#include "rules/point.h"

typedef uint32_t StepId;
enum { NO_STEP, MAX_STRATEGY_PLIES = 600 };

typedef struct {
    Point point;
    StepId next;
} Reply;

/* The claimant plays `move`. Each reply leads to the step listed for it, or else to `otherwise`. */
typedef struct {
    Point move; /* POINT_NONE in a first step, if the opponent is to move */
    StepId otherwise;
    int32_t reply_count;
    const Reply *replies; /* by rising point */
} Step;

typedef struct {
    StepId count; /* also the last one's number; a step leads only to lower numbers */
    size_t reply_count, capacity;
    Step *list;
    Reply *replies;
    StepId *index; /* by a hash of the step */
    size_t index_size;
    pthread_mutex_t lock;
} Steps;

/* Reserves `bytes` of memory, which is touched only as it fills. Close it whatever the outcome. */
bool steps_open(Steps *steps, size_t bytes);
void steps_close(Steps *steps);

/* What steps_open needs to hold so many. */
size_t steps_bytes_for(size_t step_count, size_t reply_count);

/* The number of an equal step, which is added if there is none; NO_STEP if there is no room. */
StepId steps_add(Steps *steps, Step step);

/* Adds a step even if there is an equal one, so that numbers stay those of a file. */
StepId steps_append(Steps *steps, Step step);

static inline const Step *steps_get(const Steps *steps, StepId id) {
    return &steps->list[id];
}

/* The step listed for a reply, or NO_STEP. */
StepId step_listed(const Step *step, Point reply);

#endif
