/* watch.c: what is done while a solver runs: showing progress, and saving checkpoints. */
#include <inttypes.h>

#include "base/clock.h"
#include "cli/signals.h"
#include "commands/solve/solve.h"

static const char *after_label(const SolveWatch *watch) {
    return watch->label.text[0] != '\0' ? ": " : "";
}

static void on_pause(Solver *solver, void *context) {
    SolveWatch *watch = context;
    if (progress_is_due(&watch->progress)) {
        const SolveStats stats = solver_stats(solver);
        progress_show(&watch->progress,
                      "%s%s%.0f s, %" PRIu64 " nodes, %" PRIu64 " in the tree; trying %s",
                      watch->label.text, after_label(watch), (double)stats.time_ns / 1e9,
                      stats.nodes, stats.tree_nodes, solve_progress_text(watch->rules, stats).text);
    }
    if (watch->checkpoint == NULL || watch->has_failed || clock_wall_ns() < watch->next_save_ns)
        return;
    watch->has_failed = !solve_save(watch->checkpoint, solver);
    watch->next_save_ns = clock_wall_ns() + watch->save_every_ns;
}

static bool on_check(double share_done, void *context) {
    SolveWatch *watch = context;
    progress_show(&watch->progress, "%s%s%.0f s; about %.0f%% of the proof is checked",
                  watch->label.text, after_label(watch), progress_seconds(&watch->progress),
                  100 * share_done);
    return true;
}

SolverHooks solve_watch_hooks(SolveWatch *watch) {
    return (SolverHooks){signals_have_come, on_pause, watch, on_check};
}

void solve_watch_start(SolveWatch *watch) {
    progress_start(&watch->progress, PROGRESS_USUAL_PACE);
    watch->next_save_ns = clock_wall_ns() + watch->save_every_ns;
}
