/* endpoints.h: a function for each route, and what they are given. */
#ifndef PENTAD_SERVICE_ENDPOINTS_H
#define PENTAD_SERVICE_ENDPOINTS_H

#include "output/json.h"
#include "service/fields.h"
#include "service/service.h"

struct Call {
    const Service *service;
    const ServiceRequest *request;
    const Client *client;
    Fields fields; /* where the body is JSON */
    Buffer lines;  /* not yet sent; they go once the endpoint has succeeded */
    bool is_accepted, lacks_memory;
};

Endpoint endpoint_info, endpoint_file;        /* info.c */
Endpoint endpoint_position, endpoint_explore; /* position.c */
Endpoint endpoint_analyse, endpoint_move;     /* search.c */
Endpoint endpoint_prove;                      /* search.c */
Endpoint endpoint_review;                     /* review.c */
Endpoint endpoint_import;                     /* import.c */
Endpoint endpoint_export;                     /* export.c */

/* For a search, which sends each line as it comes. call_send takes over the object. */
void call_accept(Call *call);
void call_send(Call *call, json_t *object);
bool call_should_stop(const Call *call);

#endif
