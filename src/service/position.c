/* position.c: what is known of a position without a search: its state, and the book's view. */
#include "output/explorer_view.h"
#include "service/board_json.h"
#include "service/endpoints.h"
#include "service/request_position.h"
#include "service/wire.h"

Status endpoint_position(Call *call, Answer *answer, Error *error) {
    Record record = {0};
    if (request_read_position(&record, &call->fields) != STATUS_OK) return error->cause;
    return wire_add(&answer->lines, board_json(&record.game), error);
}

static Status explore(Service *service, const PentadGame *game, const PentadBookFilter *filter,
                      Answer *answer, Error *error) {
    pthread_mutex_lock(&service->book_lock);
    const PentadExploration *found = pentad_book_explore(service->book, game, filter, error);
    const Status status = found != NULL
                              ? wire_add(&answer->lines, explorer_view_json(game, found), error)
                              : error->cause;
    pthread_mutex_unlock(&service->book_lock);
    return status;
}

Status endpoint_explore(Call *call, Answer *answer, Error *error) {
    PentadBookFilter filter = {0};
    int64_t min_rating = 0;
    fields_text(&call->fields, "player", &filter.player);
    fields_integer(&call->fields, "min_rating", 0, INT16_MAX, &min_rating);
    filter.min_rating = (int32_t)min_rating;
    Record record = {0};
    if (request_read_position(&record, &call->fields) != STATUS_OK) return error->cause;
    return explore(call->service, &record.game, &filter, answer, error);
}
