/* weights_file.h: all that training learns for one family of games, as it lies in a weights file.
 *
 * Numbers are little-endian, and the structure has no padding. docs/learning.md has the layout. */
#ifndef PENTAD_SEARCH_WEIGHTS_FILE_H
#define PENTAD_SEARCH_WEIGHTS_FILE_H

#include "eval/network.h"
#include "eval/weights.h"
#include "suggest/policy.h"

enum { WEIGHTS_FILE_VERSION = 1 };

typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t family;   /* a Family */
    uint64_t checksum; /* of the whole, with this member 0 */
    Network network;
    Policy policy;
    int16_t spare[3]; /* zero */
} Model;

const Model *weights_file_built_in(Family family);

/* Fills in everything before the network. */
void weights_file_seal(Model *model, Family family);

/* A model for the caller to free, or NULL. */
Model *weights_file_read(const char *path, Error *error);

/* Refuses a model that was trained for the other family. */
Status weights_file_check_rules(const Model *model, Rules rules, Error *error);

#endif
