/* signals.h: Ctrl-C, which stops a search if one is running and otherwise ends the program. */
#ifndef PENTAD_CLI_SIGNALS_H
#define PENTAD_CLI_SIGNALS_H

#include "pentad.h"

/* Between these two calls, a first Ctrl-C only stops the engine. The second tells if one came. */
void interrupt_catch(PentadEngine *engine);
bool interrupt_release(void);

/* Fit for a PentadRequest's `should_stop`, since Ctrl-C may come before the search begins. */
bool interrupt_has_come(void *unused);

#endif
