/* halt.h: Ctrl-C and the other signals that ask for an end, noted so that the game can be kept. */
#ifndef PENTAD_COMMANDS_PLAY_HALT_H
#define PENTAD_COMMANDS_PLAY_HALT_H

#include <stdatomic.h>

#include "pentad.h"

/* Also ignores SIGPIPE, so that a reader who leaves shows as a failed write. */
void halt_catch(void);

/* Raised by each of the signals. */
atomic_bool *halt_flag(void);

/* Fit for a PentadRequest's `should_stop`. */
bool halt_has_come(void *unused);

/* An engine to stop as well, for a swap turn takes no `should_stop`; or NULL. */
void halt_watch(PentadEngine *engine);

/* Forgets a Ctrl-C that was only meant to end a search. Other signals stand. */
void halt_forgive(void);

/* Dies of the signal, if one stands, which tells a script that the game was cut short. */
void halt_obey(void);

#endif
