/* The functions of pentad.h. A call that fails changes nothing, so each is simply made again, and
 * all that follows must be as if it had never failed. */
#include <inttypes.h>

#include "memory/failure.h"
#include "support/expect.h"

#define STORED SOURCE_DIR "/tests/stored/version1/"

/* Any other failure ends the scenario, and so the test. */
#define RETRY(succeeds) \
    while (!(succeeds)) \
        if (!should_retry(error)) return STATUS_VALUE
#define RETRY_STATUS(call) RETRY((call) == PENTAD_OK)
#define RETRY_POINTER(call) RETRY((call) != NULL)

#define WORDS COMMAND_LINE

static Status play(PentadGame *game, const char *const *moves, Error *error) {
    for (PentadPoint point; *moves != NULL; moves++) {
        RETRY_STATUS(pentad_point_parse(game, *moves, &point, error));
        RETRY_STATUS(pentad_game_play(game, point, error));
    }
    return STATUS_OK;
}

static Status use_game(const void *unused, FILE *log, Error *error) {
    (void)unused;
    PentadGame *game = NULL;
    const PentadPoint stones[] = {{5, 7}, {6, 7}, {7, 5}, {7, 6}, {0, 0}};
    const PentadSetup setup = {{stones, stones + 4}, {4, 1}, {0, 0}, PENTAD_FIRST};
    PentadThreat threats[16];
    size_t count = 0;
    char name[PENTAD_NAME_SIZE];
    RETRY_POINTER(game = pentad_game_new("renju", 0, NULL, error));
    RETRY_STATUS(pentad_game_set_up(game, &setup, error));
    RETRY_STATUS(play(game, WORDS("o15", "a3", "o13"), error));
    RETRY_STATUS(pentad_game_undo(game, error));
    RETRY_STATUS(pentad_game_threats(game, threats, 16, &count, error));
    fprintf(log, "ply %d, stone %d, ban %d at %s, %zu threats", pentad_game_state(game)->ply,
            pentad_game_stone(game, stones[4]), pentad_game_ban(game, (PentadPoint){7, 7}),
            pentad_point_name(game, (PentadPoint){7, 7}, name), count);
    pentad_game_free(game);
    return STATUS_OK;
}

START_TEST(a_game) {
    assert_has(fail_each_allocation(use_game, NULL), "ply 2, stone 2, ban 2 at h8");
}
END_TEST

static Status start(PentadGame **game, const char *const *moves, PentadEngine **engine,
                    const char *depth, Error *error) {
    RETRY_POINTER(*game = pentad_game_new(NULL, 0, NULL, error));
    RETRY_POINTER(*engine = pentad_engine_new(error));
    RETRY_STATUS(pentad_engine_set(*engine, "depth", depth, error));
    return play(*game, moves, error);
}

static void log_analysis(FILE *log, const PentadAnalysis *analysis) {
    fprintf(log, "%s, depth %d, %" PRIu64 " nodes:", analysis->is_from_book ? "book" : "search",
            analysis->depth, analysis->nodes);
    for (int32_t i = 0; i < analysis->line_count; i++)
        fprintf(log, " %d,%d %d", analysis->lines[i]->move.x, analysis->lines[i]->move.y,
                analysis->lines[i]->score);
    fputc('\n', log);
}

/* Each search needs something that the one before did not. */
static const struct {
    const char *key, *value;
    int32_t lines;
} searches[] = {
    {"hash", "1", 1},
    {"book", STORED "built.book", 1},
    {"book", STORED "grown.book", 1},
    {"book", "off", 3},
    {"weights", STORED "fitted.weights", 5},
    {"hash", "2", 1},
    {"level", "2", 1},
    {"player", "minimax", 1},
};

static Status use_engine(const void *unused, FILE *log, Error *error) {
    (void)unused;
    PentadGame *game = NULL;
    PentadEngine *engine = NULL;
    const PentadAnalysis *analysis = NULL;
    if (start(&game, WORDS("K10", "L9"), &engine, "1", error) != STATUS_OK) return STATUS_VALUE;
    for (size_t i = 0; i < sizeof searches / sizeof *searches; i++) {
        const PentadRequest request = {.lines = searches[i].lines};
        RETRY_STATUS(pentad_engine_set(engine, searches[i].key, searches[i].value, error));
        RETRY_POINTER(analysis = pentad_engine_move(engine, game, &request, error));
        log_analysis(log, analysis);
    }
    pentad_engine_stop(engine);
    pentad_engine_clear(engine);
    pentad_engine_free(engine);
    pentad_game_free(game);
    return STATUS_OK;
}

START_TEST(an_engine) {
    const char *log = fail_each_allocation(use_engine, NULL);
    ck_assert_int_eq(occurrences(log, "book,"), 2);
    ck_assert_int_eq(occurrences(log, "search,"), 6);
}
END_TEST

static Status search_on_threads(const void *unused, FILE *log, Error *error) {
    (void)unused;
    PentadGame *game = NULL;
    PentadEngine *engine = NULL;
    const PentadAnalysis *analysis = NULL;
    if (start(&game, WORDS("K10", "A1", "L10", "T1", "M10", "A19"), &engine, "3", error) !=
        STATUS_OK)
        return STATUS_VALUE;
    RETRY_STATUS(pentad_engine_set(engine, "hash", "1", error));
    RETRY_STATUS(pentad_engine_set(engine, "threads", "3", error));
    RETRY_POINTER(analysis = pentad_engine_search(engine, game, NULL, error));
    fprintf(log, "wins in %d", analysis->lines[0]->forced);
    pentad_engine_free(engine);
    pentad_game_free(game);
    return STATUS_OK;
}

