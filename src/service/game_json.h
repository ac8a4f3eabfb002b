/* game_json.h: a whole game, with its details and variations, to and from JSON.
 *
 * The tree is a flat list, depth first, where a move follows the latest before it whose `ply` is
 * one less. So the main line comes first, and no game nests too deeply for a JSON parser. */
#ifndef PENTAD_SERVICE_GAME_JSON_H
#define PENTAD_SERVICE_GAME_JSON_H

#include "formats/record.h"
#include "output/json.h"

/* Adds the line {"game": ...}, or nothing if memory runs out. */
Status game_to_json(Buffer *lines, const Record *record, Error *error);

/* The record starts as all zero. Call record_free whatever the outcome. */
Status game_from_json(Record *record, json_t *object, Error *error);

#endif
