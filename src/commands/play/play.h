/* play.h: `pentad play`, games in a terminal between people and programs. */
#ifndef PENTAD_COMMANDS_PLAY_PLAY_H
#define PENTAD_COMMANDS_PLAY_PLAY_H

#include "cli/engine_options.h"
#include "cli/message.h"
#include "commands/play/agents.h"

typedef struct {
    bool is_given;
    Agent *agent; /* NULL for a person */
} PlaySide;

typedef struct {
    EngineOptions engine_options;
    PlaySide sides[PLAYER_COUNT];
    const char *path;    /* of a game to go on from, or NULL */
    int32_t game_number; /* in that file, from 1; 0 if it holds only one */
    bool resumes;        /* the game that was last left unfinished */
} PlayOptions;

/* `agents` holds those of the sides that are given, and gets any others. */
ExitStatus play_run(const PlayOptions *options, PlayAgents *agents);

#endif
