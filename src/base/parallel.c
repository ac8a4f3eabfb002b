#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    TeamTask *task;
    void *context;
    int64_t count;
    _Atomic int64_t next;
    _Atomic int32_t hands;
    atomic_bool has_failed;
    Error *error; /* written by the first to fail */
} Team;

static void fail(Team *team, const Error *error) {
    if (!atomic_exchange(&team->has_failed, true)) *team->error = *error;
}

static void work_as(Team *team, int32_t hand) {
    for (int64_t task = team->next++; task < team->count && !team->has_failed;
         task = team->next++) {
        Error error;
        if (team->task(team->context, hand, task, &error) != STATUS_OK) fail(team, &error);
    }
}

static void *work(void *argument) {
    Team *team = argument;
    work_as(team, team->hands++);
    return NULL;
}

Status team_run(int32_t hands, int64_t count, TeamTask *task, void *context, Error *error) {
    Team team = {task, context, count, .hands = 1, .error = error};
    pthread_t threads[MAX_TEAM];
    int32_t started = 1;
    while (started < hands && pthread_create(&threads[started], NULL, work, &team) == 0)
        started++;
    if (started < hands) {
        Error failure;
        error_format(&failure, STATUS_MEMORY, "cannot start %d threads", hands);
        fail(&team, &failure);
    }
    work_as(&team, 0);
    for (int32_t i = 1; i < started; i++)
        (void)pthread_join(threads[i], NULL);
    return team.has_failed ? error->cause : STATUS_OK;
}