START_TEST(a_search_on_threads) {
    ck_assert_str_eq(fail_each_allocation(search_on_threads, NULL), "wins in 3");
}
END_TEST

static Status take_swap_turns(const void *opening, FILE *log, Error *error) {
    PentadGame *game = NULL;
    PentadEngine *engine = NULL;
    PentadSwap swap = {.colour = PENTAD_NOBODY};
    RETRY_POINTER(game = pentad_game_new("gomoku", 7, opening, error));
    RETRY_POINTER(engine = pentad_engine_new(error));
    RETRY_STATUS(pentad_engine_set(engine, "nodes", "200", error));
    RETRY_STATUS(pentad_engine_set(engine, "hash", "1", error));
    while (swap.colour == PENTAD_NOBODY) {
        RETRY_STATUS(pentad_engine_swap(engine, game, &swap, error));
        for (int32_t i = 0; i < swap.stone_count; i++) {
            RETRY_STATUS(pentad_game_play(game, swap.stones[i], error));
            fprintf(log, "%d,%d ", swap.stones[i].x, swap.stones[i].y);
        }
    }
    fprintf(log, "takes %d", swap.colour);
    pentad_engine_free(engine);
    pentad_game_free(game);
    return STATUS_OK;
}

START_TEST(a_swap) {
    assert_has(fail_each_allocation(take_swap_turns, _i == 0 ? "swap" : "swap2"), " takes ");
}
END_TEST

static Status explore(const void *path, FILE *log, Error *error) {
    PentadGame *game = NULL;
    PentadBook *book = NULL;
    const PentadExploration *found = NULL;
    RETRY_POINTER(game = pentad_game_new(NULL, 0, NULL, error));
    RETRY_POINTER(book = pentad_book_open(path, error));
    RETRY_STATUS(play(game, WORDS("K10"), error));
    RETRY_POINTER(found = pentad_book_explore(book, game, NULL, error));
    fprintf(log, "%d games, %d moves; ", found->tally.games, found->move_count);
    const PentadBookFilter filter = {.player = "ada"};
    RETRY_POINTER(found = pentad_book_explore(book, game, &filter, error));
    fprintf(log, "%d of Ada's", found->tally.games);
    pentad_book_free(book);
    pentad_game_free(game);
    return STATUS_OK;
}

START_TEST(a_book) {
    ck_assert_str_eq(fail_each_allocation(explore, STORED "grown.book"),
                     "4 games, 3 moves; 3 of Ada's");
    assert_has(fail_each_allocation(explore, NULL), "; 0 of Ada's");
}
END_TEST

static Status convert(const void *path, FILE *log, Error *error) {
    PentadReader *reader = NULL;
    PentadWriter *writer = NULL;
    const PentadRecord *record = NULL;
    const PentadWritten *written = NULL;
    RETRY_POINTER(writer = pentad_writer_new("sgf", error));
    /* A failed read has used up its game, so the reader is opened again. */
    while (record == NULL) {
        pentad_reader_free(reader);
        RETRY_POINTER(reader = pentad_reader_open(path, NULL, error));
        if (pentad_game_read(reader, &record, error) != PENTAD_OK && !should_retry(error))
            return STATUS_VALUE;
    }
    RETRY_POINTER(written = pentad_game_write(writer, record, error));
    fputs(written->text, log);
    pentad_writer_free(writer);
    pentad_reader_free(reader);
    return STATUS_OK;
}

START_TEST(a_game_file) {
    assert_has(fail_each_allocation(convert, SOURCE_DIR "/data/examples/game.pgn"), ";B[jj]");
}
END_TEST

static Status judge(const void *unused, FILE *log, Error *error) {
    (void)unused;
    PentadGame *game = NULL;
    PentadGame *copy = NULL;
    PentadEngine *engine = NULL;
    PentadSolveResult *result = NULL;
    PentadReview *review = NULL;
    PentadClaim claim;
    if (start(&game, WORDS("K9", "A1", "L9", "T1", "M9", "A19"), &engine, "1", error) != STATUS_OK)
        return STATUS_VALUE;
    RETRY_STATUS(pentad_engine_set(engine, "hash", "1", error));
    RETRY_POINTER(copy = pentad_game_copy(game, error));
    RETRY_POINTER(result = pentad_engine_solve(engine, copy,
                                               &(PentadSolveRequest){.wants_proof = true}, error));
    RETRY_STATUS(pentad_proof_verify(result->proof, result->proof_size, NULL, &claim, error));
    RETRY_POINTER(review = pentad_engine_review(engine, copy, NULL, error));
    fprintf(log, "verdict %d, %d moves", claim.verdict, review->move_count);
    pentad_review_free(review);
    pentad_solve_result_free(result);
    pentad_engine_free(engine);
    pentad_game_free(copy);
    pentad_game_free(game);
    return STATUS_OK;
}

START_TEST(a_proof_and_a_review) {
    ck_assert_str_eq(fail_each_allocation(judge, NULL), "verdict 1, 6 moves");
}
END_TEST

void add_public_cases(Suite *suite) {
    TCase *tests = suite_case(suite, "pentad.h");
    tcase_add_test(tests, a_game);
    tcase_add_test(tests, an_engine);
    tcase_add_test(tests, a_search_on_threads);
    tcase_add_loop_test(tests, a_swap, 0, 2);
    tcase_add_test(tests, a_book);
    tcase_add_test(tests, a_game_file);
    tcase_add_test(tests, a_proof_and_a_review);
}
