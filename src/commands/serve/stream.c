#include "commands/serve/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "service/wire.h"

enum { READ_END, WRITE_END };

struct Stream {
    Task *task;
    sem_t *place;
    int client_fd;
    int pipe[2];
    pthread_t thread;
    atomic_bool is_cancelled;
    bool is_within_line; /* the reader has had only a part of one */
};

static bool write_all(int fd, const char *bytes, size_t count) {
    while (count > 0) {
        const ssize_t written = write(fd, bytes, count);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        bytes += written;
        count -= (size_t)written;
    }
    return true;
}

void stream_send(Stream *stream, json_t *object) {
    static const char no_memory[] = "{\"error\":\"out of memory\",\"version\":1}\n";
    Buffer line = {0};
    Error error;
    if (wire_add(&line, object, &error) != STATUS_OK) {
        if (!stream->is_cancelled)
            (void)write_all(stream->pipe[WRITE_END], no_memory, sizeof no_memory - 1);
        stream->is_cancelled = true;
    } else if (stream->is_cancelled || !write_all(stream->pipe[WRITE_END], line.bytes, line.used)) {
        stream->is_cancelled = true;
    }
    buffer_free(&line);
}

bool stream_is_cancelled(const Stream *stream) {
    return atomic_load_explicit(&stream->is_cancelled, memory_order_relaxed);
}

static void *work(void *context) {
    Stream *stream = context;
    Error error;
    if (stream->task->run(stream->task, &error) != STATUS_OK)
        stream_send(stream, json_pack("{ss}", "error", error.message));
    (void)close(stream->pipe[WRITE_END]);
    return NULL;
}

/* Returns an errno, or 0. */
static int start(Stream *stream) {
    if (pipe2(stream->pipe, O_CLOEXEC) != 0) return errno;
    const int failure = pthread_create(&stream->thread, NULL, work, stream);
    if (failure == 0) return 0;
    (void)close(stream->pipe[READ_END]);
    (void)close(stream->pipe[WRITE_END]);
    return failure;
}

Stream *stream_open(Task *task, sem_t *place, int client_fd, Error *error) {
    Stream *stream = task->stream = malloc(sizeof *stream);
    if (stream != NULL) *stream = (Stream){.task = task, .place = place, .client_fd = client_fd};
    const int failure = stream != NULL ? start(stream) : ENOMEM;
    if (failure == 0) return stream;
    error_format(error, STATUS_MEMORY, "cannot start a search: %s", strerror(failure));
    free(stream);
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
    stream->is_cancelled = true;
    if (stream->task->engine != NULL) pentad_engine_stop(stream->task->engine);
    for (char unwanted[1024]; read(stream->pipe[READ_END], unwanted, sizeof unwanted) > 0;) {
    }
    (void)close(stream->pipe[READ_END]);
    (void)pthread_join(stream->thread, NULL);
    stream->task->release(stream->task);
    (void)sem_post(stream->place);
    free(stream);
}
