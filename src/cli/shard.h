/* shard.h: one part of a job that is split among machines. */
#ifndef PENTAD_CLI_SHARD_H
#define PENTAD_CLI_SHARD_H

#include "base/error.h"

typedef struct {
    int32_t index; /* counts from 0 */
    int32_t count;
} Shard;

/* Reads "K/N", in which K counts from 1. */
Status shard_parse(const char *text, int32_t most, Shard *shard, Error *error);

#endif
