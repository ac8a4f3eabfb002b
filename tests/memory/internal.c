/* The library code that pentad.h does not offer. After a failure, its objects are only freed. */
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/numbers.h"
#include "book/builder.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "memory/failure.h"
#include "proof/checker.h"
#include "review/review.h"
#include "solve/solver.h"
#include "support/expect.h"
#include "support/positions.h"

#define STORED SOURCE_DIR "/tests/stored/version1/"
#define SAMPLES SOURCE_DIR "/tests/fuzz/corpus/readers/"

/* ---- Games ---- */

typedef Status GameUse(const Record *record, void *context, Error *error);

static const char *no_setting(const char *key) {
    (void)key;
    return NULL;
}

/* A bad game is logged, and the rest are read. */
static Status read_games(const char *path, FILE *log, GameUse *use, void *context, Error *error) {
    const int fd = open(path, O_RDONLY);
    Source source = {lines_from_fd(fd),
                     .listener = {no_setting, NULL, source_ignore_warning, NULL}};
    Reader *reader = reader_new(&source);
    Status status = reader != NULL ? STATUS_OK : error_no_memory(error);
    while (status != STATUS_MEMORY) {
        const Record *record = NULL;
        status = reader_next(reader, &record, error);
        if (status == STATUS_OK && record == NULL) break;
        if (status == STATUS_OK) status = use(record, context, error);
        if (status != STATUS_OK && status != STATUS_MEMORY) fprintf(log, "%s\n", error->message);
    }
    reader_free(reader);
    lines_free(&source.lines);
    (void)close(fd);
    return status;
}

static Status write_a_copy(const Record *record, void *log, Error *error) {
    static Record copy;
    Status status = record_copy(&copy, record, error);
    for (WriteFormat format = 0; format <= WRITE_TSV && status != STATUS_MEMORY; format++)
        status = writer_put(&(Writer){{.file = log}, .format = format}, &copy, error);
    record_free(&copy);
    return status;
}

static Status convert(const void *path, FILE *log, Error *error) {
    return read_games(path, log, write_a_copy, log, error);
}

static glob_t samples;

START_TEST(reading_and_writing_games) {
    ck_assert_str_ne(fail_each_allocation(convert, samples.gl_pathv[_i]), "");
}
END_TEST

/* ---- Books ---- */

static Status add_to_book(const Record *record, void *builder, Error *error) {
    return builder_add(builder, record, error);
}

static Status build_book(const void *path, FILE *log, Error *error) {
    static char bytes[1 << 16];
    Builder builder = {.plies = 12};
    Book former = {0};
    FILE *out = fmemopen(bytes, sizeof bytes, "w");
    Status status = book_open(&former, STORED "grown.book", error);
    const bool is_open = status == STATUS_OK;
    if (status == STATUS_OK) status = read_games(path, log, add_to_book, &builder, error);
    if (status == STATUS_OK) status = builder_write(&builder, &former, out, error);
    const long size = ftell(out);
    (void)fclose(out);
    if (status == STATUS_OK) fprintf(log, "%" PRId64 " games: ", builder.kept);
    for (long i = 0; status == STATUS_OK && i < size; i++)
        fprintf(log, "%02x", (uint8_t)bytes[i]);
    builder_free(&builder);
    if (is_open) book_close(&former);
    return status;
}

START_TEST(building_a_book) {
    assert_has(fail_each_allocation(build_book, STORED "match.pgn"), "4 games: ");
    assert_has(fail_each_allocation(build_book, SAMPLES "sgf"), " games: ");
}
END_TEST

/* ---- Reviews ---- */

typedef struct {
    int32_t jobs;
    FILE *log;
} Reviewing;

static Status review_game(const Record *record, void *context, Error *error) {
    const Reviewing *reviewing = context;
    Setting items[] = {{"nodes", "100", false}, {"hash", "1", false}};
    const SettingList settings = {items, COUNT_OF(items)};
    PentadEngine *engine = engine_new(&settings, error);
    if (engine == NULL) return error->cause;
    Review *review = review_new(record, &(ReviewRequest){engine, .jobs = reviewing->jobs}, error);
    pentad_engine_free(engine);
    if (review == NULL) return error->cause;
    for (int32_t ply = 0; ply <= review->move_count; ply++)
        fprintf(reviewing->log, "%d ", review_chance_at(review, ply));
    fprintf(reviewing->log, "in %d moves", review->move_count);
    review_free(review);
    return STATUS_OK;
}

static Status review_file(const void *jobs, FILE *log, Error *error) {
    Reviewing reviewing = {*(const int32_t *)jobs, log};
    return read_games(STORED "swap.pgn", log, review_game, &reviewing, error);
}

START_TEST(reviewing_a_game) {
    const int32_t jobs = _i;
    assert_has(fail_each_allocation(review_file, &jobs), "in 5 moves");
}
END_TEST

/* ---- Proofs ---- */

