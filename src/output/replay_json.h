/* replay_json.h: how the board changes in a reviewed game, for a viewer that knows no rules.
 *
 * A point is y * size + x. A step is [point, points emptied, stones each player has taken].
 * The object has "columns" (their letters), "has_captures", "stones" ([point, player]) and
 * "captured" for the start, "steps" for the game, and "better" and "played", which hold for each
 * move the steps of that line, or null if the move has no comment. */
#ifndef PENTAD_OUTPUT_REPLAY_JSON_H
#define PENTAD_OUTPUT_REPLAY_JSON_H

#include "output/json.h"
#include "review/review.h"

/* NULL without memory. */
json_t *replay_json(const Review *review);

#endif
