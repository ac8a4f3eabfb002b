#include "players/watchdog.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/text.h"

static void adopt_orphans(bool adopt) {
#ifdef __linux__
    (void)prctl(PR_SET_CHILD_SUBREAPER, (unsigned long)adopt, 0UL, 0UL, 0UL);
#else
    (void)adopt;
#endif
}

static void reap(pid_t pid) {
    while (waitpid(pid, NULL, 0) < 0 && errno == EINTR) {
    }
}

static _Noreturn void keep_watch(const Watchdog *watchdog, int lifeline) {
    (void)setsid(); /* out of reach of a signal to the parent's whole group */
    for (int fd = STDERR_FILENO + 1; fd < FD_SETSIZE; fd++)
        if (fd != lifeline) (void)close(fd); /* or a lock would outlast the parent */
    char byte = 0;
    while (read(lifeline, &byte, 1) < 0 && errno == EINTR) {
    }
    for (size_t i = 0; i < watchdog->cell_count; i++)
        if (watchdog->cells[i] > 0) (void)kill(-watchdog->cells[i], SIGKILL);
    _exit(0);
}

static bool fork_watchdog(Watchdog *watchdog) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return false;
    watchdog->pid = fork();
    if (watchdog->pid <= 0) (void)close(ends[1]);
    if (watchdog->pid == 0) keep_watch(watchdog, ends[0]);
    (void)close(ends[0]);
    watchdog->lifeline = ends[1];
    return watchdog->pid > 0;
}

Status watchdog_start(Watchdog *watchdog, size_t cell_count, Error *error) {
    const size_t bytes = cell_count * sizeof(pid_t);
    *watchdog = (Watchdog){
        .cells = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0),
        .cell_count = cell_count,
    };
    if (watchdog->cells == MAP_FAILED) return error_no_memory(error);
    if (!fork_watchdog(watchdog)) {
        error_format(error, STATUS_IO, "cannot start a process: %s", strerror(errno));
        (void)munmap(watchdog->cells, bytes);
        return STATUS_IO;
    }
    adopt_orphans(true);
    (void)signal(SIGCHLD, SIG_DFL); /* if inherited as ignored, no exit could be waited for */
    (void)sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &watchdog->former_sigpipe);
    return STATUS_OK;
}

/* Programs start in sessions of their own, which tells their descendants from any children that
 * this process inherited. */
static bool is_stray(pid_t pid) {
    siginfo_t info;
    const bool is_child = waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
    return is_child && getsid(pid) != getsid(0);
}

/* Returns whether there were any, for their own children have now been adopted in turn. */
static bool kill_strays(void) {
    DIR *processes = opendir("/proc");
    if (processes == NULL) return false;
    bool found = false;
    for (const struct dirent *entry = readdir(processes); entry; entry = readdir(processes)) {
        int64_t pid = 0;
        if (!text_to_integer(entry->d_name, &pid) || !is_stray((pid_t)pid)) continue;
        if (kill((pid_t)pid, SIGKILL) != 0) continue;
        reap((pid_t)pid);
        found = true;
    }
    (void)closedir(processes);
    return found;
}

void watchdog_stop(Watchdog *watchdog) {
    (void)close(watchdog->lifeline);
    reap(watchdog->pid);
    while (kill_strays()) {
    }
    adopt_orphans(false);
    (void)sigaction(SIGPIPE, &watchdog->former_sigpipe, NULL);
    (void)munmap(watchdog->cells, watchdog->cell_count * sizeof(pid_t));
}
