/* position_json.h: a report as the object that `analyse --json` prints. */
#ifndef PENTAD_OUTPUT_POSITION_JSON_H
#define PENTAD_OUTPUT_POSITION_JSON_H

#include "output/json.h"
#include "output/position_report.h"

/* NULL if there is no memory. */
json_t *position_json(const PositionReport *report);

#endif
