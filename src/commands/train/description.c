#include "commands/train/description.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "search/weights_file.h"

#define WEIGHTS_KEY "weights="

/* The checksums of the weights that each release had built in. */
static const uint64_t released[] = {0xcab53d9ce22175e6, 0x66b777d91e2112bf};

static bool is_built_in(uint64_t checksum) {
    return checksum == weights_file_built_in(FAMILY_PENTE)->checksum ||
           checksum == weights_file_built_in(FAMILY_GOMOKU)->checksum;
}

static bool was_built_in(uint64_t checksum) {
    for (size_t i = 0; i < COUNT_OF(released); i++)
        if (checksum == released[i]) return true;
    return is_built_in(checksum);
}

/* Reads the checksum of each, and tells whether all else is the same. */
static bool differ_only_in_weights(const char *begun, const char *now, uint64_t *begun_weights,
                                   uint64_t *weights) {
    const char *key = strstr(now, WEIGHTS_KEY);
    if (key == NULL) return false;
    const size_t start = (size_t)(key - now) + strlen(WEIGHTS_KEY);
    if (strncmp(begun, now, start) != 0) return false;
    char *begun_rest = NULL;
    char *rest = NULL;
    *begun_weights = strtoull(begun + start, &begun_rest, 16);
    *weights = strtoull(now + start, &rest, 16);
    return strcmp(begun_rest, rest) == 0;
}

Status description_check(const char *begun, const char *now, Error *error) {
    uint64_t begun_weights = 0;
    uint64_t weights = 0;
    if (strcmp(begun, now) == 0) return STATUS_OK;
    if (!differ_only_in_weights(begun, now, &begun_weights, &weights))
        return error_set(error, STATUS_VALUE, "it was begun with other settings: %.180s", begun);
    if (!was_built_in(begun_weights))
        return error_set(error, STATUS_VALUE,
                         "it was begun with other weights: give their file as --weights, or go on "
                         "with a new --out");
    if (is_built_in(weights)) return STATUS_OK;
    return error_set(error, STATUS_VALUE,
                     "it was begun with the built-in weights: resume without --weights, or go on "
                     "with a new --out");
}
