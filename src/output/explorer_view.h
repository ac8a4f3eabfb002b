/* explorer_view.h: what a book holds for a position, as a table and as JSON. */
#ifndef PENTAD_OUTPUT_EXPLORER_VIEW_H
#define PENTAD_OUTPUT_EXPLORER_VIEW_H

#include "output/json.h"
#include "pentad.h"

void explorer_view_print(const PentadGame *game, const PentadExploration *found);
json_t *explorer_view_json(const PentadGame *game, const PentadExploration *found);

#endif
