#include "service/prove.h"

#include "base/clock.h"
#include "eval/score.h"
#include "rules/game.h"
#include "solve/solver.h"

enum { USUAL_HASH_MIB = 64, PROGRESS_MS = 250 };

typedef struct {
    const PentadAnalysis *searched;
    const PentadRequest *request;
    int64_t next_progress_ns;
} Proving;

static PentadAnalysis with_work(const PentadAnalysis *searched, SolveStats stats) {
    PentadAnalysis analysis = *searched;
    analysis.nodes += stats.nodes;
    analysis.time_ms += (double)stats.time_ns / NS_PER_MS;
    return analysis;
}

static bool should_stop(void *context) {
    const PentadRequest *request = ((const Proving *)context)->request;
    return request->should_stop(request->context);
}

static void on_pause(Solver *solver, void *context) {
    Proving *proving = context;
    if (clock_wall_ns() < proving->next_progress_ns) return;
    proving->next_progress_ns = clock_wall_ns() + PROGRESS_MS * NS_PER_MS;
    const PentadAnalysis analysis = with_work(proving->searched, solver_stats(solver));
    proving->request->on_progress(&analysis, proving->request->context);
}

static bool on_check(double share_done, void *context) {
    (void)share_done;
    return !should_stop(context);
}

static PentadLine line_of(const SolveResult *result, PentadPoint pv[MAX_STRATEGY_PLIES]) {
    const bool wins = result->verdict == VERDICT_WIN;
    const int32_t sign = wins ? 1 : -1;
    for (int32_t i = 0; i < result->line_length; i++)
        pv[i] = point_to_public(result->line[i]);
    return (PentadLine){point_to_public(result->line[0]),
                        sign * score_win_in(result->plies),
                        wins,
                        sign * result->plies,
                        result->line_length,
                        pv,
                        .twin_count = 0};
}

/* It has one thread, since a request may be asked whether to stop only on its own. */
Status prove_by_solver(const PentadEngine *engine, const PentadGame *game, int64_t time_ms,
                       const PentadAnalysis *searched, const PentadRequest *request,
                       void (*on_end)(const PentadAnalysis *analysis, void *context),
                       Error *error) {
    Settings settings = *engine_settings(engine);
    settings.time_ms = time_ms;
    settings.threads = 1;
    if (settings.hash_mib == SETTING_NONE) settings.hash_mib = USUAL_HASH_MIB;
    Proving proving = {searched, request, clock_wall_ns() + PROGRESS_MS * NS_PER_MS};
    Solver *solver = solver_new(&game->now, &settings,
                                (SolverHooks){should_stop, on_pause, &proving, on_check}, error);
    if (solver == NULL) return error->cause;
    SolveResult result;
    Status status = solver_run(solver, false, error);
    if (status == STATUS_OK) status = solver_result(solver, &result, error);
    solver_free(solver);
    if (status != STATUS_OK) return status;
    PentadAnalysis analysis = with_work(searched, result.stats);
    PentadPoint pv[MAX_STRATEGY_PLIES];
    const PentadLine line = line_of(&result, pv);
    const PentadLine *lines = &line;
    if (result.verdict == VERDICT_WIN || result.verdict == VERDICT_LOSS) analysis.lines = &lines;
    on_end(&analysis, request->context);
    return STATUS_OK;
}
