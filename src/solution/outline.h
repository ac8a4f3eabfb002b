/* outline.h: a solution while it is made or used by the solver.
 *
 * An outline is a strategy without the steps that are small enough to find again quickly. Where a
 * step keeps its `otherwise`, a step with no move stands in for each listed answer that is left
 * out. The steps keep the sizes and depths that they had in the whole strategy. */
#ifndef PENTAD_SOLUTION_OUTLINE_H
#define PENTAD_SOLUTION_OUTLINE_H

#include "base/buffer.h"
#include "solution/solution.h"

typedef struct {
    SolutionStart start;
    Steps steps;
    StepId answers[POINT_COUNT]; /* to each reply to the start; NO_STEP while it is open */
} Outline;

/* An outline with every reply open. Close it whatever the outcome. */
Status outline_open(Outline *outline, const SolutionStart *start, Error *error);
void outline_close(Outline *outline);

/* Opens it with all of a solution's steps, and stores what `*id` is called there, unless it is
 * NULL.
 */
Status outline_open_solution(Outline *outline, const Solution *solution, StepId *id, Error *error);

/* Answers the reply and its images by the outline of a strategy. */
Status outline_add(Outline *outline, Point reply, const Steps *steps, StepId first, Error *error);

/* Makes a solution's file, with as many of the steps as fit in `most_bytes`. */
Status outline_write(const Outline *outline, size_t most_bytes, Buffer *file, Error *error);

#endif
