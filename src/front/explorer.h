/* explorer.h: `pentad book show`, a book's view of the position in each game of some files. */
#ifndef PENTAD_FRONT_EXPLORER_H
#define PENTAD_FRONT_EXPLORER_H

#include "front/choices.h"
#include "front/report.h"

enum { EXPLORER_LAST_PLY = -1 };

typedef struct {
    Choices choices;
    const char *book; /* its path; NULL for the built-in books */
    PentadBookFilter filter;
    int32_t ply;
    bool prints_json;
} ExplorerOptions;

/* With no files, it shows the empty board. */
ExitStatus explorer_show(const ExplorerOptions *options, char *const *paths, int32_t count);

#endif
