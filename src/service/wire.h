/* wire.h: the API's answers, which are JSON objects with a version, one to a line. */
#ifndef PENTAD_SERVICE_WIRE_H
#define PENTAD_SERVICE_WIRE_H

#include "output/json.h"

#define WIRE_STYLE ((JsonStyle){true, JSON_USUAL_DIGITS, "version"})

/* Both take over the value. NULL stands for a failed allocation. */
static inline Status wire_add(Buffer *lines, json_t *object, Error *error) {
    return json_add_line(lines, object, WIRE_STYLE, error);
}

static inline Status wire_add_value(Buffer *lines, json_t *value, Error *error) {
    return json_add_text(lines, value, WIRE_STYLE, error);
}

#endif
