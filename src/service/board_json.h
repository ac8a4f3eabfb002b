/* board_json.h: all that a viewer who knows no rules needs, to show a position and play on. */
#ifndef PENTAD_SERVICE_BOARD_JSON_H
#define PENTAD_SERVICE_BOARD_JSON_H

#include "output/position_report.h"
#include "service/request_position.h"

/* A study that comes from no file. Free it whatever the outcome. */
Status position_study(Study *study, const PentadGame *game, Error *error);

/* The study as `analyse --json` prints it. NULL without memory. */
json_t *position_study_json(const Study *study);

/* Whether a swap opening is still to be settled, if no colour has been taken yet. */
bool position_is_in_swap(const PentadState *state);

/* The study without a search, and with what docs/serve.md adds. NULL without memory. */
json_t *position_json(const Scene *scene);

#endif
