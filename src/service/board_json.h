/* board_json.h: all that a viewer who knows no rules needs, to show a position and play on. */
#ifndef PENTAD_SERVICE_BOARD_JSON_H
#define PENTAD_SERVICE_BOARD_JSON_H

#include "output/json.h"
#include "output/position_report.h"

/* A report that comes from no file. Free it whatever the outcome. */
Status board_report(PositionReport *report, const PentadGame *game, Error *error);

/* The report as `analyse --json` prints it. NULL without memory. */
json_t *board_report_json(const PositionReport *report);

/* The report without a search, and with what docs/serve.md adds. NULL without memory. */
json_t *board_json(const PentadGame *game);

#endif
