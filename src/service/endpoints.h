/* endpoints.h: the calls of the JSON API that docs/serve.md describes, free of HTTP. */
#ifndef PENTAD_SERVICE_ENDPOINTS_H
#define PENTAD_SERVICE_ENDPOINTS_H

#include "commands/serve/stream.h"
#include "service/fields.h"
#include "service/service.h"

typedef struct {
    Service *service;
    Fields fields;                              /* where the body is JSON */
    const Buffer *body;                         /* as it came */
    const char *name, *rules, *size, *encoding; /* from the query; or NULL */
} Call;

/* An endpoint adds lines; or it leaves a task, which is the caller's whatever the outcome. */
typedef struct {
    Buffer lines;
    Task *task;
} Answer;

typedef Status Endpoint(Call *call, Answer *answer, Error *error);

Endpoint endpoint_info, endpoint_file;        /* info.c */
Endpoint endpoint_position, endpoint_explore; /* position.c */
Endpoint endpoint_analyse, endpoint_move;     /* search_task.c */
Endpoint endpoint_review;                     /* review_task.c */
Endpoint endpoint_import;                     /* import.c */
Endpoint endpoint_export;                     /* export.c */

#endif
