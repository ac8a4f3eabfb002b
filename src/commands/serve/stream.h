/* stream.h: a search that runs on a thread of its own, while its lines go to a client.
 *
 * It is cancelled as soon as the client hangs up. */
#ifndef PENTAD_COMMANDS_SERVE_STREAM_H
#define PENTAD_COMMANDS_SERVE_STREAM_H

#include <semaphore.h>

#include "service/service.h"

typedef struct Stream Stream;

/* Waits until the service has accepted the request, or returns NULL. On success the stream gives
 * `place` back when it is closed. */
Stream *stream_open(const Service *service, const ServiceRequest *request, sem_t *place,
                    int client_fd, Error *error);

/* Waits for bytes. After `silent_ms` without any it gives a space, which JSON ignores at the start
 * of a line, so that no one takes the connection for dead. Returns 0 at the end, and -1 if the
 * client has gone. */
ssize_t stream_read(Stream *stream, char *bytes, size_t capacity, int32_t silent_ms);

/* Cancels the search if it still runs, and waits for it. */
void stream_close(Stream *stream);

#endif
