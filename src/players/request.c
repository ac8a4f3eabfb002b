#include "players/request.h"

#include <stdlib.h>

#include "formats/text/moves.h"

Fault request_open(Request *request, Error *error) {
    *request = (Request){0};
    request->out = open_memstream(&request->text, &request->length);
    return request->out != NULL ? FAULT_NONE : fault_set(error, FAULT_FATAL, "out of memory");
}

Fault request_send(Request *request, Process *process, Deadline deadline, Error *error) {
    const bool is_whole = !ferror(request->out);
    Fault fault = FAULT_NONE;
    process_ask(process, deadline);
    if (fclose(request->out) != 0 || !is_whole || request->text == NULL)
        fault = fault_set(error, FAULT_FATAL, "out of memory");
    else
        fault = process_send(process, request->text, error);
    free(request->text);
    return fault;
}

static bool is_small_pair(const WrittenMove *move) {
    return move->kind == WRITTEN_PAIR && move->x >= INT16_MIN && move->x <= INT16_MAX &&
           move->y >= INT16_MIN && move->y <= INT16_MAX;
}

Fault reply_parse_points(const char *line, PentadPoint *points, int32_t capacity, int32_t *count,
                         Error *error) {
    MoveScanner scanner = moves_scanner(line);
    WrittenMove move;
    for (*count = 0; moves_scan(&scanner, &move, error) == STATUS_OK; ++*count) {
        if (move.kind == WRITTEN_END && *count > 0) return FAULT_NONE;
        if (!is_small_pair(&move) || *count == capacity) break;
        points[*count] = (PentadPoint){(int32_t)move.x, (int32_t)move.y};
    }
    return fault_set(error, FAULT_BAD_REPLY, "replied '%.80s', which is no move", line);
}
