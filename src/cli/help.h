/* help.h: the text of --help, written from a Command. */
#ifndef PENTAD_CLI_HELP_H
#define PENTAD_CLI_HELP_H

#include "cli/command.h"

void help_print(const Command *command);

/* Lists commands with a line on each. */
void help_print_commands(const Command *const *commands, size_t count);

#endif
