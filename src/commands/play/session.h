/* session.h: one run of `pentad play`: the console, the game, and where that was last saved. */
#ifndef PENTAD_COMMANDS_PLAY_SESSION_H
#define PENTAD_COMMANDS_PLAY_SESSION_H

#include <limits.h>

#include "cli/engine_options.h"
#include "commands/play/agents.h"
#include "commands/play/console.h"
#include "commands/play/game.h"

typedef struct {
    const EngineOptions *engine_options;
    PlayAgents *agents;
    Console console;
    PlayedGame played;
    char saved_as[PATH_MAX];      /* by the last `save` of this game; or empty */
    char autosave_path[PATH_MAX]; /* that this game was resumed from; or empty */
    bool are_agents_ready;
    bool is_leaving, has_failed;
} PlaySession;

/* The board, and after it the end of the game if that has come. */
void session_show(const PlaySession *session);

/* Takes up a game that has just replaced the last. */
void session_begin(PlaySession *session);

/* Autosaves the game unless it is saved or empty, before it is left or replaced. */
void session_set_aside(PlaySession *session);

#endif
