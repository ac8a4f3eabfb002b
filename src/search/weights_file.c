#include "search/weights_file.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/pages.h"

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights files are read as they lie");
static_assert(offsetof(Model, network_policy) + sizeof(Policy) == sizeof(Model), "no padding");

/* Version 1 has the same start, up to the checksum, and then this. */
typedef struct {
    OldNetwork network;
    Policy policy;
    int16_t spare[3];
} OldBody;

enum { OLD_SIZE = offsetof(Model, spare) + sizeof(OldBody) };

static const char magic[8] = "PentadW";

typedef union {
    uint8_t bytes[sizeof(Model)];
    Model model;
} Embedded;

static const Embedded built_in[FAMILY_COUNT] = {
    [FAMILY_PENTE] = {{
#include "search/pente.weights.inc"
    }},
    [FAMILY_GOMOKU] = {{
#include "search/gomoku.weights.inc"
    }},
};

const Model *weights_file_built_in(Family family) {
    return &built_in[family].model;
}

/* FNV-1a. */
static uint64_t checksum_of(const Model *model, size_t size) {
    const uint8_t *bytes = (const uint8_t *)model;
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++) {
        const bool is_own = i >= offsetof(Model, checksum) && i < offsetof(Model, spare);
        hash = (hash ^ (is_own ? 0U : bytes[i])) * UINT64_C(0x100000001B3);
    }
    return hash;
}

Model *weights_file_new(void) {
    return pages_new(sizeof(Model));
}

void weights_file_free(Model *model) {
    pages_free(model, sizeof *model);
}

void weights_file_seal(Model *model, Family family) {
    memcpy(model->magic, magic, sizeof magic);
    model->version = WEIGHTS_FILE_VERSION;
    model->family = family;
    model->checksum = checksum_of(model, sizeof *model);
}

static void arrange_old(Model *model) {
    const char *body = (const char *)model + offsetof(Model, spare);
    memmove(&model->policy, body + offsetof(OldBody, policy), sizeof(Policy));
    memmove(&model->old_network, body, sizeof(OldNetwork));
}

static Status read_from(FILE *file, const char *path, Model *model, Error *error) {
    const size_t size = fread(model, 1, sizeof *model, file);
    const bool has_more = fgetc(file) != EOF;
    if (ferror(file)) return error_set(error, STATUS_IO, "%.150s: %s", path, strerror(errno));
    if (size < offsetof(Model, family) || memcmp(model->magic, magic, sizeof magic) != 0)
        return error_set(error, STATUS_VALUE, "%.150s: not a Pentad weights file", path);
    if (model->version < 1 || model->version > WEIGHTS_FILE_VERSION)
        return error_set(error, STATUS_VALUE,
                         "%.150s: weights of version %u, but this release reads up to version %d",
                         path, model->version, WEIGHTS_FILE_VERSION);
    const size_t wanted = model->version == 1 ? OLD_SIZE : sizeof *model;
    if (size != wanted || has_more)
        return error_set(error, STATUS_VALUE, "%.150s: damaged weights: the file is too %s", path,
                         size < wanted ? "short" : "long");
    if (model->checksum != checksum_of(model, size) || model->family >= FAMILY_COUNT)
        return error_set(error, STATUS_VALUE, "%.150s: damaged weights: wrong checksum", path);
    if (model->version == 1) arrange_old(model);
    return STATUS_OK;
}

Model *weights_file_read(const char *path, Error *error) {
    FILE *file = file_open_stream(path);
    if (file == NULL) {
        error_format(error, errno == ENOMEM ? STATUS_MEMORY : STATUS_IO, "%.150s: %s", path,
                     strerror(errno));
        return NULL;
    }
    Model *model = weights_file_new();
    const Status status =
        model == NULL ? error_no_memory(error) : read_from(file, path, model, error);
    (void)fclose(file);
    if (status == STATUS_OK) return model;
    weights_file_free(model);
    return NULL;
}

Status weights_file_check_rules(const Model *model, Rules rules, Error *error) {
    if (model->family == family_of(rules.id)) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "the weights are for games %s captures, not for %s",
                     model->family == FAMILY_PENTE ? "with" : "without",
                     rules_variant(rules)->name);
}
