/* from_solution.c: what a solver takes from a solution. */
#include <string.h>

#include "solution/outline.h"
#include "solve/solver.h"

Status solver_follow_solution(Solver *solver, const Solution *solution, const SolutionFact *fact,
                              Error *error) {
    if (fact->step == NO_STEP) return STATUS_OK;
    Outline outline;
    Guide guide = {fact->winner, &outline.steps, fact->step, .is_outline = true};
    Status status = outline_open_solution(&outline, solution, &guide.first, error);
    if (status == STATUS_OK) status = solver_guide(solver, guide, error);
    outline_close(&outline);
    return status;
}

SolveResult solver_result_of_fact(const Referee *position, const SolutionFact *fact) {
    SolveResult result = {fact->winner == position->to_move ? VERDICT_WIN : VERDICT_LOSS,
                          {.position = *position},
                          fact->plies,
                          .least_plies = 1,
                          .line_length = fact->length,
                          .rests_on_solution = true};
    memcpy(result.line, fact->line, sizeof fact->line);
    return result;
}
