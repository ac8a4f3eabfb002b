/* wire.h: the API's answers, which are JSON objects with a version, one to a line. */
#ifndef PENTAD_SERVICE_WIRE_H
#define PENTAD_SERVICE_WIRE_H

#include "base/buffer.h"
#include "output/json.h"

/* Takes over the object. NULL stands for a failed allocation. */
Status wire_add(Buffer *lines, json_t *object, Error *error);

/* Likewise for any value as it stands, as a part of a line. */
Status wire_add_value(Buffer *lines, json_t *value, Error *error);

#endif
