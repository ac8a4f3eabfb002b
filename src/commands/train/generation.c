/* generation.c: `pentad train generation`: play, fit, test and promote, in one folder.
 *
 * The folder's files are the whole state of the run, so it goes on from wherever it was stopped. */
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cpu.h"
#include "cli/disk.h"
#include "cli/output_file.h"
#include "cli/write_lock.h"
#include "commands/train/actions.h"
#include "commands/train/fit_action.h"
#include "commands/train/play.h"
#include "commands/train/trial.h"
#include "output/json.h"

enum { FITTED_GENERATIONS = 4 }; /* whose games a fit learns from */

typedef struct {
    const Arguments *arguments;
    const char *folder;
    TrainSetup setup;
    PlayPlan play;
    FitConfig fit;
    TrialPlan trial;
    int64_t seed;   /* as given; each generation adds its number */
    int32_t number; /* of the generation in hand, from 1 */
    Model *best;    /* the last weights to be promoted; or NULL */
} Generations;

typedef struct {
    char text[PATH_MAX];
} RunPath;

static RunPath path_in(const Generations *run, const char *name) {
    RunPath path;
    (void)snprintf(path.text, sizeof path.text, "%.4000s/%.80s", run->folder, name);
    return path;
}

static RunPath numbered_path(const Generations *run, int32_t number, const char *ending) {
    char name[64];
    (void)snprintf(name, sizeof name, "%d.%s", number, ending);
    return path_in(run, name);
}

static RunPath games_path(const Generations *run, int32_t number, Shard shard) {
    char ending[48];
    (void)snprintf(ending, sizeof ending, "%d-of-%d.tsv", shard.index + 1, shard.count);
    return numbered_path(run, number, shard.count == 1 ? "tsv" : ending);
}

static bool fail(Generations *run, const char *path, const Error *error) {
    (void)train_setup_fail(&run->setup, path, error);
    return false;
}

/* Whether the name is that of a shard's games in that generation. */
static bool names_shard(const Generations *run, const char *name, int32_t number, Shard *shard) {
    char *rest = strchr(name, '.');
    if (rest == NULL) return false;
    const long part = strtol(rest + 1, &rest, 10);
    const long count = strncmp(rest, "-of-", 4) == 0 ? strtol(rest + 4, NULL, 10) : 0;
    if (part < 1 || part > count || count < 2 || count > INT32_MAX) return false;
    *shard = (Shard){(int32_t)part - 1, (int32_t)count};
    return strcmp(games_path(run, number, *shard).text, path_in(run, name).text) == 0;
}

typedef bool ShardVisit(Generations *run, const char *path, Shard shard, Dataset *dataset);

/* In the order of their names, until a visit fails. */
static bool visit_shards(Generations *run, int32_t number, ShardVisit *visit, Dataset *dataset) {
    struct dirent **entries = NULL;
    const int count = scandir(run->folder, &entries, NULL, alphasort);
    if (count < 0) message_error(run->folder, 0, "%s", strerror(errno));
    bool goes_on = count >= 0;
    for (int i = 0; i < count; i++) {
        Shard shard;
        if (goes_on && names_shard(run, entries[i]->d_name, number, &shard))
            goes_on = visit(run, games_path(run, number, shard).text, shard, dataset);
        free(entries[i]);
    }
    free((void *)entries);
    return goes_on;
}

static bool note_shard(Generations *run, const char *path, Shard shard, Dataset *done) {
    PlayPlan plan = run->play;
    Error error;
    plan.shard = shard;
    return play_note_shard(&run->setup, &plan, path, done, &error) == STATUS_OK ||
           fail(run, path, &error);
}

/* A shard plays its part. The whole run plays whatever no shard has. */
static bool play(Generations *run, int64_t *played) {
    const RunPath path = games_path(run, run->number, run->play.shard);
    Dataset done = {0};
    Error error;
    const bool is_played =
        (run->play.shard.count > 1 || visit_shards(run, run->number, note_shard, &done)) &&
        (play_games(&run->setup, &run->play, path.text, true, &done, played, &error) == STATUS_OK ||
         fail(run, path.text, &error));
    progress_clear(&run->setup.progress);
    dataset_free(&done);
    return is_played;
}

static bool read_games(Generations *run, const char *path, Shard shard, Dataset *dataset) {
    (void)run, (void)shard;
    return access(path, F_OK) != 0 || fit_read_file(path, dataset);
}

/* Weights of version 1 cannot be refined, so after them the fit starts afresh. */
static bool fit(Generations *run, const char *path) {
    const Shard whole = {0, 1};
    Dataset dataset = {.allows_no_games = true};
    bool is_read = fit_read_operands(run->arguments, &dataset);
    for (int32_t number = max32(run->number - FITTED_GENERATIONS + 1, 1);
         is_read && number <= run->number; number++) {
        const size_t before = dataset_count(&dataset);
        is_read = read_games(run, games_path(run, number, whole).text, whole, &dataset) &&
                  visit_shards(run, number, read_games, &dataset);
        dataset_sort(&dataset, before);
    }
    const Model *best = settings_model(&run->setup.settings, run->setup.rules);
    run->fit.start = best->version > 1 ? best : NULL;
    run->fit.seed = (uint64_t)run->setup.settings.seed;
    const bool is_fitted = is_read && fit_into(path, &dataset, run->fit);
    dataset_free(&dataset);
    return is_fitted;
}

static Model *read_weights(Generations *run) {
    Error error;
    Model *model = weights_file_read(numbered_path(run, run->number, "weights").text, &error);
    if (model == NULL) (void)fail(run, NULL, &error);
    return model;
}

