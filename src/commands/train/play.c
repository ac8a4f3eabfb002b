/* play.c: `pentad train play`. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/shard.h"
#include "commands/train/actions.h"
#include "commands/train/dataset.h"
#include "commands/train/selfplay.h"
#include "commands/train/setup.h"

enum { USUAL_NODES = 2000, USUAL_GAMES = 1000, MOST_GAMES = 100000000, MOST_SHARDS = 100000 };

typedef struct {
    TrainSetup setup;
    Shard shard;
    int64_t tasks;   /* the shard's games */
    bool *is_played; /* by task, before this run */
    int64_t wanted;
    _Atomic int64_t played;
    FILE *file;
} SelfPlayRun;

static Status play_task(void *context, int32_t thread, int64_t task, Error *error) {
    SelfPlayRun *session = context;
    TrainSetup *setup = &session->setup;
    if (session->is_played[task]) return STATUS_OK;
    TrainingGame game = {1 + task * session->shard.count + session->shard.index, setup->rules,
                         .length = 0};
    if (selfplay_game(setup->searchers[thread][0], &setup->settings, &game, error) != STATUS_OK ||
        dataset_append(session->file, &game, error) != STATUS_OK)
        return error->cause;
    progress_count(&setup->progress, ++session->played, session->wanted, "games");
    return STATUS_OK;
}

static Status note_played(SelfPlayRun *session, const Dataset *done, Error *error) {
    session->is_played = calloc((size_t)session->tasks + 1, sizeof *session->is_played);
    if (session->is_played == NULL) return error_no_memory(error);
    session->wanted = session->tasks;
    for (size_t i = 0; i < dataset_count(done); i++) {
        const int64_t task = (dataset_game(done, i)->number - 1) / session->shard.count;
        if (task >= session->tasks || session->is_played[task]) continue;
        session->is_played[task] = true;
        session->wanted--;
    }
    return STATUS_OK;
}

static Status play(SelfPlayRun *session, const char *path, bool resumes, Error *error) {
    char settings[sizeof session->setup.description + 32];
    (void)snprintf(settings, sizeof settings, "%s, shard=%d/%d", session->setup.description,
                   session->shard.index + 1, session->shard.count);
    Dataset done = {0};
    session->file = dataset_open(path, settings, resumes, &done, error);
    Status status = session->file == NULL ? error->cause : note_played(session, &done, error);
    dataset_free(&done);
    if (status == STATUS_OK)
        status = parallel_run(session->setup.jobs, session->tasks, play_task, session, error);
    if (session->file != NULL && fclose(session->file) != 0 && status == STATUS_OK)
        status = error_set(error, STATUS_IO, "cannot finish writing");
    free(session->is_played);
    return status;
}

ExitStatus train_play(const Arguments *arguments) {
    SelfPlayRun session = {.shard = {0, 1}};
    const char *path = arguments_text(arguments, "out");
    const char *shard = arguments_text(arguments, "shard");
    int64_t games = USUAL_GAMES;
    Error error;
    if (!arguments_integer(arguments, "games", 1, MOST_GAMES, &games)) return EXIT_BAD_USAGE;
    if (shard != NULL && shard_parse(shard, MOST_SHARDS, &session.shard, &error) != STATUS_OK)
        return arguments_refuse(arguments, "%s", error.message);
    session.tasks = (games - session.shard.index + session.shard.count - 1) / session.shard.count;
    ExitStatus status = train_setup_open(&session.setup, arguments, USUAL_NODES);
    if (status == EXIT_DONE &&
        play(&session, path, arguments_has(arguments, "resume"), &error) != STATUS_OK)
        status = train_setup_fail(&session.setup, path, &error);
    train_setup_close(&session.setup);
    if (status == EXIT_DONE) printf("Played %" PRId64 " games.\n", session.wanted);
    return status;
}
