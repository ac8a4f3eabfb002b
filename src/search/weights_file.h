/* weights_file.h: all that training learns for one family of games, as it lies in a weights file.
 *
 * Numbers are little-endian, and the structure has no padding. docs/learning.md has the layout. */
#ifndef PENTAD_SEARCH_WEIGHTS_FILE_H
#define PENTAD_SEARCH_WEIGHTS_FILE_H

#include "eval/eval.h"
#include "suggest/policy.h"

enum { WEIGHTS_FILE_VERSION = 2 };

/* One that was read from a file of version 1 keeps that version and that file's checksum. */
typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t family;   /* a Family */
    uint64_t checksum; /* of the whole, with this member 0 */
    uint64_t spare;    /* zero */
    union {
        Network network;
        OldNetwork old_network;
    };
    Policy policy;         /* for use alone */
    Policy network_policy; /* to which the network's favours are added */
} Model;

static inline Networks weights_file_networks(const Model *model) {
    return model->version == 1 ? (Networks){.old_network = &model->old_network}
                               : (Networks){.network = &model->network};
}

const Model *weights_file_built_in(Family family);

/* A zeroed model for the caller to free, or NULL. */
Model *weights_file_new(void);
void weights_file_free(Model *model);

/* Fills in everything before the network. */
void weights_file_seal(Model *model, Family family);

/* A model for the caller to free, or NULL. */
Model *weights_file_read(const char *path, Error *error);

/* Refuses a model that was trained for the other family. */
Status weights_file_check_rules(const Model *model, Rules rules, Error *error);

#endif
