#include "commands/match/runner.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "commands/match/summary.h"
#include "players/process.h"
#include "players/watchdog.h"

enum {
    TICK_MS = 200,
    FORFEITS_SHOWN = 10,
    STRAYS_SHOWN = 5,        /* of each player */
    WORKER_STACK = 16 << 20, /* bytes; the default is too small for a search on some systems */
};

/* A test must stop at the same game however many jobs play, so its games count in order. One that
 * ends before its turn waits in a sorted list. */
typedef struct Finished {
    struct Finished *next;
    GameResult game_result;
} Finished;

typedef struct {
    const RunOrder *order;
    Watchdog watchdog;
    int32_t jobs;
    int64_t games_before, games_due;

    pthread_mutex_t lock; /* guards all below, and the order's standings, log and progress */
    pthread_cond_t worker_ended;
    int32_t working;
    Pairings pairings;
    int32_t next_to_play, next_to_count;
    Finished *waiting;
    bool is_closed; /* decided or failed: no more games count */
    int32_t forfeits;
    int32_t strays_shown[MAX_MATCH_PLAYERS];
    int64_t overhead_ns;
    Error failure;
} Runner;

typedef struct {
    Runner *runner;
    pthread_t thread;
    pid_t *cells; /* one for each side */
} MatchWorker;

/* ---- Under the lock ---- */

static void close_match(Runner *runner) {
    runner->is_closed = true;
    atomic_store(runner->order->stop, true);
}

static void fail(Runner *runner, const Error *error) {
    if (!runner->is_closed) runner->failure = *error;
    close_match(runner);
}

/* The first game from `game` on that is still to be counted, or the end of the schedule. */
static int32_t first_due(const RunOrder *order, int32_t game) {
    const MatchLabel *match = &order->plan->label;
    while (game < schedule_end(&match->schedule) && (!match_plan_has_game(order->plan, game) ||
                                                     standings_has(order->standings, match, game)))
        game++;
    return game;
}

static bool is_decided(const RunOrder *order) {
    const MatchLabel *match = &order->plan->label;
    return match->has_sprt &&
           standings_judge(order->standings, &match->sprt).verdict != SPRT_UNDECIDED;
}

static bool take_pairing(Runner *runner, Pairing *pairing) {
    const int32_t game = first_due(runner->order, runner->next_to_play);
    if (game >= schedule_end(&runner->order->plan->label.schedule)) return false;
    runner->next_to_play = game + 1;
    Error error;
    if (atomic_load(runner->order->stop)) return false;
    if (pairings_get(&runner->pairings, game, pairing, &error) == STATUS_OK) return true;
    fail(runner, &error);
    return false;
}

static void mention_forfeit(Runner *runner, const GameResult *game_result) {
    const RunOrder *order = runner->order;
    if (++runner->forfeits > FORFEITS_SHOWN) return;
    progress_clear(order->progress);
    order->warn(NULL, 0, "game %d.%d: %s", game_result->number / 2 + 1, game_result->number % 2 + 1,
                game_result->reason);
    if (runner->forfeits == FORFEITS_SHOWN) order->warn(NULL, 0, "further forfeits are not shown");
}

static void count_game(Runner *runner, const GameResult *game_result) {
    const RunOrder *order = runner->order;
    Error error;
    if ((order->pgn_log != NULL &&
         pgn_log_append(order->pgn_log, game_result, &error) != STATUS_OK) ||
        standings_add(order->standings, game_result, &error) != STATUS_OK) {
        fail(runner, &error);
        return;
    }
    if (termination_is_forfeit(game_result->termination)) mention_forfeit(runner, game_result);
    if (is_decided(order)) close_match(runner);
}

static void hand_in(Runner *runner, Finished *finished) {
    Finished **link = &runner->waiting;
    while (*link != NULL && (*link)->game_result.number < finished->game_result.number)
        link = &(*link)->next;
    finished->next = *link;
    *link = finished;

    while (runner->waiting != NULL && !runner->is_closed) {
        Finished *first = runner->waiting;
        runner->next_to_count = first_due(runner->order, runner->next_to_count);
        if (runner->order->plan->label.has_sprt &&
            first->game_result.number != runner->next_to_count)
            return;
        runner->waiting = first->next;
        count_game(runner, &first->game_result);
        free(first);
    }
}

