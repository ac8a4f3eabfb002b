/* even_openings.c: `pentad match --make-openings`, openings that a search finds even.
 *
 * A lopsided opening is won by the same colour in both of its games, whoever plays it, and so
 * hides the difference between the players. */
#include <inttypes.h>
#include <stdlib.h>

#include "api/engine.h"
#include "base/numbers.h"
#include "base/parallel.h"
#include "cli/progress.h"
#include "commands/match/match.h"
#include "players/opening_maker.h"
#include "rules/game.h"
#include "rules/notation.h"

enum {
    USUAL_NODES = 150000,
    USUAL_LEAD = 200,
    MOST_LEAD = 10000,
    BATCH = 64,          /* openings drawn, and then judged side by side */
    MOST_REFUSED = 4096, /* in a row, before giving up */
    GLANCE_NODES = 4000, /* after which an opening far from even is dropped */
    GLANCE_SLACK = 200,  /* by how much more than the lead allowed it must be off */
};

typedef struct {
    OpeningLine line;
    bool is_repeated, is_even;
} Drawn;

typedef struct {
    Rules rules;
    int64_t wanted, length, seed, most_lead, jobs;
    PentadEngine *engines[MAX_PARALLEL_THREADS];
    Drawn batch[BATCH];
} Selection;

typedef struct {
    int64_t most_lead;
    bool is_lopsided;
} Glance;

static void glance_at(const PentadAnalysis *analysis, void *context) {
    Glance *glance = context;
    glance->is_lopsided |= analysis->nodes >= GLANCE_NODES &&
                           abs(analysis->lines[0]->score) > glance->most_lead + GLANCE_SLACK;
}

static bool has_seen_enough(void *context) {
    return ((const Glance *)context)->is_lopsided;
}

static Status judge(void *context, int32_t thread, int64_t task, Error *error) {
    Selection *selection = context;
    Drawn *drawn = &selection->batch[task];
    drawn->is_even = false;
    if (drawn->is_repeated || drawn->line.length < selection->length) return STATUS_OK;
    Referee position = referee_start(selection->rules);
    for (int32_t i = 0; i < drawn->line.length; i++)
        referee_play(&position, drawn->line.moves[i]);
    const PentadGame game = {.start = position, .now = position};
    Glance glance = {.most_lead = selection->most_lead};
    const PentadRequest request = {
        .on_progress = glance_at, .should_stop = has_seen_enough, .context = &glance};
    pentad_engine_clear(selection->engines[thread]);
    const PentadAnalysis *analysis =
        pentad_engine_search(selection->engines[thread], &game, &request, error);
    if (analysis == NULL) return error->cause;
    drawn->is_even = !glance.is_lopsided && abs(analysis->lines[0]->score) <= selection->most_lead;
    return STATUS_OK;
}

static Status judge_batch(Selection *selection, OpeningMaker *maker, Error *error) {
    for (Drawn *drawn = selection->batch; drawn < selection->batch + BATCH; drawn++) {
        const size_t known = maker->made.count;
        if (opening_maker_next(maker, selection->rules, (int32_t)selection->length, &drawn->line,
                               error) != STATUS_OK)
            return error->cause;
        drawn->is_repeated = maker->made.count == known;
    }
    return parallel_run((int32_t)selection->jobs, BATCH, judge, selection, error);
}

static void print_opening(Rules rules, const OpeningLine *line) {
    for (int32_t i = 0; i < line->length; i++)
        printf("%s%c", notation_name(rules, line->moves[i]).text,
               i + 1 < line->length ? ' ' : '\n');
}

