#include "cli/signals.h"

#include <signal.h>
#include <stdatomic.h>

#include "base/clock.h"

/* A wrapper such as timeout(1) signals both its child and the whole group, for one Ctrl-C. */
enum { ECHO_NS = 100 * NS_PER_MS };

static PentadEngine *_Atomic searcher;
static atomic_bool has_come;
static _Atomic int64_t echoes_end_ns;

static void on_interrupt(int number) {
    const int64_t now = clock_wall_ns();
    if (now < echoes_end_ns) return;
    PentadEngine *engine = searcher;
    if (engine != NULL && !atomic_exchange(&has_come, true)) {
        echoes_end_ns = now + ECHO_NS;
        pentad_engine_stop(engine);
        return;
    }
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

void interrupt_catch(PentadEngine *engine) {
    static bool is_installed;
    has_come = false;
    searcher = engine;
    if (is_installed) return;
    (void)sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART},
                    NULL);
    is_installed = true;
}

bool interrupt_release(void) {
    searcher = NULL;
    return has_come;
}

bool interrupt_has_come(void *unused) {
    (void)unused;
    return has_come;
}
