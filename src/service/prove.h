/* prove.h: the solver's verdict, in the form of an analysis. */
#ifndef PENTAD_SERVICE_PROVE_H
#define PENTAD_SERVICE_PROVE_H

#include "api/engine.h"

/* Solves the game within the engine's limits, after a search that proved
 * nothing. The request's `on_progress` gets that search's lines with the work since added, now and
 * then. `on_end` gets the same at last, or else the line of a win or a loss. */
Status prove_by_solver(PentadEngine *engine, const PentadGame *game, const PentadAnalysis *searched,
                       const PentadRequest *request,
                       void (*on_end)(const PentadAnalysis *analysis, void *context), Error *error);

#endif
