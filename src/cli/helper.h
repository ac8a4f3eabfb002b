/* helper.h: the hand-over from `pentad` to the programs that hold its commands.
 *
 * The commands need libraries that would slow the start of the one-move protocol. */
#ifndef PENTAD_CLI_HELPER_H
#define PENTAD_CLI_HELPER_H

#include "cli/message.h"

/* Becomes the helper of that name. Returns only on failure, which it has reported. */
ExitStatus helper_execute(const char *name, char **argv);

#endif
