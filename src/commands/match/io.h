/* io.h: the files, errors and results that playing a match and reporting on one share. */
#ifndef PENTAD_COMMANDS_MATCH_IO_H
#define PENTAD_COMMANDS_MATCH_IO_H

#include "cli/arguments.h"
#include "commands/match/summary.h"

/* Reports the error as wrong usage. */
ExitStatus match_refuse(const Arguments *arguments, const Error *error);

/* Whether the path, which may be NULL, stands for a standard stream. */
bool match_is_dash(const char *path);
const char *match_input_name(const char *path);

/* A descriptor for the caller to close. Reports a failure, and returns -1. */
int match_open_input(const char *path);

ExitStatus match_print_summary(const Arguments *arguments, const Summary *summary);

#endif
