/* json.h: Jansson values in which a failed allocation spreads outwards as NULL, to be caught once.
 *
 * Each function takes over the references that it is given. */
#ifndef PENTAD_OUTPUT_JSON_H
#define PENTAD_OUTPUT_JSON_H

#include <jansson.h>
#include <stdbool.h>

/* Fields may be added within a version, but none goes or changes its meaning. */
enum { JSON_FORMAT_VERSION = 1 };

json_t *json_with_item(json_t *array, json_t *item);
json_t *json_with_field(json_t *object, const char *key, json_t *value);

/* Adds the version and prints one line on stdout; or reports that memory ran out. */
bool json_print_line(json_t *object);

#endif
