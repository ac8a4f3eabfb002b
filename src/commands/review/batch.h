/* batch.h: `pentad review`, from the files named to what is printed and saved. */
#ifndef PENTAD_COMMANDS_REVIEW_BATCH_H
#define PENTAD_COMMANDS_REVIEW_BATCH_H

#include "cli/engine_options.h"
#include "cli/message.h"
#include "commands/review/exports.h"

typedef enum { PRINT_TEXT, PRINT_JSON, PRINT_NOTHING } Printing;

typedef struct {
    EngineOptions engine_options;
    int32_t jobs;
    bool is_quiet;
    Printing printing;
    const char *exports[EXPORT_COUNT]; /* as exports_open takes them */
} BatchOptions;

/* A bad game or file is reported, and the others are still reviewed. */
ExitStatus batch_review(const BatchOptions *options, char *const *paths, int32_t count);

#endif
