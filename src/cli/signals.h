/* signals.h: the signals that ask a program to end, caught so that it can wind up first. */
#ifndef PENTAD_CLI_SIGNALS_H
#define PENTAD_CLI_SIGNALS_H

#include <stdatomic.h>
#include <stdbool.h>

typedef enum {
    /* SIGINT. It is caught even in a script's background job, which starts with it ignored, since
     * it is the way to ask a search for its best so far. */
    SIGNALS_CTRL_C = 1 << 0,
    /* SIGINT, SIGTERM and SIGHUP. One that is ignored, as under nohup, stays so. */
    SIGNALS_ENDING = 1 << 1,
    SIGNALS_ALL = SIGNALS_CTRL_C | SIGNALS_ENDING,
} SignalSet;

/* Until signals_release, the first of these signals only raises a flag, and a second ends the
 * program at once. */
void signals_catch(SignalSet set);

/* Returns whether one came. */
bool signals_release(void);

/* Fit for a PentadRequest's `should_stop`. */
bool signals_have_come(void *unused);

/* The flag itself, for code that also raises it to stop its own threads. */
atomic_bool *signals_flag(void);

/* Forgets a Ctrl-C that was only meant to end a search. Other signals stand. */
void signals_forget_ctrl_c(void);

/* Has the file removed if a signal ends the program, until signals_keep_file. `path` must last
 * until then. Only the main thread may call these. */
void signals_remove_file_on_death(const char *path);
void signals_keep_file(const char *path);

/* The signal that stands, or 0. */
int signals_caught(void);

/* Dies of that signal, if there is one, which tells a script that the work was cut short. */
void signals_obey(void);

#endif
