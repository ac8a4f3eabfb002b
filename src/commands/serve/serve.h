/* serve.h: `pentad serve`, from its options to the signal that ends it. */
#ifndef PENTAD_COMMANDS_SERVE_SERVE_H
#define PENTAD_COMMANDS_SERVE_SERVE_H

#include "cli/engine_options.h"
#include "cli/message.h"

enum { SERVE_USUAL_PORT = -1 };

typedef struct {
    EngineOptions
        engine_options; /* the rules of `file` and of a new game; settings for every engine */
    const char *file;   /* games for the page to open; or NULL */
    const char *book;   /* for the explorer and the player; NULL for the built-in ones */
    int32_t port;       /* 0 lets the system choose */
    int32_t searches;   /* at a time */
} ServeOptions;

/* Prints the page's address, and serves until SIGINT, SIGTERM or SIGHUP. */
ExitStatus serve_run(const ServeOptions *options);

#endif
