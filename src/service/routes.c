#include "service/routes.h"

#include <string.h>
#include <time.h>

#include "base/numbers.h"
#include "service/limits.h"

static const Route routes[] = {
    {"/api/info", endpoint_info, 0, BODY_NONE, QUEUE_NONE},
    {"/api/file", endpoint_file, 0, BODY_NONE, QUEUE_NONE},
    {"/api/position", endpoint_position, MOST_REQUEST_BYTES, BODY_JSON, QUEUE_NONE},
    {"/api/explore", endpoint_explore, MOST_REQUEST_BYTES, BODY_JSON, QUEUE_NONE},
    {"/api/analyse", endpoint_analyse, MOST_REQUEST_BYTES, BODY_JSON, QUEUE_SEARCHES},
    {"/api/move", endpoint_move, MOST_REQUEST_BYTES, BODY_JSON, QUEUE_SEARCHES},
    {"/api/review", endpoint_review, MOST_REQUEST_BYTES, BODY_JSON, QUEUE_SEARCHES},
    {"/api/import", endpoint_import, MOST_FILE_BYTES, BODY_FILE, QUEUE_TRANSFERS},
    {"/api/export", endpoint_export, MOST_FILE_BYTES, BODY_JSON, QUEUE_TRANSFERS},
};

const Route *route_find(const char *path) {
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        if (strcmp(routes[i].path, path) == 0) return &routes[i];
    return NULL;
}

Status route_enter(const Route *route, Service *service, sem_t **place, Error *error) {
    *place = NULL;
    if (route->queue == QUEUE_NONE) return STATUS_OK;
    const bool is_search = route->queue == QUEUE_SEARCHES;
    sem_t *places = is_search ? &service->searches : &service->transfers;
    struct timespec deadline = {0};
    (void)clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    if (sem_timedwait(places, &deadline) != 0)
        return error_set(error, STATUS_LIMIT, "the server is at its limit of %s at a time (%d)",
                         is_search ? "searches" : "imports and exports",
                         is_search ? service->options->searches : MOST_TRANSFERS);
    *place = places;
    return STATUS_OK;
}

static Status refuse_json(const json_error_t *fault, Error *error) {
    if (json_error_code(fault) == json_error_out_of_memory) return error_no_memory(error);
    return error_set(error, STATUS_VALUE, "the body is not JSON: line %d, column %d: %s",
                     fault->line, fault->column, fault->text);
}

Status route_call(const Route *route, Call *call, Answer *answer, Error *error) {
    if (route->body != BODY_JSON) return route->endpoint(call, answer, error);
    const Buffer *body = call->body;
    json_error_t fault = {0};
    json_t *request =
        json_loadb(body->used > 0 ? body->bytes : "", body->used, JSON_REJECT_DUPLICATES, &fault);
    if (request == NULL) return refuse_json(&fault, error);
    call->fields = fields_start(request, "the body", error);
    const Status status = route->endpoint(call, answer, error);
    json_decref(request);
    return status;
}
