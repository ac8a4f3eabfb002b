#include "cli/shard.h"

#include <stdlib.h>

#include "base/text.h"

Status shard_parse(const char *text, int32_t most, Shard *shard, Error *error) {
    char *end = NULL;
    const int64_t number = strtoll(text, &end, 10);
    int64_t count = 0;
    if (*end != '/' || !text_to_integer(end + 1, &count) || number < 1 || number > count ||
        count > most)
        return error_set(error, STATUS_VALUE,
                         "--shard takes K/N, with K from 1 to N and N up to %d, not '%.40s'", most,
                         text);
    *shard = (Shard){(int32_t)number - 1, (int32_t)count};
    return STATUS_OK;
}