static Status print_openings(Selection *selection, bool is_quiet, Error *error) {
    OpeningMaker maker = opening_maker_start(selection->seed);
    Progress progress = {0};
    if (!is_quiet) progress_start(&progress, PROGRESS_USUAL_PACE);
    Status status = STATUS_OK;
    int64_t found = 0;
    for (int32_t refused = 0;
         status == STATUS_OK && found < selection->wanted && refused < MOST_REFUSED;) {
        status = judge_batch(selection, &maker, error);
        progress_clear(&progress);
        for (int32_t i = 0; status == STATUS_OK && i < BATCH && found < selection->wanted; i++) {
            refused = selection->batch[i].is_even ? 0 : refused + 1;
            if (refused > 0) continue;
            print_opening(selection->rules, &selection->batch[i].line);
            found++;
        }
        if (fflush(stdout) != 0) break; /* which the program reports as it ends */
        progress_count(&progress, found, selection->wanted, "openings");
    }
    progress_clear(&progress);
    opening_maker_free(&maker);
    if (status != STATUS_OK || found == selection->wanted || ferror(stdout)) return status;
    return error_set(error, STATUS_LIMIT,
                     "only %" PRId64 " of the openings could be found: allow a greater --lead, or "
                     "other --opening-moves",
                     found);
}

static Status start_engines(Selection *selection, const SettingList *settings, Error *error) {
    for (int32_t i = 0; i < selection->jobs; i++) {
        PentadEngine *engine = selection->engines[i] = engine_new(settings, error);
        if (engine == NULL) return error->cause;
        const EngineLimits limits = engine_limits(engine);
        if (limits.is_endless) return error_set(error, STATUS_VALUE, "the search needs a limit");
        if (!limits.has_any && engine_set_number(engine, "nodes", USUAL_NODES, error) != STATUS_OK)
            return error->cause;
    }
    return STATUS_OK;
}

static ExitStatus read_selection(const Arguments *arguments, Selection *selection) {
    static const char *const allowed[] = {"make-openings", "lead",         "rules", "boardsize",
                                          "boardwidth",    "opening",      "seed",  "jobs",
                                          "quiet",         "opening-moves"};
    const char *misplaced = match_misplaced_option(arguments, allowed, COUNT_OF(allowed));
    if (misplaced != NULL)
        return arguments_refuse(arguments, "--make-openings plays nothing, so takes no --%s",
                                misplaced);
    if (arguments->operand_count > 0)
        return arguments_refuse(arguments, "--make-openings takes no PLAYER");
    if (!arguments_integer(arguments, "make-openings", 1, OPENING_FILE_MAX, &selection->wanted) ||
        !arguments_integer(arguments, "opening-moves", 1, MAKER_MAX_MOVES, &selection->length) ||
        !arguments_integer(arguments, "seed", 0, INT64_MAX, &selection->seed) ||
        !arguments_integer(arguments, "lead", 0, MOST_LEAD, &selection->most_lead) ||
        !arguments_integer(arguments, "jobs", 1, MAX_PARALLEL_THREADS, &selection->jobs))
        return EXIT_BAD_USAGE;
    RulesList list;
    Error error;
    if (match_read_rules(arguments, NULL, &list, &error) != STATUS_OK)
        return match_refuse(arguments, &error);
    if (list.count > 1)
        return arguments_refuse(arguments, "an opening is even under one set of rules only");
    selection->rules = list.rules[0];
    return EXIT_DONE;
}

ExitStatus match_make_openings(const Arguments *arguments) {
    Selection selection = {
        .length = MAKER_USUAL_MOVES, .seed = 1, .most_lead = USUAL_LEAD, .jobs = 1};
    if (read_selection(arguments, &selection) != EXIT_DONE) return EXIT_BAD_USAGE;
    Error error;
    Status status = start_engines(&selection, &arguments->engine_options.settings, &error);
    if (status == STATUS_OK)
        status = print_openings(&selection, arguments_has(arguments, "quiet"), &error);
    for (int32_t i = 0; i < selection.jobs; i++)
        pentad_engine_free(selection.engines[i]);
    return status == STATUS_OK ? EXIT_DONE : message_failure(NULL, &error);
}