/* ---- Workers ---- */

static void mention_stray(const PlayerSpec *writer, const char *line, void *context) {
    Runner *runner = context;
    const RunOrder *order = runner->order;
    pthread_mutex_lock(&runner->lock);
    int32_t *shown = &runner->strays_shown[writer - order->plan->players];
    if (*shown < STRAYS_SHOWN) {
        if (order->progress != NULL) progress_clear(order->progress);
        order->warn(NULL, 0, "%s wrote a line that is no move: '%.80s'", writer->name, line);
        if (++*shown == STRAYS_SHOWN)
            order->warn(NULL, 0, "further such lines of %s are not shown", writer->name);
    }
    pthread_mutex_unlock(&runner->lock);
}

static Fault play_pairing(const MatchWorker *worker, Agent *agents, const Pairing *pairing,
                          Finished *finished, Error *error) {
    const RunOrder *order = worker->runner->order;
    if (agents == NULL || finished == NULL) return fault_set(error, FAULT_FATAL, "out of memory");
    Agent *pair[PLAYER_COUNT];
    for (size_t side = 0; side < PLAYER_COUNT; side++) {
        Agent *agent = pair[side] = &agents[pairing->players[side]];
        agent->spec = &order->plan->players[pairing->players[side]];
        agent->stop = order->stop;
        agent->cell = &worker->cells[side];
        agent->is_alone = worker->runner->jobs == 1;
        agent->strays = (StrayLog){mention_stray, worker->runner};
    }
    return match_game_play(order->plan, pairing, pair, &finished->game_result, error);
}

static void play_games(const MatchWorker *worker, Agent *agents) {
    Runner *runner = worker->runner;
    Pairing pairing;
    pthread_mutex_lock(&runner->lock);
    while (take_pairing(runner, &pairing)) {
        pthread_mutex_unlock(&runner->lock);
        Finished *finished = malloc(sizeof *finished);
        Error error;
        const Fault fault = play_pairing(worker, agents, &pairing, finished, &error);
        pthread_mutex_lock(&runner->lock);
        if (fault == FAULT_FATAL) fail(runner, &error);
        if (fault == FAULT_NONE)
            hand_in(runner, finished);
        else
            free(finished);
    }
    pthread_mutex_unlock(&runner->lock);
}

static void *work(void *argument) {
    const MatchWorker *worker = argument;
    Runner *runner = worker->runner;
    const size_t count = (size_t)runner->order->plan->label.schedule.player_count;
    Agent *agents = calloc(count, sizeof *agents);
    play_games(worker, agents);
    int64_t thinking_ns = 0;
    for (size_t i = 0; agents != NULL && i < count; i++) {
        thinking_ns += agents[i].thinking_ns;
        agent_free(&agents[i]);
    }
    free(agents);

    pthread_mutex_lock(&runner->lock);
    runner->overhead_ns += clock_thread_cpu_ns() - thinking_ns;
    runner->working--;
    pthread_cond_signal(&runner->worker_ended);
    pthread_mutex_unlock(&runner->lock);
    return NULL;
}

/* ---- The calling thread ---- */

static int start_thread(MatchWorker *worker) {
    pthread_attr_t attributes;
    int failure = pthread_attr_init(&attributes);
    if (failure != 0) return failure;
    failure = pthread_attr_setstacksize(&attributes, WORKER_STACK);
    if (failure == 0) failure = pthread_create(&worker->thread, &attributes, work, worker);
    pthread_attr_destroy(&attributes);
    return failure;
}

static void start_workers(Runner *runner, MatchWorker *workers) {
    for (; runner->working < runner->jobs; runner->working++) {
        MatchWorker *worker = &workers[runner->working];
        *worker =
            (MatchWorker){runner, .cells = &runner->watchdog.cells[PLAYER_COUNT * runner->working]};
        const int failure = start_thread(worker);
        if (failure == 0) continue;
        Error error;
        error_format(&error, STATUS_MEMORY, "cannot start a job: %s", strerror(failure));
        fail(runner, &error);
        return;
    }
}

