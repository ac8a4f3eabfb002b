/* match_report.h: `pentad match --report`, the standings of saved games. */
#ifndef PENTAD_CLI_MATCH_REPORT_H
#define PENTAD_CLI_MATCH_REPORT_H

#include "cli/arguments.h"

ExitStatus match_report(const Arguments *arguments);

#endif
