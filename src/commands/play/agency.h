/* agency.h: the players of `match`, hired as the machines of `play`. */
#ifndef PENTAD_COMMANDS_PLAY_AGENCY_H
#define PENTAD_COMMANDS_PLAY_AGENCY_H

#include "cli/engine_options.h"
#include "commands/play/machine.h"
#include "players/spec.h"
#include "players/watchdog.h"

typedef struct {
    Agency agency;
    char defaults[SPEC_LIST_SIZE]; /* the engine options, as a list */
    bool varies;                   /* games differ from run to run, unless a seed is given */
    int32_t hired;
    Watchdog watchdog; /* started with the first program */
    bool has_watchdog;
} PlayAgency;

/* It hires at most one machine for each colour. Close it after they are dismissed. */
void play_agency_open(PlayAgency *agency, const EngineOptions *engine_options, bool varies);
void play_agency_close(PlayAgency *agency);

bool play_agency_is_brain(const Machine *machine);

#endif
