/* routes.h: which endpoint a path names, and what a request to it may use. */
#ifndef PENTAD_SERVICE_ROUTES_H
#define PENTAD_SERVICE_ROUTES_H

#include "service/endpoints.h"

typedef enum { BODY_NONE, BODY_JSON, BODY_FILE } BodyKind;

/* The places of which a request must hold one. */
typedef enum { QUEUE_NONE, QUEUE_SEARCHES, QUEUE_TRANSFERS } Queue;

typedef struct {
    const char *path;
    Endpoint *endpoint;
    size_t most_bytes;
    BodyKind body; /* GET takes none, and POST one */
    Queue queue;
} Route;

/* NULL if there is none. */
const Route *route_find(const char *path);

/* Takes a place, which the caller gives back with sem_post; NULL if the route needs none. Waits a
 * moment, since a search that was just cancelled is about to leave one. */
Status route_enter(const Route *route, Service *service, sem_t **place, Error *error);

Status route_call(const Route *route, Call *call, Answer *answer, Error *error);

#endif
