/* point_json.h: points by their names in a game. Each function returns NULL without memory. */
#ifndef PENTAD_SERVICE_POINT_JSON_H
#define PENTAD_SERVICE_POINT_JSON_H

#include "output/json.h"
#include "pentad.h"

static inline json_t *point_json(const PentadGame *game, PentadPoint point) {
    char name[PENTAD_NAME_SIZE];
    return json_string(pentad_point_name(game, point, name));
}

static inline json_t *points_json(const PentadGame *game, const PentadPoint *points,
                                  int32_t count) {
    json_t *names = json_array();
    for (int32_t i = 0; i < count; i++)
        names = json_with_item(names, point_json(game, points[i]));
    return names;
}

#endif
