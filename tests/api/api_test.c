/* pentad.h as a program uses it: failures, threads, stopping, time limits and swap openings. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "pentad.h"
#include "search/worker.h"
#include "support/suite.h"

static PentadGame *game_after(const char *rules, const char *opening, const char *moves) {
    PentadGame *game = pentad_game_new(rules, 0, opening, NULL);
    char name[8];
    for (int used = 0; sscanf(moves, "%7s%n", name, &used) == 1; moves += used) {
        PentadPoint point;
        ck_assert(pentad_point_parse(game, name, &point, NULL) == PENTAD_OK);
        ck_assert(pentad_game_play(game, point, NULL) == PENTAD_OK);
    }
    return game;
}

static PentadEngine *engine_with(const char *key, const char *value) {
    PentadEngine *engine = pentad_engine_new(NULL);
    ck_assert(pentad_engine_set(engine, key, value, NULL) == PENTAD_OK);
    return engine;
}

static const char open_game[] = "K10 L9 N10 L11 L10 M10";

START_TEST(a_call_that_fails_says_why_and_changes_nothing) {
    PentadError error;
    ck_assert_ptr_null(pentad_game_new("chess", 0, NULL, &error));
    ck_assert(error.cause == PENTAD_ERR_NAME && strstr(error.message, "renju") != NULL);
    ck_assert_ptr_null(pentad_game_new(NULL, PENTAD_MAX_SIZE + 1, NULL, NULL));
    PentadGame *game = game_after("Boat Pente", NULL, "");
    ck_assert_str_eq(pentad_game_state(game)->rules, "boat");
    ck_assert(pentad_game_undo(game, NULL) != PENTAD_OK);
    ck_assert(pentad_game_play(game, (PentadPoint){9, 9}, NULL) == PENTAD_OK);
    ck_assert(pentad_game_play(game, (PentadPoint){9, 9}, NULL) == PENTAD_ERR_OCCUPIED);
    ck_assert(pentad_game_play(game, (PentadPoint){19, 0}, NULL) == PENTAD_ERR_OFF_BOARD);
    const PentadPoint twice[] = {{0, 0}, {0, 0}};
    const PentadSetup setup = {{twice, NULL}, {2, 0}, {0, 0}, PENTAD_FIRST};
    ck_assert(pentad_game_set_up(game, &setup, NULL) == PENTAD_ERR_OCCUPIED);
    ck_assert_int_eq(pentad_game_state(game)->ply, 1);

    PentadEngine *engine = engine_with("DEPTH", "2");
    ck_assert(pentad_engine_set(engine, "depth", "0", NULL) == PENTAD_ERR_VALUE);
    ck_assert(pentad_engine_set(engine, "deepness", "2", NULL) == PENTAD_ERR_NAME);
    const PentadRequest occupied = {.moves = pentad_game_state(game)->moves, .move_count = 1};
    ck_assert_ptr_null(pentad_engine_search(engine, game, &occupied, &error));
    ck_assert(error.cause == PENTAD_ERR_OCCUPIED);
    ck_assert_int_eq(pentad_engine_search(engine, game, NULL, NULL)->depth, 2);
    pentad_engine_free(engine);
    pentad_game_free(game);
}
END_TEST

typedef struct {
    PentadEngine *engine;
    PentadGame *game;
    PentadRequest request;
    const PentadAnalysis *analysis;
} Job;

static void *run_job(void *argument) {
    Job *job = argument;
    job->analysis = pentad_engine_search(job->engine, job->game, &job->request, NULL);
    return NULL;
}

static void free_job(const Job *job) {
    pentad_engine_free(job->engine);
    pentad_game_free(job->game);
}

START_TEST(two_engines_do_not_disturb_each_other) {
    Job jobs[2];
    pthread_t threads[2];
    uint64_t alone[2];
    for (size_t i = 0; i < 2; i++) {
        jobs[i] = (Job){.engine = engine_with("depth", "7"),
                        .game = game_after(i == 0 ? "standard" : "keryo", "free", open_game)};
        run_job(&jobs[i]);
        alone[i] = jobs[i].analysis->nodes;
        pentad_engine_clear(jobs[i].engine);
    }
    for (size_t i = 0; i < 2; i++)
        ck_assert(pthread_create(&threads[i], NULL, run_job, &jobs[i]) == 0);
    for (size_t i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
        ck_assert_uint_eq(jobs[i].analysis->nodes, alone[i]);
        free_job(&jobs[i]);
    }
}
END_TEST

static void note_depth(const PentadAnalysis *analysis, void *depth) {
    atomic_store((atomic_int *)depth, analysis->depth);
}

START_TEST(another_thread_stops_an_endless_search) {
    atomic_int depth = 0;
    Job job = {.engine = engine_with("time", "infinite"),
               .game = game_after("standard", NULL, open_game),
               .request = {.on_progress = note_depth, .context = &depth}};
    ck_assert(pentad_engine_set(job.engine, "threads", _i == 0 ? "1" : "3", NULL) == PENTAD_OK);
    pthread_t thread;
    ck_assert(pthread_create(&thread, NULL, run_job, &job) == 0);
    while (atomic_load(&depth) < 6)
        sched_yield();
    pentad_engine_stop(job.engine);
    pthread_join(thread, NULL);
    ck_assert_int_ge(job.analysis->depth, 6);
    ck_assert(pentad_game_play(job.game, job.analysis->lines[0]->move, NULL) == PENTAD_OK);
    free_job(&job);
}
END_TEST

START_TEST(threads_prove_the_same_win) {
    Job job = {.engine = engine_with("threads", "4"),
               .game = game_after("standard", NULL, "K10 K12 L10 A1 M10 T1 K11 A19")};
    ck_assert(pentad_engine_set(job.engine, "depth", "8", NULL) == PENTAD_OK);
    run_job(&job);
    ck_assert_int_eq(job.analysis->lines[0]->forced, 5);
    free_job(&job);
}
END_TEST

START_TEST(the_chooser_takes_the_better_colour) {
    PentadEngine *engine = engine_with("nodes", "10000");
    PentadGame *game = game_after("gomoku", "swap", _i == 0 ? "h8 a1 i8 a15" : "a1 h8 a15 i8");
    PentadSwap swap;
    ck_assert(pentad_engine_swap(engine, game, &swap, NULL) == PENTAD_OK);
    ck_assert(swap.colour == (_i == 0 ? PENTAD_FIRST : PENTAD_SECOND));
    pentad_engine_free(engine);
    pentad_game_free(game);
}
END_TEST

#define MIB ((size_t)1 << 20)
#define MS(ms) ((int64_t)(ms)*NS_PER_MS)

static const struct {
    size_t bytes, warm_bytes;
    int64_t time_ns;
    size_t used;
} table_uses[] = {
    {2048 * MIB, 0, 0, MIB / 16},
    {2048 * MIB, 0, MS(10), 2 * MIB},
    {2048 * MIB, 0, MS(1000), 128 * MIB},
    {2048 * MIB, 0, MS(10000), 2048 * MIB},
    {2048 * MIB, 128 * MIB, MS(10), 128 * MIB},
    {2048 * MIB, 2 * MIB, MS(1000), 128 * MIB},
    {100 * MIB, 0, MS(1000), 100 * MIB},
    {MIB * MIB, 0, UNLIMITED, MIB *MIB},
    {8192, 0, 0, 8192},
};

START_TEST(a_search_uses_as_much_table_as_it_has_time_for) {
    ck_assert_uint_eq(
        table_bytes_to_use(table_uses[_i].bytes, table_uses[_i].warm_bytes, table_uses[_i].time_ns),
        table_uses[_i].used);
}
END_TEST

static long peak_kib(void) {
    struct rusage usage;
    ck_assert_int_eq(getrusage(RUSAGE_SELF, &usage), 0);
    return usage.ru_maxrss;
}

/* The first search takes the whole table, but is too short to fault it in. */
START_TEST(a_short_search_faults_in_little_whatever_the_hash_and_threads) {
    PentadEngine *engine = engine_with("hash", "1024");
    PentadGame *game = game_after("standard", NULL, open_game);
    ck_assert(pentad_engine_set(engine, "nodes", "5", NULL) == PENTAD_OK);
    ck_assert_ptr_nonnull(pentad_engine_search(engine, game, NULL, NULL));
    ck_assert(pentad_engine_set(engine, "nodes", "none", NULL) == PENTAD_OK);
    ck_assert(pentad_engine_set(engine, "threads", "64", NULL) == PENTAD_OK);
    ck_assert(pentad_engine_set(engine, "time", "1", NULL) == PENTAD_OK);
    const long before_kib = peak_kib();
    for (int i = 0; i < 3; i++)
        ck_assert_ptr_nonnull(pentad_engine_search(engine, game, NULL, NULL));
    ck_assert_int_lt(peak_kib() - before_kib, 16 << 10);
    pentad_engine_free(engine);
    pentad_game_free(game);
}
END_TEST

