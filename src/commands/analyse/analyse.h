/* analyse.h: `pentad analyse`, from the files named to what is printed. */
#ifndef PENTAD_COMMANDS_ANALYSE_ANALYSE_H
#define PENTAD_COMMANDS_ANALYSE_ANALYSE_H

#include "cli/engine_options.h"
#include "cli/message.h"

enum { ANALYSE_LAST_PLY = -1 };

typedef struct {
    EngineOptions engine_options;
    bool searches, prints_json, draws_svg;
    int32_t lines;
    int32_t ply;      /* moves to play, or ANALYSE_LAST_PLY */
    const char *move; /* to ask "why not?" of, or NULL */
} AnalyseOptions;

/* A bad game or file is reported, and the others are still analysed. */
ExitStatus analyse_files(const AnalyseOptions *options, char *const *paths, int32_t count);

#endif