static bool write_best(const Generations *run) {
    OutputFile file;
    if (run->best == NULL) return true;
    const RunPath path = path_in(run, "best.weights");
    if (!output_file_open(&file, path.text)) return false;
    fwrite(run->best, sizeof *run->best, 1, file.stream);
    return output_file_commit(&file);
}

/* Moves on to the first generation without a verdict, and to the weights that are to play it. */
static bool find_generation(Generations *run, Trial *trial) {
    for (;; run->number++) {
        const RunPath path = numbered_path(run, run->number, "trial");
        Error error;
        if (trial_read(path.text, trial, &error) != STATUS_OK) return fail(run, path.text, &error);
        if (trial->verdict == TRIAL_OPEN) break;
        if (trial->verdict == TRIAL_REJECTED) continue;
        weights_file_free(run->best);
        if ((run->best = read_weights(run)) == NULL) return false;
    }
    train_setup_vary(&run->setup, run->best != NULL ? run->best : run->setup.settings.model,
                     (int64_t)(((uint64_t)run->seed + (uint64_t)run->number) % INT64_MAX));
    return true;
}

static bool report(const Generations *run, const Trial *trial) {
    const EloEstimate estimate = elo_estimate(&trial->sample);
    const bool is_promoted = trial->verdict == TRIAL_PROMOTED;
    if (arguments_has(run->arguments, "json"))
        return json_print_line(json_pack("{si sb sI sf sf}", "generation", run->number, "promoted",
                                         is_promoted, "games", (json_int_t)trial_games(trial),
                                         "elo", estimate.elo, "elo_error", estimate.error)) &&
               message_flush();
    printf("Generation %d: %+.0f +/- %.0f Elo in %" PRId64 " games; %s.\n", run->number,
           estimate.elo, estimate.error, trial_games(trial), is_promoted ? "promoted" : "rejected");
    return message_flush();
}

static bool run_generation(Generations *run, Trial *trial) {
    const RunPath path = numbered_path(run, run->number, "weights");
    if (access(path.text, F_OK) != 0 && !(play(run, &(int64_t){0}) && fit(run, path.text)))
        return false;
    Model *weights = read_weights(run);
    const bool is_tested =
        weights != NULL && trial_run(&run->setup, &run->trial, weights,
                                     numbered_path(run, run->number, "trial").text, trial);
    weights_file_free(weights);
    return is_tested && report(run, trial);
}

static bool run_generations(Generations *run, int64_t count) {
    char target[PATH_MAX];
    WriteLock lock = {0};
    if (disk_target(path_in(run, "best.weights").text, target) && !write_lock_take(&lock, target)) {
        message_error(run->folder, 0, "another run is writing to it");
        return false;
    }
    Trial trial;
    bool goes_on = find_generation(run, &trial) && write_best(run);
    for (int64_t i = 0; goes_on && i < count; i++)
        goes_on = run_generation(run, &trial) && find_generation(run, &trial) && write_best(run);
    write_lock_release(&lock);
    return goes_on;
}

static bool run_shard(Generations *run) {
    Trial trial;
    int64_t played = 0;
    if (!find_generation(run, &trial) || !play(run, &played)) return false;
    if (arguments_has(run->arguments, "json"))
        return json_print_line(
            json_pack("{si sI}", "generation", run->number, "played", (json_int_t)played));
    printf("Played %" PRId64 " games of generation %d.\n", played, run->number);
    return true;
}

static ExitStatus read_plans(Generations *run, int64_t *count) {
    enum { MOST = 100000000 };
    const Arguments *arguments = run->arguments;
    const char *sprt = arguments_text(arguments, "sprt");
    Error error;
    if (play_read_plan(arguments, &run->play) != EXIT_DONE ||
        !fit_read_epochs(arguments, &run->fit) ||
        !arguments_integer(arguments, "generations", 1, MOST, count) ||
        !arguments_integer(arguments, "test-games", 2, MOST, &run->trial.most_games) ||
        !arguments_integer(arguments, "test-nodes", 1, MOST, &run->trial.nodes))
        return EXIT_BAD_USAGE;
    if (sprt_parse(sprt != NULL ? sprt : "0,15", &run->trial.sprt, &error) != STATUS_OK)
        return arguments_refuse(arguments, "%s", error.message);
    return EXIT_DONE;
}

ExitStatus train_generation(const Arguments *arguments) {
    Generations run = {arguments, arguments_text(arguments, "out"),
                       .play = {.games = 20000, .branches = 2, .shard = {0, 1}},
                       .trial = {.most_games = 4000, .nodes = 10000}, .number = 1};
    int64_t count = 1;
    if (read_plans(&run, &count) != EXIT_DONE) return EXIT_BAD_USAGE;
    ExitStatus status = train_setup_open(&run.setup, arguments, PLAY_USUAL_NODES, cpu_count());
    if (status == EXIT_DONE && mkdir(run.folder, S_IRWXU | S_IRWXG | S_IRWXO) != 0 &&
        errno != EEXIST) {
        message_error(run.folder, 0, "%s", strerror(errno));
        status = EXIT_BAD_INPUT;
    }
    run.seed = run.setup.settings.seed;
    run.fit.threads = run.setup.jobs;
    if (status == EXIT_DONE &&
        !(run.play.shard.count > 1 ? run_shard(&run) : run_generations(&run, count)))
        status = EXIT_BAD_INPUT;
    train_setup_close(&run.setup);
    weights_file_free(run.best);
    return status;
}
