/* brain.h: the Gomocup protocol, with the extensions of Yixin-Board.
 *
 * A command that fails gets one ERROR or UNKNOWN line and changes nothing. */
#ifndef PENTAD_COMMANDS_GOMOCUP_BRAIN_H
#define PENTAD_COMMANDS_GOMOCUP_BRAIN_H

#include <stdio.h>

#include "commands/gomocup/info.h"
#include "formats/text/lines.h"

/* Answers commands until END, the end of the input or a failed write, which is left in the error
 * flag of `out`. Fails if the input cannot be read. */
Status brain_run(Info *info, LineReader *in, FILE *out, Error *error);

#endif
