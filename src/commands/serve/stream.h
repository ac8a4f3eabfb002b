/* stream.h: a task that runs on a thread of its own, while its lines go to a client.
 *
 * The task is cancelled as soon as the client hangs up. */
#ifndef PENTAD_COMMANDS_SERVE_STREAM_H
#define PENTAD_COMMANDS_SERVE_STREAM_H

#include <semaphore.h>
#include <sys/types.h>

#include "base/error.h"
#include "output/json.h"
#include "pentad.h"

typedef struct Stream Stream;

/* The first member of whatever a task needs. */
typedef struct Task Task;
struct Task {
    Status (*run)(Task *task, Error *error); /* a failure becomes the last line */
    void (*release)(Task *task);
    PentadEngine *engine; /* to be stopped on cancelling; or NULL */
    Stream *stream;       /* while it runs */
};

/* On success the stream owns the task, and gives `place` back when it is closed. */
Stream *stream_open(Task *task, sem_t *place, int client_fd, Error *error);

/* Waits for bytes. After `silent_ms` without any it gives a space, which JSON ignores at the start
 * of a line, so that no one takes the connection for dead. Returns 0 at the end, and -1 if the
 * client has gone. */
ssize_t stream_read(Stream *stream, char *bytes, size_t capacity, int32_t silent_ms);

/* Cancels the task if it still runs, and waits for it. */
void stream_close(Stream *stream);

/* For the task. The first takes over the object. */
void stream_send(Stream *stream, json_t *object);
bool stream_is_cancelled(const Stream *stream);

#endif