static void await_workers(Runner *runner) {
    const RunOrder *order = runner->order;
    const MatchLabel *match = &order->plan->label;
    while (runner->working > 0) {
        struct timespec tick;
        clock_gettime(CLOCK_REALTIME, &tick);
        const long nanoseconds = tick.tv_nsec + (long)TICK_MS * NS_PER_MS;
        tick.tv_sec += nanoseconds / (1000L * NS_PER_MS);
        tick.tv_nsec = nanoseconds % (1000L * NS_PER_MS);
        pthread_cond_timedwait(&runner->worker_ended, &runner->lock, &tick);
        if (!progress_is_due(order->progress)) continue;
        char line[SUMMARY_LINE_SIZE];
        summary_line(order->standings, runner->games_before + runner->games_due,
                     match->has_sprt ? &match->sprt : NULL,
                     order->standings->games - runner->games_before,
                     progress_seconds(order->progress), line);
        progress_show(order->progress, "%s", line);
    }
    progress_clear(order->progress);
}

static Status run_workers(Runner *runner, Error *error) {
    MatchWorker *workers = calloc((size_t)runner->jobs, sizeof *workers);
    if (workers == NULL) return error_no_memory(error);
    if (watchdog_start(&runner->watchdog, PLAYER_COUNT * (size_t)runner->jobs, error) !=
        STATUS_OK) {
        free(workers);
        return error->cause;
    }
    pthread_mutex_lock(&runner->lock);
    start_workers(runner, workers);
    const int32_t started = runner->working;
    await_workers(runner);
    pthread_mutex_unlock(&runner->lock);
    for (int32_t i = 0; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    watchdog_stop(&runner->watchdog);
    free(workers);
    *error = runner->failure;
    return error->cause;
}

static Status agent_players(const RunOrder *order, Error *error) {
    for (int32_t i = 0; i < order->plan->label.schedule.player_count; i++) {
        const PlayerSpec *player = &order->plan->players[i];
        const GameResultSide side = {
            .number = i, .name = player->name, .settings = player->settings};
        int32_t place = 0;
        if (standings_add_player(order->standings, &side, &place, error) != STATUS_OK)
            return error->cause;
    }
    return STATUS_OK;
}

static int64_t count_due(const RunOrder *order) {
    const int32_t end = schedule_end(&order->plan->label.schedule);
    int64_t count = 0;
    for (int32_t game = first_due(order, 0); game < end; game = first_due(order, game + 1))
        count++;
    return count;
}

static int64_t all_cpu_ns(void) {
    struct rusage children = {0};
    (void)getrusage(RUSAGE_CHILDREN, &children);
    return clock_process_cpu_ns() + usage_cpu_ns(&children);
}

Status runner_run(const RunOrder *order, RunCost *cost, Error *error) {
    *cost = (RunCost){0};
    if (agent_players(order, error) != STATUS_OK) return error->cause;
    Runner runner = {
        .order = order,
        .games_before = order->standings->games,
        .games_due = is_decided(order) ? 0 : count_due(order),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .worker_ended = PTHREAD_COND_INITIALIZER,
        .pairings = pairings_start(order->plan),
    };
    runner.jobs = (int32_t)min64(order->jobs, runner.games_due);
    if (runner.jobs == 0) return STATUS_OK;

    const int64_t start_ns = clock_wall_ns();
    const int64_t start_cpu_ns = all_cpu_ns();
    runner.overhead_ns = -clock_thread_cpu_ns();
    const Status status = run_workers(&runner, error);
    runner.overhead_ns += clock_thread_cpu_ns();
    const double cpu_ns = (double)max64(1, all_cpu_ns() - start_cpu_ns);
    *cost = (RunCost){
        .games = order->standings->games - runner.games_before,
        .jobs = runner.jobs,
        .seconds = (double)max64(1, clock_wall_ns() - start_ns) / 1e9,
        .cpu_seconds = cpu_ns / 1e9,
        .runner_cpu_share = (double)runner.overhead_ns / cpu_ns,
    };

    while (runner.waiting != NULL) {
        Finished *unwanted = runner.waiting;
        runner.waiting = unwanted->next;
        free(unwanted);
    }
    pairings_free(&runner.pairings);
    return status;
}
