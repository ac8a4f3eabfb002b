/* prompt_files.h: the commands `save` and `load`. `name` is the rest of their line. */
#ifndef PENTAD_COMMANDS_PLAY_PROMPT_FILES_H
#define PENTAD_COMMANDS_PLAY_PROMPT_FILES_H

#include "commands/play/session.h"

void prompt_save(PlaySession *session, char *name);
void prompt_load(PlaySession *session, char *name);

#endif
