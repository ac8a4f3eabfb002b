#include "commands/gomocup/search.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "cli/streams.h"
#include "commands/gomocup/lines.h"

enum {
    LISTEN_INTERVAL_MS = 2,
    /* Managers kill a brain 500 ms after END. A script sends it early and still wants its move. */
    END_GRACE_MS = 300,
};

typedef struct {
    const Manager *manager;
    int64_t deadline_ns, next_listen_ns;
    size_t cursor; /* in the lines that wait for the search to end */
} SearchClock;

static bool manager_is_gone(const Manager *manager) {
    return ferror(manager->out) || streams_reader_has_left(fileno(manager->out));
}

/* Other commands stay in the reader, and are obeyed in their turn. */
static void listen_to_manager(SearchClock *watch, int64_t now_ns) {
    Line line;
    while (lines_peek(watch->manager->in, PEEK_ARRIVED, &watch->cursor, &line)) {
        if (line_starts_with(line.text, "YXSTOP") || line_starts_with(line.text, "STOP"))
            watch->deadline_ns = now_ns;
        if (line_starts_with(line.text, "END"))
            watch->deadline_ns =
                min64(watch->deadline_ns, now_ns + (int64_t)END_GRACE_MS * NS_PER_MS);
    }
    if (manager_is_gone(watch->manager)) watch->deadline_ns = now_ns;
}

static bool should_stop(void *context) {
    SearchClock *watch = context;
    const int64_t now_ns = clock_wall_ns();
    if (now_ns >= watch->next_listen_ns) {
        listen_to_manager(watch, now_ns);
        watch->next_listen_ns = now_ns + (int64_t)LISTEN_INTERVAL_MS * NS_PER_MS;
    }
    return now_ns >= watch->deadline_ns;
}

static void tell_line(FILE *out, const PentadAnalysis *analysis, const PentadLine *line) {
    fprintf(out, "MESSAGE depth %d ", analysis->depth);
    if (line->forced > 0)
        fprintf(out, "win %d", line->forced);
    else if (line->forced < 0)
        fprintf(out, "loss %d", -line->forced);
    else
        fprintf(out, "score %d", line->score);
    fprintf(out, " nodes %" PRIu64 " time %.0f pv ", analysis->nodes, analysis->time_ms);
    line_write_points(out, line->pv, line->pv_length);
    line_end(out);
}

static void tell_progress(const PentadAnalysis *analysis, void *context) {
    const Manager *manager = ((const SearchClock *)context)->manager;
    const PentadLine *best = analysis->lines[0];
    tell_line(manager->out, analysis, best);
    if (!manager->is_yixin) return;
    line_send(manager->out, "MESSAGE REALTIME BEST %d,%d", best->move.x, best->move.y);
    line_send(manager->out, "MESSAGE REALTIME VAL %d", best->score);
}

Status search_move(Info *info, const Manager *manager, const PentadGame *game, int32_t lines,
                   PentadPoint *move, Error *error) {
    const Budget budget = budget_for_move(&info->limits);
    if (info_apply(info, &budget, error) != STATUS_OK) return error->cause;

    /* The engine's own timer starts later than the manager's. */
    SearchClock watch = {.manager = manager, .deadline_ns = INT64_MAX};
    if (budget.time != NO_LIMIT) watch.deadline_ns = manager->asked_ns + budget.time * NS_PER_MS;
    const PentadRequest request = {
        .lines = lines,
        .on_progress = info->shows_detail ? tell_progress : NULL,
        .should_stop = should_stop,
        .context = &watch,
    };
    const PentadAnalysis *analysis = pentad_engine_move(info->engine, game, &request, error);
    if (analysis == NULL) return error->cause;

    if (analysis->is_from_book && info->shows_detail) line_send(manager->out, "MESSAGE book move");
    for (int32_t i = 0; lines > 1 && i < analysis->line_count; i++)
        tell_line(manager->out, analysis, analysis->lines[i]);
    *move = analysis->lines[0]->move;
    return STATUS_OK;
}

Status search_swap(Info *info, const PentadGame *game, PentadSwap *swap, Error *error) {
    Budget budget = budget_for_move(&info->limits);
    if (budget.time != NO_LIMIT) budget.time /= 2;
    if (info_apply(info, &budget, error) != STATUS_OK) return error->cause;
    return pentad_engine_swap(info->engine, game, swap, error);
}
