/* analyse.h: `pentad analyse`, from the files named to what is printed. */
#ifndef PENTAD_FRONT_ANALYSE_H
#define PENTAD_FRONT_ANALYSE_H

#include "front/choices.h"
#include "front/report.h"

enum { ANALYSE_LAST_PLY = -1 };

typedef struct {
    Choices choices;
    bool searches, prints_json, draws_svg;
    int32_t lines;
    int32_t ply;      /* moves to play, or ANALYSE_LAST_PLY */
    const char *move; /* to ask "why not?" of, or NULL */
} AnalyseOptions;

/* A bad game or file is reported, and the others are still analysed. */
ExitStatus analyse_files(const AnalyseOptions *options, char *const *paths, int32_t count);

#endif
