/* convert.h: `pentad convert`, from the files named to one stream in one format. */
#ifndef PENTAD_COMMANDS_CONVERT_CONVERT_H
#define PENTAD_COMMANDS_CONVERT_CONVERT_H

#include "cli/engine_options.h"
#include "cli/message.h"
#include "formats/writer.h"

typedef struct {
    EngineOptions engine_options;
    WriteFormat format;
    const char *out; /* or NULL, for stdout */
} ConvertOptions;

/* A bad game or file is reported, and the others are still converted. */
ExitStatus convert_files(const ConvertOptions *options, char *const *paths, int32_t count);

#endif
