/* prompt_files.h: the commands `save` and `load`. `name` is the rest of their line. */
#ifndef PENTAD_COMMANDS_PLAY_PROMPT_FILES_H
#define PENTAD_COMMANDS_PLAY_PROMPT_FILES_H

#include "commands/play/session.h"

void file_orders_save(Sitting *sitting, char *name);
void file_orders_load(Sitting *sitting, char *name);

#endif
