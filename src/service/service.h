/* service.h: all that requests share. None of it remembers a client or a position. */
#ifndef PENTAD_SERVICE_SERVICE_H
#define PENTAD_SERVICE_SERVICE_H

#include <pthread.h>
#include <semaphore.h>

#include "base/buffer.h"
#include "commands/serve/serve.h"

typedef struct {
    const ServeOptions *options;
    Buffer games;                      /* of the options' file, as an import would answer */
    char left_out[ERROR_MESSAGE_SIZE]; /* why some of that file is not among them; or empty */
    int64_t start_ms; /* since 1970, so that the page can tell one run's file from the next */
    PentadBook *book;
    pthread_mutex_t book_lock;
    sem_t searches, transfers; /* the places that are free */
} Service;

/* Reports a failure. Close the service whatever the outcome. */
bool service_open(Service *service, const ServeOptions *options);
void service_close(Service *service);

#endif
