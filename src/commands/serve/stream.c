#include "commands/serve/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/append_file.h"

enum { READ_END, WRITE_END };

struct Stream {
    const Service *service;
    ServiceRequest request;
    sem_t *place;
    int client_fd;
    int pipe[2];
    pthread_t thread;
    sem_t has_started; /* the request is accepted, or else refused with `refusal` */
    bool is_refused;
    Error refusal;
    atomic_bool is_cancelled;
    bool is_within_line; /* the reader has had only a part of one */
};

static void send_lines(Buffer *lines, void *context) {
    Stream *stream = context;
    if (stream->is_cancelled || !write_all(stream->pipe[WRITE_END], lines->bytes, lines->used))
        stream->is_cancelled = true;
}

static void accept_request(void *context) {
    (void)sem_post(&((Stream *)context)->has_started);
}

static bool is_cancelled(void *context) {
    return atomic_load_explicit(&((Stream *)context)->is_cancelled, memory_order_relaxed);
}

static void *work(void *context) {
    Stream *stream = context;
    const Client client = {send_lines, accept_request, is_cancelled, stream};
    if (service_call(stream->service, &stream->request, &client, &stream->refusal) != STATUS_OK) {
        stream->is_refused = true;
        (void)sem_post(&stream->has_started);
    }
    (void)close(stream->pipe[WRITE_END]);
    return NULL;
}

/* Returns an errno, or 0. */
static int start(Stream *stream) {
    if (sem_init(&stream->has_started, 0, 0) != 0 || pipe2(stream->pipe, O_CLOEXEC) != 0)
        return errno;
    const int failure = pthread_create(&stream->thread, NULL, work, stream);
    if (failure == 0) return 0;
    (void)close(stream->pipe[READ_END]);
    (void)close(stream->pipe[WRITE_END]);
    return failure;
}

static void finish(Stream *stream) {
    stream->is_cancelled = true;
    for (char unwanted[1024]; read(stream->pipe[READ_END], unwanted, sizeof unwanted) > 0;) {
    }
    (void)close(stream->pipe[READ_END]);
    (void)pthread_join(stream->thread, NULL);
    (void)sem_destroy(&stream->has_started);
    free(stream);
}

Stream *stream_open(const Service *service, const ServiceRequest *request, sem_t *place,
                    int client_fd, Error *error) {
    Stream *stream = malloc(sizeof *stream);
    if (stream != NULL) *stream = (Stream){service, *request, place, .client_fd = client_fd};
    const int failure = stream != NULL ? start(stream) : ENOMEM;
    if (failure != 0) {
        error_format(error, STATUS_MEMORY, "cannot start a search: %s", strerror(failure));
        free(stream);
        return NULL;
    }
    while (sem_wait(&stream->has_started) != 0) {
    }
    if (!stream->is_refused) return stream;
    *error = stream->refusal;
    finish(stream);
    return NULL;
}

ssize_t stream_read(Stream *stream, char *bytes, size_t capacity, int32_t silent_ms) {
    struct pollfd watched[] = {{.fd = stream->client_fd, .events = POLLRDHUP},
                               {.fd = stream->pipe[READ_END], .events = POLLIN}};
    while (poll(watched, 2, stream->is_within_line ? -1 : silent_ms) < 0)
        if (errno != EINTR) return -1;
    if (watched[0].revents != 0) return -1;
    if (watched[1].revents == 0) {
        *bytes = ' ';
        return 1;
    }
    const ssize_t count = read(stream->pipe[READ_END], bytes, capacity);
    stream->is_within_line = count > 0 && bytes[count - 1] != '\n';
    return count;
}

void stream_close(Stream *stream) {
    sem_t *place = stream->place;
    finish(stream);
    (void)sem_post(place);
}