static int32_t threads_within(int64_t time_ns) {
    return searcher_threads(&(SearchConfig){.threads = 64, .limits.time_ns = time_ns});
}

START_TEST(a_time_limit_bounds_the_threads) {
    ck_assert_int_eq(threads_within(UNLIMITED), 64);
    ck_assert_int_eq(threads_within(MS(1)), 1);
    ck_assert_int_le(threads_within(MS(10)), 6);
    ck_assert_int_le(threads_within(MS(10000)), sysconf(_SC_NPROCESSORS_ONLN));
}
END_TEST

static bool must_not_be_asked(void *context) {
    (void)context;
    ck_abort_msg("a helper called back");
}

START_TEST(a_helper_sees_the_deadline_without_the_leader) {
    static const SearchRequest request = {.should_stop = must_not_be_asked};
    static Shared shared;
    static Worker helper;
    shared.request = &request;
    shared.config.limits = (Limits){.nodes = UNLIMITED, .time_ns = MS(1000000)};
    shared.start_ns = clock_wall_ns();
    helper.shared = &shared;
    helper.index = 1;
    worker_poll(&helper);
    ck_assert(!helper.stopped);
    shared.start_ns -= shared.config.limits.time_ns;
    worker_poll(&helper);
    ck_assert(helper.stopped && shared.stop);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("api");
    TCase *tests = suite_case(suite, "api");
    tcase_add_test(tests, a_call_that_fails_says_why_and_changes_nothing);
    tcase_add_test(tests, two_engines_do_not_disturb_each_other);
    tcase_add_loop_test(tests, another_thread_stops_an_endless_search, 0, 2);
    tcase_add_test(tests, threads_prove_the_same_win);
    tcase_add_loop_test(tests, the_chooser_takes_the_better_colour, 0, 2);
    tests = suite_case(suite, "time limits");
    tcase_add_loop_test(tests, a_search_uses_as_much_table_as_it_has_time_for, 0,
                        COUNT_OF(table_uses));
    tcase_add_test(tests, a_short_search_faults_in_little_whatever_the_hash_and_threads);
    tcase_add_test(tests, a_time_limit_bounds_the_threads);
    tcase_add_test(tests, a_helper_sees_the_deadline_without_the_leader);
    return suite;
}