static Status read_proof(const char *path, Proof *proof, Error *error) {
    FILE *file = fdopen(open(path, O_RDONLY), "r");
    const Status status = proof_read((ProofInput){.file = file}, proof, error);
    (void)fclose(file);
    return status;
}

static Status verify(const void *mode, FILE *log, Error *error) {
    static Proof proof;
    CheckResult checked;
    Status status = read_proof(STORED "win.proof", &proof, error);
    if (status == STATUS_OK)
        status = checker_check(&proof.claims, &proof.steps,
                               (CheckPlan){.mode = *(const CheckMode *)mode}, &checked, error);
    if (status == STATUS_OK && !proof_write(&(Sink){.file = log}, &proof.claims, &proof.steps))
        status = error_no_memory(error);
    proof_free(&proof);
    return status;
}

START_TEST(checking_a_proof) {
    const CheckMode mode = (CheckMode)_i;
    assert_has(fail_each_allocation(verify, &mode), "claim 1 wins 5");
}
END_TEST

typedef struct {
    Referee position;
    int32_t threads;
    Status (*work)(Solver *solver, Error *error);
} Solving;

static Status solve(const void *argument, FILE *log, Error *error) {
    static SolveResult result;
    const Solving *solving = argument;
    Settings settings;
    settings_reset(&settings);
    settings.nodes = 2000;
    settings.hash_mib = 4;
    settings.threads = solving->threads;
    Solver *solver = solver_new(&solving->position, &settings, (SolverHooks){0}, error);
    if (solver == NULL) return error->cause;
    Status status = solving->work(solver, error);
    if (status == STATUS_OK) status = solver_result(solver, &result, error);
    if (status == STATUS_OK)
        fprintf(log, "verdict %d in %d%s", result.verdict, result.plies,
                result.stats.is_full ? ", full" : "");
    solver_free(solver);
    return status;
}

static Status run_and_shorten(Solver *solver, Error *error) {
    static char checkpoint[1 << 16];
    if (solver_run(solver, false, error) != STATUS_OK) return error->cause;
    solver_shorten(solver);
    FILE *file = fmemopen(checkpoint, sizeof checkpoint, "w");
    const bool is_saved = solver_save(solver, file);
    (void)fclose(file);
    return is_saved ? STATUS_OK : error_no_memory(error);
}

static Status list_defences(Solver *solver, Error *error) {
    return solver_run(solver, true, error);
}

static Status merge_a_split(Solver *solver, Error *error) {
    static Subproblem parts[POINT_COUNT];
    static Proof proof;
    FILE *file = fdopen(open(STORED "split/split.checkpoint", O_RDONLY), "r");
    Status status = solver_load(solver, file, error);
    (void)fclose(file);
    const int32_t count = status == STATUS_OK ? solver_subproblems(solver, parts) : 0;
    for (int32_t i = 0; i < count && status == STATUS_OK; i++) {
        char path[sizeof STORED + 32];
        const Point reply = parts[i].moves[0];
        (void)snprintf(path, sizeof path, STORED "split/%c%d.proof", 'a' + point_x(reply),
                       point_y(reply) + 1);
        status = read_proof(path, &proof, error);
        if (status == STATUS_OK) status = solver_adopt(solver, parts[i], &proof, error);
        proof_free(&proof);
    }
    return status == STATUS_OK ? solver_run(solver, false, error) : status;
}

static const struct {
    const char *rules, *moves;
    int32_t threads;
    Status (*work)(Solver *solver, Error *error);
    const char *result;
} problems[] = {
    {"standard", "K10 A1 L10 T1 M10 A19", 1, run_and_shorten, "verdict 1 in 3"},
    {"standard", "K10 A1 L10 T1 M10 A19", 3, run_and_shorten, "verdict 1 in 3"},
    {"standard", "K10 A1 L10 T1 M10 A19 N10", 1, list_defences, "verdict 2 in 2"},
    {"standard", "K10 L9", 1, run_and_shorten, "verdict 0 in 0"},
    {"standard", "K10 L9", 2, list_defences, "verdict 0 in 0"},
    {"gomoku", "h8 a1 i8 a15 k10 o15 k8", 1, merge_a_split, "verdict 2 in 14"},
};

START_TEST(solving) {
    const Solving solving = {position_after(rules_named(problems[_i].rules), problems[_i].moves),
                             problems[_i].threads, problems[_i].work};
    ck_assert_str_eq(fail_each_allocation(solve, &solving), problems[_i].result);
}
END_TEST

void add_internal_cases(Suite *suite) {
    TCase *tests = suite_case(suite, "internal");
    if (glob(SAMPLES "*", 0, NULL, &samples) != 0) abort();
    tcase_add_loop_test(tests, reading_and_writing_games, 0, (int)samples.gl_pathc);
    tcase_add_test(tests, building_a_book);
    tcase_add_loop_test(tests, reviewing_a_game, 1, 3);
    tcase_add_loop_test(tests, checking_a_proof, CHECK_BY_RELEVANCE, CHECK_EVERY_REPLY + 1);
    tcase_add_loop_test(tests, solving, 0, COUNT_OF(problems));
}
