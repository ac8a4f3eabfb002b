/* session.h: one run of `pentad play`: the console, the bout, and where that was last saved. */
#ifndef PENTAD_COMMANDS_PLAY_SESSION_H
#define PENTAD_COMMANDS_PLAY_SESSION_H

#include <limits.h>

#include "cli/engine_options.h"
#include "commands/play/console.h"
#include "commands/play/game.h"

typedef struct {
    const Choices *choices;
    Console console;
    Bout bout;
    char saved_as[PATH_MAX]; /* by the last `save` of this game; or empty */
    char shelved[PATH_MAX];  /* the shelf's file that this game was resumed from; or empty */
    bool are_machines_ready;
    bool is_leaving, has_failed;
} Sitting;

/* The board, and after it the end of the game if that has come. */
void sitting_show(const Sitting *sitting);

/* Takes up a game that has just replaced the last. */
void sitting_begin(Sitting *sitting);

/* Keeps the game on the shelf unless it is saved or empty, before it is left or replaced. */
void sitting_set_aside(Sitting *sitting);

#endif
