#include "cli/signals.h"

#include <signal.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/streams.h"

/* A wrapper such as timeout(1) signals both its child and the whole group, for one Ctrl-C. */
enum { ECHO_NS = 100 * NS_PER_MS };

enum { MOST_TEMPORARIES = 16 };

static _Atomic SignalSet catching; /* 0 after signals_release */
static atomic_bool flag;
static atomic_int caught;
static _Atomic int64_t echoes_end_ns;
static const char *_Atomic temporaries[MOST_TEMPORARIES]; /* files; NULL where there is none */

static void die_of(int number) {
    for (size_t i = 0; i < MOST_TEMPORARIES; i++) {
        const char *path = temporaries[i];
        if (path != NULL) (void)unlink(path);
    }
    streams_die_of(number);
}

static void on_signal(int number) {
    const int64_t now = clock_wall_ns();
    if (now < echoes_end_ns && number == SIGINT) return;
    const bool is_caught = (catching & (number == SIGINT ? SIGNALS_ALL : SIGNALS_ENDING)) != 0;
    if (!is_caught || (caught != 0 && now >= echoes_end_ns)) {
        die_of(number);
        return;
    }
    caught = number;
    flag = true;
    echoes_end_ns = now + ECHO_NS;
}

static void install(SignalSet set) {
    static SignalSet installed;
    if ((installed & set) == set) return;
    installed |= set;
    if (set & SIGNALS_CTRL_C) streams_handle_signal(SIGINT, on_signal, HANDLE_ALWAYS);
    if (!(set & SIGNALS_ENDING)) return;
    streams_handle_signal(SIGINT, on_signal, HANDLE_UNLESS_IGNORED);
    streams_handle_signal(SIGTERM, on_signal, HANDLE_UNLESS_IGNORED);
#ifdef SIGHUP
    streams_handle_signal(SIGHUP, on_signal, HANDLE_UNLESS_IGNORED);
#endif
}

void signals_catch(SignalSet set) {
    caught = 0;
    flag = false;
    catching = set;
    install(set);
}

bool signals_release(void) {
    catching = 0;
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

static void replace_temporary(const char *former, const char *path) {
    for (size_t i = 0; i < MOST_TEMPORARIES; i++) {
        if (temporaries[i] != former) continue;
        temporaries[i] = path;
        return;
    }
}

void signals_remove_file_on_death(const char *path) {
    replace_temporary(NULL, path);
    install(SIGNALS_ENDING);
#ifdef SIGXFSZ
    streams_handle_signal(SIGPIPE, die_of, HANDLE_UNLESS_IGNORED);
    streams_handle_signal(SIGXFSZ, die_of, HANDLE_UNLESS_IGNORED);
#endif
}

void signals_keep_file(const char *path) {
    replace_temporary(path, NULL);
}

int signals_caught(void) {
    return caught;
}

void signals_obey(void) {
    if (caught != 0) die_of(caught);
}
