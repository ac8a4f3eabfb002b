/* show.h: `pentad book show`, a book's view of the position in each game of some files. */
#ifndef PENTAD_COMMANDS_BOOK_SHOW_H
#define PENTAD_COMMANDS_BOOK_SHOW_H

#include "cli/engine_options.h"
#include "cli/message.h"

enum { EXPLORER_LAST_PLY = -1 };

typedef struct {
    EngineOptions engine_options;
    const char *book; /* its path; NULL for the built-in books */
    PentadBookFilter filter;
    int32_t ply;
    bool prints_json;
} ExplorerOptions;

/* With no files, it shows the empty board. */
ExitStatus explorer_show(const ExplorerOptions *options, char *const *paths, int32_t count);

#endif
