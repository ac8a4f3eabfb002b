#include "commands/serve/serve.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "commands/serve/http.h"
#include "commands/serve/loopback.h"

/* The page keeps its games under its address, so it is worth having the same one each time. */
static Status listen_as_asked(int32_t port, Loopback *loopback, Error *error) {
    enum { USUAL_PORT = 7368 };
    if (port != SERVE_USUAL_PORT) return loopback_listen(loopback, port, error);
    if (loopback_listen(loopback, USUAL_PORT, error) == STATUS_OK) return STATUS_OK;
    message_warning(NULL, 0, "%s; taking another", error->message);
    return loopback_listen(loopback, 0, error);
}

/* Threads inherit the mask, so these signals wait for sigwait. */
static sigset_t hold_ending_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    struct sigaction on_hangup; /* which nohup has set to be ignored */
    if (sigaction(SIGHUP, NULL, &on_hangup) == 0 && on_hangup.sa_handler == SIG_DFL)
        sigaddset(&signals, SIGHUP);
    (void)pthread_sigmask(SIG_BLOCK, &signals, NULL);
    (void)sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    return signals;
}

static ExitStatus serve_until_signal(Service *service) {
    const sigset_t signals = hold_ending_signals();
    Loopback loopback;
    Error error;
    Http *http = NULL;
    if (listen_as_asked(service->options->port, &loopback, &error) != STATUS_OK ||
        (http = http_start(service, loopback.fd, &error)) == NULL)
        return message_failure(NULL, &error);
    printf("http://127.0.0.1:%d/\n", loopback.port);
    const bool is_announced = message_flush();
    if (is_announced && isatty(STDERR_FILENO))
        fputs("Open that address in a browser. Ctrl-C stops the server.\n", stderr);
    int number = 0;
    if (is_announced) (void)sigwait(&signals, &number);
    http_stop(http);
    return is_announced ? EXIT_DONE : EXIT_BAD_INPUT;
}

ExitStatus serve_run(const ServeOptions *options) {
    Service service;
    const ExitStatus status =
        service_open(&service, options) ? serve_until_signal(&service) : EXIT_BAD_INPUT;
    service_close(&service);
    return status;
}
