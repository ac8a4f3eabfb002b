/* match.h: the parts of `pentad match` that read its command line and print. */
#ifndef PENTAD_COMMANDS_MATCH_MATCH_H
#define PENTAD_COMMANDS_MATCH_MATCH_H

#include "cli/arguments.h"
#include "commands/match/plan.h"
#include "commands/match/summary.h"

/* ---- setup.c: from the command line of `pentad match` to a plan ---- */

/* The plan points at the players and the openings, so this must not be copied. */
typedef struct {
    const Arguments *arguments;
    PlayerSpec *players;
    OpeningFile openings;
    MatchPlan plan;
    int32_t jobs;
} MatchSetup;

/* Reports whatever is wrong. Call match_setup_free afterwards, whatever the outcome. */
ExitStatus match_setup_read(MatchSetup *setup, const Arguments *arguments);
void match_setup_free(MatchSetup *setup);

/* `usual`, which may be NULL, names the variants to play without --rules. */
Status match_read_rules(const Arguments *arguments, const char *usual, RulesList *list,
                        Error *error);

/* ---- io.c: the files, errors and results that playing a match and reporting on one share ---- */

/* Reports the error as wrong usage. */
ExitStatus match_refuse(const Arguments *arguments, const Error *error);

/* The last of the command's own options that is not among those allowed, or NULL. */
const char *match_misplaced_option(const Arguments *arguments, const char *const *allowed,
                                   size_t count);

/* Whether the path, which may be NULL, stands for a standard stream. */
bool match_is_dash(const char *path);
const char *match_input_name(const char *path);

/* A descriptor for the caller to close. Reports a failure, and returns -1. */
int match_open_input(const char *path);

ExitStatus match_print_summary(const Arguments *arguments, const Summary *summary);

/* ---- report.c: `pentad match --report`, the standings of saved games ---- */

ExitStatus match_report(const Arguments *arguments);

/* ---- even_openings.c: `pentad match --make-openings` ---- */

ExitStatus match_make_openings(const Arguments *arguments);

#endif
