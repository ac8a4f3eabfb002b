/* report.h: `pentad match --report`, the standings of saved games. */
#ifndef PENTAD_COMMANDS_MATCH_REPORT_H
#define PENTAD_COMMANDS_MATCH_REPORT_H

#include "cli/arguments.h"

ExitStatus match_report(const Arguments *arguments);

#endif
