#include "service/service.h"

#include <string.h>

#include "base/numbers.h"
#include "service/endpoints.h"
#include "service/limits.h"
#include "service/wire.h"

static const Route routes[] = {
    {"/api/info", endpoint_info, 0, BODY_NONE, WORK_LIGHT},
    {"/api/file", endpoint_file, 0, BODY_NONE, WORK_LIGHT},
    {"/api/position", endpoint_position, MOST_REQUEST_BYTES, BODY_JSON, WORK_LIGHT},
    {"/api/explore", endpoint_explore, MOST_REQUEST_BYTES, BODY_JSON, WORK_BOOK},
    {"/api/analyse", endpoint_analyse, MOST_REQUEST_BYTES, BODY_JSON, WORK_SEARCH},
    {"/api/prove", endpoint_prove, MOST_REQUEST_BYTES, BODY_JSON, WORK_SEARCH},
    {"/api/move", endpoint_move, MOST_REQUEST_BYTES, BODY_JSON, WORK_SEARCH},
    {"/api/review", endpoint_review, MOST_REQUEST_BYTES, BODY_JSON, WORK_SEARCH},
    {"/api/import", endpoint_import, MOST_FILE_BYTES, BODY_FILE, WORK_TRANSFER},
    {"/api/export", endpoint_export, MOST_FILE_BYTES, BODY_JSON, WORK_TRANSFER},
};

const Route *service_find_route(const char *path) {
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        if (strcmp(routes[i].path, path) == 0) return &routes[i];
    return NULL;
}

static Status refuse_json(const json_error_t *fault, Error *error) {
    if (json_error_code(fault) == json_error_out_of_memory) return error_no_memory(error);
    return error_set(error, STATUS_VALUE, "the body is not JSON: line %d, column %d: %s",
                     fault->line, fault->column, fault->text);
}

static Status run_endpoint(Call *call, Error *error) {
    const Route *route = call->request->route;
    if (route->body != BODY_JSON) return route->endpoint(call, error);
    const Buffer *body = call->request->body;
    json_error_t fault = {0};
    json_t *request =
        json_loadb(body->used > 0 ? body->bytes : "", body->used, JSON_REJECT_DUPLICATES, &fault);
    if (request == NULL) return refuse_json(&fault, error);
    call->fields = fields_start(request, "the body", error);
    const Status status = route->endpoint(call, error);
    json_decref(request);
    return status;
}

static void send_lines(Call *call) {
    call->client->receive(&call->lines, call->client->context);
    call->lines.used = 0;
}

void call_accept(Call *call) {
    call->is_accepted = true;
    call->client->on_accept(call->client->context);
}

void call_send(Call *call, json_t *object) {
    Error error;
    call->lacks_memory |= wire_add(&call->lines, object, &error) != STATUS_OK;
    if (!call->lacks_memory) send_lines(call);
}

bool call_should_stop(const Call *call) {
    return call->lacks_memory || call->client->should_stop(call->client->context);
}

/* Without memory for a better line, the one that says so is made in the room that earlier lines
 * had. */
static void send_failure(Call *call, const Error *failure) {
    static const char no_memory[] = "{\"error\":\"out of memory\",\"version\":1}\n";
    if (!call->lacks_memory) call_send(call, json_pack("{ss}", "error", failure->message));
    if (!call->lacks_memory) return;
    Error error;
    call->lines.used = 0;
    if (buffer_add(&call->lines, no_memory, sizeof no_memory - 1, &error) == STATUS_OK)
        send_lines(call);
}

Status service_call(const Service *service, const ServiceRequest *request, const Client *client,
                    Error *error) {
    Call call = {service, request, client, .is_accepted = false};
    const Status status = run_endpoint(&call, error);
    if (call.is_accepted && (status != STATUS_OK || call.lacks_memory))
        send_failure(&call, error);
    else if (!call.is_accepted && status == STATUS_OK)
        send_lines(&call);
    buffer_free(&call.lines);
    return call.is_accepted ? STATUS_OK : status;
}
