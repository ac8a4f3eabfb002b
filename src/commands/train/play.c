/* play.c: `pentad train play`. */
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

#include "cli/shard.h"
#include "commands/train/actions.h"
#include "commands/train/dataset.h"
#include "commands/train/setup.h"
#include "commands/train/training_game.h"

enum { USUAL_NODES = 2000, USUAL_GAMES = 1000, MOST_GAMES = 100000000, MOST_SHARDS = 100000 };

typedef struct {
    TrainSetup setup;
    Shard shard;
    int64_t tasks;   /* the shard's games */
    bool *is_played; /* by task, before this run */
    int64_t wanted;
    _Atomic int64_t played;
    AppendFile file;
    pthread_mutex_t file_lock;
} SelfPlayRun;

static Status play_task(void *context, int32_t thread, int64_t task, Error *error) {
    SelfPlayRun *run = context;
    TrainSetup *setup = &run->setup;
    if (run->is_played[task]) return STATUS_OK;
    TrainingGame game = {1 + task * run->shard.count + run->shard.index, setup->rules, .length = 0};
    if (selfplay_game(setup->searchers[thread][0], &setup->settings, &game, error) != STATUS_OK)
        return error->cause;
    pthread_mutex_lock(&run->file_lock);
    const Status status = dataset_append(&run->file, &game, error);
    pthread_mutex_unlock(&run->file_lock);
    progress_count(&setup->progress, ++run->played, run->wanted, "games");
    return status;
}

static Status note_played(SelfPlayRun *run, const Dataset *done, Error *error) {
    run->is_played = calloc((size_t)run->tasks + 1, sizeof *run->is_played);
    if (run->is_played == NULL) return error_no_memory(error);
    run->wanted = run->tasks;
    for (size_t i = 0; i < dataset_count(done); i++) {
        const int64_t task = (dataset_game(done, i)->number - 1) / run->shard.count;
        if (task >= run->tasks || run->is_played[task]) continue;
        run->is_played[task] = true;
        run->wanted--;
    }
    return STATUS_OK;
}

static Status play(SelfPlayRun *run, const char *path, bool resumes, Error *error) {
    char settings[sizeof run->setup.description + 32];
    (void)snprintf(settings, sizeof settings, "%s, shard=%d/%d", run->setup.description,
                   run->shard.index + 1, run->shard.count);
    Dataset done = {0};
    Status status = dataset_open(&run->file, path, settings, resumes, &done, error);
    const bool is_open = status == STATUS_OK;
    if (is_open) status = note_played(run, &done, error);
    dataset_free(&done);
    if (status == STATUS_OK)
        status = parallel_run(run->setup.jobs, run->tasks, play_task, run, error);
    if (is_open && append_file_close(&run->file, &(Error){0}) != STATUS_OK && status == STATUS_OK)
        status = error_set(error, STATUS_IO, "cannot finish writing");
    free(run->is_played);
    return status;
}

ExitStatus train_play(const Arguments *arguments) {
    SelfPlayRun run = {.shard = {0, 1}, .file_lock = PTHREAD_MUTEX_INITIALIZER};
    const char *path = arguments_text(arguments, "out");
    const char *shard = arguments_text(arguments, "shard");
    int64_t games = USUAL_GAMES;
    Error error;
    if (!arguments_integer(arguments, "games", 1, MOST_GAMES, &games)) return EXIT_BAD_USAGE;
    if (shard != NULL && shard_parse(shard, MOST_SHARDS, &run.shard, &error) != STATUS_OK)
        return arguments_refuse(arguments, "%s", error.message);
    run.tasks = (games - run.shard.index + run.shard.count - 1) / run.shard.count;
    ExitStatus status = train_setup_open(&run.setup, arguments, USUAL_NODES);
    if (status == EXIT_DONE &&
        play(&run, path, arguments_has(arguments, "resume"), &error) != STATUS_OK)
        status = train_setup_fail(&run.setup, path, &error);
    train_setup_close(&run.setup);
    if (status == EXIT_DONE) printf("Played %" PRId64 " games.\n", run.wanted);
    return status;
}
