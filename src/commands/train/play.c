#include "commands/train/play.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

#include "commands/train/actions.h"
#include "commands/train/selfplay.h"

typedef struct {
    TrainSetup *setup;
    const PlayPlan *plan;
    int64_t tasks;   /* the shard's games */
    bool *is_played; /* by task, before this run */
    int64_t wanted;
    _Atomic int64_t played;
    DatasetWriter writer;
    pthread_mutex_t file_lock;
} SelfPlayRun;

ExitStatus play_read_plan(const Arguments *arguments, PlayPlan *plan) {
    enum { MOST_GAMES = 100000000, MOST_SHARDS = 100000 };
    const char *shard = arguments_text(arguments, "shard");
    Error error;
    if (!arguments_integer(arguments, "games", 1, MOST_GAMES, &plan->games) ||
        !arguments_integer(arguments, "branches", 0, MOST_BRANCHES_A_MOVE, &plan->branches))
        return EXIT_BAD_USAGE;
    if (shard != NULL && shard_parse(shard, MOST_SHARDS, &plan->shard, &error) != STATUS_OK)
        return arguments_refuse(arguments, "%s", error.message);
    return EXIT_DONE;
}

static Status play_task(void *context, int32_t thread, int64_t task, Error *error) {
    SelfPlayRun *run = context;
    TrainSetup *setup = run->setup;
    const Shard shard = run->plan->shard;
    if (run->is_played[task]) return STATUS_OK;
    TrainingGame game = {1 + task * shard.count + shard.index, setup->rules, .length = 0};
    if (selfplay_game(setup->searchers[thread][0], &setup->settings, (int32_t)run->plan->branches,
                      &game, error) != STATUS_OK)
        return error->cause;
    pthread_mutex_lock(&run->file_lock);
    const Status status = dataset_append(&run->writer, &game, error);
    pthread_mutex_unlock(&run->file_lock);
    progress_count(&setup->progress, ++run->played, run->wanted, "games");
    return status;
}

static Status note_played(SelfPlayRun *run, const Dataset *done, Error *error) {
    run->is_played = calloc((size_t)run->tasks + 1, sizeof *run->is_played);
    if (run->is_played == NULL) return error_no_memory(error);
    run->wanted = run->tasks;
    for (size_t i = 0; i < dataset_count(done); i++) {
        const int64_t task = (dataset_entries(done)[i].number - 1) / run->plan->shard.count;
        if (task >= run->tasks || run->is_played[task]) continue;
        run->is_played[task] = true;
        run->wanted--;
    }
    return STATUS_OK;
}

static Status open_games(const TrainSetup *setup, const PlayPlan *plan, const char *path,
                         bool resumes, DatasetWriter *writer, Dataset *done, Error *error) {
    char settings[sizeof setup->description + 64];
    char branches[32] = "";
    writer->has_branches = plan->branches > 0;
    if (plan->branches > 0)
        (void)snprintf(branches, sizeof branches, ", branches=%" PRId64, plan->branches);
    (void)snprintf(settings, sizeof settings, "%s%s, shard=%d/%d", setup->description, branches,
                   plan->shard.index + 1, plan->shard.count);
    return dataset_open(writer, path, settings, resumes, done, error);
}

Status play_note_shard(const TrainSetup *setup, const PlayPlan *plan, const char *path,
                       Dataset *done, Error *error) {
    DatasetWriter writer;
    if (open_games(setup, plan, path, true, &writer, done, error) != STATUS_OK) return error->cause;
    return append_file_close(&writer.file, error);
}

Status play_games(TrainSetup *setup, const PlayPlan *plan, const char *path, bool resumes,
                  Dataset *done, int64_t *played, Error *error) {
    const Shard shard = plan->shard;
    SelfPlayRun run = {setup, plan, (plan->games - shard.index + shard.count - 1) / shard.count,
                       .file_lock = PTHREAD_MUTEX_INITIALIZER};
    if (open_games(setup, plan, path, resumes, &run.writer, done, error) != STATUS_OK)
        return error->cause;
    Status status = note_played(&run, done, error);
    if (status == STATUS_OK) status = parallel_run(setup->jobs, run.tasks, play_task, &run, error);
    if (append_file_close(&run.writer.file, &(Error){0}) != STATUS_OK && status == STATUS_OK)
        status = error_set(error, STATUS_IO, "cannot finish writing");
    free(run.is_played);
    *played = run.wanted;
    return status;
}

ExitStatus train_play(const Arguments *arguments) {
    PlayPlan plan = {.games = 1000, .shard = {0, 1}};
    if (play_read_plan(arguments, &plan) != EXIT_DONE) return EXIT_BAD_USAGE;
    const char *path = arguments_text(arguments, "out");
    TrainSetup setup;
    Dataset done = {0};
    int64_t played = 0;
    Error error;
    ExitStatus status = train_setup_open(&setup, arguments, PLAY_USUAL_NODES, 1);
    if (status == EXIT_DONE && play_games(&setup, &plan, path, arguments_has(arguments, "resume"),
                                          &done, &played, &error) != STATUS_OK)
        status = train_setup_fail(&setup, path, &error);
    dataset_free(&done);
    train_setup_close(&setup);
    if (status == EXIT_DONE) printf("Played %" PRId64 " games.\n", played);
    return status;
}
