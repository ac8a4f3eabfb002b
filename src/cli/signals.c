#include "cli/signals.h"

#include <signal.h>

#include "base/clock.h"
#include "base/numbers.h"

/* A wrapper such as timeout(1) signals both its child and the whole group, for one Ctrl-C. */
enum { ECHO_NS = 100 * NS_PER_MS };

static atomic_bool is_catching, flag;
static atomic_int caught;
static _Atomic int64_t echoes_end_ns;

static void die_of(int number) {
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void on_signal(int number) {
    const int64_t now = clock_wall_ns();
    if (now < echoes_end_ns && number == SIGINT) return;
    if (!is_catching || (caught != 0 && now >= echoes_end_ns)) {
        die_of(number);
        return;
    }
    caught = number;
    flag = true;
    echoes_end_ns = now + ECHO_NS;
}

static void install(SignalSet set) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    static SignalSet installed;
    if ((installed & set) == set) return;
    installed |= set;
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    if (set & SIGNALS_CTRL_C) (void)sigaction(SIGINT, &action, NULL);
    for (size_t i = 0; i < COUNT_OF(numbers) && (set & SIGNALS_ENDING); i++) {
        struct sigaction former;
        if (sigaction(numbers[i], NULL, &former) == 0 && former.sa_handler != SIG_IGN)
            (void)sigaction(numbers[i], &action, NULL);
    }
}

void signals_catch(SignalSet set) {
    caught = 0;
    flag = false;
    is_catching = true;
    install(set);
}

bool signals_release(void) {
    is_catching = false;
    return caught != 0;
}

bool signals_have_come(void *unused) {
    (void)unused;
    return flag;
}

atomic_bool *signals_flag(void) {
    return &flag;
}

void signals_forget_ctrl_c(void) {
    int ctrl_c = SIGINT;
    if (!atomic_compare_exchange_strong(&caught, &ctrl_c, 0)) return;
    echoes_end_ns = 0;
    flag = false;
    if (caught != 0) flag = true; /* another has come meanwhile */
}

int signals_caught(void) {
    return caught;
}

void signals_obey(void) {
    if (caught != 0) die_of(caught);
}
