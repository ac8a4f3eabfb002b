/* search_task.c: a search for an analysis or for a player's turn.
 *
 * Each has an engine of its own, so nothing that one client asks can colour another's answer. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "rules/swap.h"
#include "service/board_json.h"
#include "service/endpoints.h"
#include "service/limits.h"
#include "service/request_position.h"

enum { USUAL_MS = 1000, LONG_MS = 200, UNSET = -1 };

/* The only settings that a request can reach. All are numbers, so none can name a file. */
static const struct {
    const char *key;
    int64_t min, max;
} settings[] = {
    {"time", 1, MOST_SEARCH_MS}, {"depth", 1, INT32_MAX}, {"nodes", 1, INT64_MAX},
    {"level", 1, INT32_MAX},     {"seed", 0, INT64_MAX},
};
enum { SET_TIME, SET_DEPTH, SET_NODES, SET_LEVEL };

typedef struct {
    Task task;
    Record record;
    PositionReport report;
    PentadRequest request;
    PentadPoint only[MAX_BOARD_POINTS];
    bool wants_shallow_search;
    int32_t depth_sent;
} Search;

static void release(Task *task) {
    Search *search = (Search *)task;
    position_report_free(&search->report);
    pentad_engine_free(task->engine);
    free(search);
}

/* ---- Running ---- */

static json_t *findings_json(const Search *search, const PentadAnalysis *analysis, bool is_done) {
    PentadAnalysis best = *analysis;
    PositionReport report = search->report;
    report.best = &best;
    json_t *object = board_report_json(&report);
    object = json_with_field(object, "book", json_boolean(best.is_from_book));
    return json_with_field(object, "done", json_boolean(is_done));
}

static void send_progress(const PentadAnalysis *analysis, void *context) {
    Search *search = context;
    if (analysis->depth <= search->depth_sent) return;
    search->depth_sent = analysis->depth;
    stream_send(search->task.stream, findings_json(search, analysis, false));
}

static bool should_stop(void *context) {
    const Search *search = context;
    return stream_is_cancelled(search->task.stream);
}

static Status conclude(const Search *search, const PentadAnalysis *analysis, const Error *error) {
    if (analysis == NULL) return error->cause;
    stream_send(search->task.stream, findings_json(search, analysis, true));
    return STATUS_OK;
}

/* A long search begins by faulting in a large table, so the first lines come from a tiny one. */
static bool shallow_search(const Search *search, Error *error) {
    PentadEngine *engine = search->task.engine;
    return pentad_engine_set(engine, "nodes", "2000", error) == STATUS_OK &&
           pentad_engine_search(engine, &search->record.game, &search->request, error) != NULL &&
           pentad_engine_set(engine, "nodes", "none", error) == STATUS_OK;
}

static Status run_analysis(Task *task, Error *error) {
    const Search *search = (Search *)task;
    if (search->wants_shallow_search && !shallow_search(search, error)) return error->cause;
    const PentadAnalysis *analysis =
        pentad_engine_search(task->engine, &search->record.game, &search->request, error);
    return conclude(search, analysis, error);
}

static Status run_move(Task *task, Error *error) {
    const Search *search = (Search *)task;
    const PentadAnalysis *analysis =
        pentad_engine_move(task->engine, &search->record.game, &search->request, error);
    return conclude(search, analysis, error);
}

static Status run_swap(Task *task, Error *error) {
    Search *search = (Search *)task;
    search->report.has_swap = engine_swap(task->engine, &search->record.game, &search->request,
                                          &search->report.swap, error) == STATUS_OK;
    return conclude(search, search->report.has_swap ? &(PentadAnalysis){0} : NULL, error);
}

/* ---- Preparing ---- */

static Status start_engine(Search *search, const EngineOptions *engine_options,
                           int64_t values[COUNT_OF(settings)], Error *error) {
    Task *task = &search->task;
    const bool has_other_limit =
        values[SET_DEPTH] != UNSET || values[SET_NODES] != UNSET || values[SET_LEVEL] != UNSET;
    if (values[SET_TIME] == UNSET) values[SET_TIME] = has_other_limit ? MOST_SEARCH_MS : USUAL_MS;
    search->wants_shallow_search = !has_other_limit && values[SET_TIME] >= LONG_MS;
    task->engine = engine_new(&engine_options->settings, error);
    if (task->engine == NULL) return error->cause;
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (values[i] != UNSET &&
            engine_set_number(task->engine, settings[i].key, values[i], error) != STATUS_OK)
            return error->cause;
    }
    return STATUS_OK;
}

static Status prepare(Call *call, Answer *answer, Error *error) {
    Search *search = calloc(1, sizeof *search);
    if (search == NULL) return error_no_memory(error);
    answer->task = &search->task;
    search->task.release = release;
    search->request = (PentadRequest){.should_stop = should_stop, .context = search};
    int64_t values[COUNT_OF(settings)];
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        values[i] = UNSET;
        fields_integer(&call->fields, settings[i].key, settings[i].min, settings[i].max,
                       &values[i]);
    }
    if (request_read_position(&search->record, &call->fields) != STATUS_OK ||
        board_report(&search->report, &search->record.game, error) != STATUS_OK)
        return error->cause;
    if (pentad_game_state(&search->record.game)->ending != PENTAD_IN_PLAY)
        return error_set(error, STATUS_GAME_OVER, "the game is over");
    return start_engine(search, &call->service->options->engine_options, values, error);
}

static Status choose_among(Search *search, const json_t *names, Error *error) {
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        Point point = POINT_NONE;
        if (request_point(&search->record, json_array_get(names, i), &point, error) != STATUS_OK)
            return error->cause;
        search->only[i] = point_to_public(point);
        if (pentad_game_stone(&search->record.game, search->only[i]) != PENTAD_NOBODY)
            return error_set(error, STATUS_OCCUPIED, "%.40s is occupied", name);
        if (pentad_game_ban(&search->record.game, search->only[i]) == PENTAD_BAN_OPENING)
            return error_set(error, STATUS_VALUE, "the opening rule bars %.40s", name);
    }
    search->request.moves = search->only;
    search->request.move_count = json_array_size(names);
    return STATUS_OK;
}

Status endpoint_analyse(Call *call, Answer *answer, Error *error) {
    int64_t lines = 1;
    fields_integer(&call->fields, "lines", 1, MOST_LINES, &lines);
    const json_t *only = fields_texts(&call->fields, "only", MAX_BOARD_POINTS);
    const Status status = prepare(call, answer, error);
    if (status != STATUS_OK) return status;
    Search *search = (Search *)answer->task;
    search->task.run = run_analysis;
    search->request.lines = (int32_t)lines;
    search->request.on_progress = send_progress;
    return choose_among(search, only, error);
}

Status endpoint_move(Call *call, Answer *answer, Error *error) {
    bool is_swap = false;
    fields_flag(&call->fields, "swap", &is_swap);
    const Status status = prepare(call, answer, error);
    if (status != STATUS_OK) return status;
    const Referee *now = &((Search *)answer->task)->record.game.now;
    if (is_swap && !swap_is_open_at(now->rules, now->ply))
        return error_set(error, STATUS_VALUE, "no swap is under way in this position");
    answer->task->run = is_swap ? run_swap : run_move;
    const char *book = call->service->options->book;
    if (book != NULL && pentad_engine_set(answer->task->engine, "book", book, error) != STATUS_OK)
        return error->cause;
    return STATUS_OK;
}
