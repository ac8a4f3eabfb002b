#include "commands/play/halt.h"

#include <signal.h>

#include "base/numbers.h"

static atomic_bool flag;
static atomic_int final_signal; /* any but SIGINT */
static PentadEngine *_Atomic watched;

static void on_signal(int number) {
    if (number != SIGINT) final_signal = number;
    flag = true;
    PentadEngine *engine = watched;
    if (engine != NULL) pentad_engine_stop(engine);
}

/* A signal that was ignored, as under nohup, stays so. */
void halt_catch(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction former;
        if (sigaction(numbers[i], NULL, &former) == 0 && former.sa_handler != SIG_IGN)
            (void)sigaction(numbers[i], &action, NULL);
    }
    (void)signal(SIGPIPE, SIG_IGN);
}

atomic_bool *halt_flag(void) {
    return &flag;
}

bool halt_has_come(void *unused) {
    (void)unused;
    return flag;
}

void halt_watch(PentadEngine *engine) {
    watched = engine;
}

void halt_forgive(void) {
    flag = false;
    if (final_signal != 0) flag = true;
}

void halt_obey(void) {
    if (!flag) return;
    const int number = final_signal != 0 ? final_signal : SIGINT;
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}
