/* setup.h: from the command line of `pentad match` to a plan. */
#ifndef PENTAD_COMMANDS_MATCH_SETUP_H
#define PENTAD_COMMANDS_MATCH_SETUP_H

#include "cli/arguments.h"
#include "commands/match/plan.h"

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

#endif
