#include "cli/streams.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

void streams_start(void) {
}

int streams_open_input(const char *path) {
    return open(path, O_RDONLY | O_CLOEXEC);
}

bool streams_is_terminal(int fd) {
    return isatty(fd);
}

bool streams_take_codes(int fd) {
    const char *terminal = getenv("TERM");
    return isatty(fd) && (terminal == NULL || strcmp(terminal, "dumb") != 0);
}

int32_t streams_columns(int fd) {
    struct winsize size;
    return ioctl(fd, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool streams_reader_has_left(int fd) {
    return poll(&(struct pollfd){.fd = fd}, 1, 0) > 0;
}

void streams_survive_closed_pipes(void) {
    (void)signal(SIGPIPE, SIG_IGN);
}

void streams_handle_signal(int number, void (*handler)(int number), HandleWhen when) {
    struct sigaction former;
    if (when == HANDLE_ALWAYS ||
        (sigaction(number, NULL, &former) == 0 && former.sa_handler != SIG_IGN))
        (void)sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
                        NULL);
}

void streams_die_of(int number) {
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}
