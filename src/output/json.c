#include "output/json.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/message.h"

json_t *json_with_item(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0) return array;
    json_decref(array);
    return NULL;
}

json_t *json_with_field(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) == 0) return object;
    json_decref(object);
    return NULL;
}

/* Not json_dumps, which drops a key in silence if its buffer fails to grow at that point. */
static bool print_object(const json_t *object) {
    enum { DIGITS = 12 }; /* so that 0.62 is not shown as 0.61999999999999999 */
    for (size_t capacity = 8192;;) {
        char *text = malloc(capacity);
        const size_t length =
            text != NULL ? json_dumpb(object, text, capacity, JSON_REAL_PRECISION(DIGITS)) : 0;
        if (length > 0 && length <= capacity) printf("%.*s\n", (int)length, text);
        free(text);
        if (length <= capacity) return length > 0;
        capacity = length;
    }
}

bool json_print_line(json_t *object) {
    object = json_with_field(object, "version", json_integer(JSON_FORMAT_VERSION));
    const bool is_printed = object != NULL && print_object(object);
    json_decref(object);
    if (!is_printed) message_error(NULL, 0, "out of memory");
    return is_printed;
}
