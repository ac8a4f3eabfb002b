/* prompt.h: a person's turn at the prompt: a move, a colour or a command. */
#ifndef PENTAD_COMMANDS_PLAY_PROMPT_H
#define PENTAD_COMMANDS_PLAY_PROMPT_H

#include "commands/play/session.h"

/* Reads one line and carries it out. A wrong one is explained, and changes nothing. */
void prompt_take_line(PlaySession *session);

#endif
