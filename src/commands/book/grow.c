/* grow.c: `pentad book grow`. */
#include <errno.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/game_file.h"
#include "cli/output_file.h"
#include "cli/progress.h"
#include "cli/signals.h"
#include "commands/book/actions.h"
#include "commands/book/graph.h"
#include "commands/book/score.h"
#include "output/json.h"

enum { SAVE_INTERVAL_MS = 10000 };
static const int64_t SAVE_INTERVAL_NS = (int64_t)SAVE_INTERVAL_MS * NS_PER_MS;

typedef struct {
    const BookOrder *order;
    PentadEngine *engine;
    Book followed; /* empty unless one was named */
    Progress progress;
    bool has_bad_input, has_failed;

    /* Of the current root. */
    Book book;
    Graph graph;
    int32_t added;
} GrowRun;

static bool fail(const Error *error) {
    message_error(NULL, 0, "%s", error->message);
    return false;
}

static const Book *games_of(const GrowRun *run) {
    return run->followed.is_file ? &run->followed : &run->book;
}

/* A book that is not there yet starts empty. */
static bool load(GrowRun *run, const Referee *root) {
    const char *path = run->order->path;
    const bool is_new = access(path, F_OK) != 0 && errno == ENOENT;
    Error error;
    if (!is_new && (book_open(&run->book, path, &error) != STATUS_OK ||
                    book_check(&run->book, &error) != STATUS_OK))
        return fail(&error);
    if (graph_load(&run->graph, &run->book, games_of(run), root, run->order->plies, &error) !=
        STATUS_OK)
        return fail(&error);
    OutputFile trial; /* better to learn now than after the first searches */
    if (!output_file_open(&trial, path)) return false;
    output_file_discard(&trial);
    return true;
}

static bool save(const GrowRun *run) {
    OutputFile file;
    Error error;
    if (!output_file_open(&file, run->order->path)) return false;
    if (graph_write(&run->graph, file.stream, &error) == STATUS_OK)
        return output_file_commit(&file);
    output_file_discard(&file);
    return fail(&error);
}

static bool wants_more(const GrowRun *run) {
    return run->graph.searched < run->order->positions && run->graph.next != NO_INDEX &&
           !signals_have_come(NULL);
}

/* The work that is done is saved even if a search fails. */
static bool search_positions(GrowRun *run) {
    const BookScorer scorer = {run->engine, games_of(run), signals_have_come};
    Error error;
    Status status = STATUS_OK;
    for (int64_t due_ns = clock_wall_ns() + SAVE_INTERVAL_NS; wants_more(run);) {
        const Referee position = graph_next_position(&run->graph);
        BookScores scores;
        status = score_position(&scorer, &position, &scores, &error);
        if (status != STATUS_OK || signals_have_come(NULL)) break;
        if (graph_extend(&run->graph, &scores, &error) != STATUS_OK) return fail(&error);
        run->added++;
        const bool is_due = clock_wall_ns() >= due_ns;
        if (is_due && !save(run)) return false;
        if (is_due) due_ns = clock_wall_ns() + SAVE_INTERVAL_NS;
        progress_show(&run->progress, "%d of %d positions", run->graph.searched,
                      run->order->positions);
    }
    progress_clear(&run->progress);
    const bool is_saved = run->added == 0 || save(run);
    return status == STATUS_OK ? is_saved : fail(&error);
}

static bool print_summary(const GrowRun *run) {
    const Graph *graph = &run->graph;
    if (arguments_has(run->order->arguments, "json"))
        return json_print_line(json_pack("{si si sb}", "positions", graph->searched, "added",
                                         run->added, "complete", graph->next == NO_INDEX));
    printf("Positions searched: %d, of which %d now%s\n", graph->searched, run->added,
           graph->next == NO_INDEX ? "; every line is decided or at its end" : "");
    return true;
}

static void grow_from(GrowRun *run, const Referee *root) {
    run->graph = (Graph){0};
    run->added = 0;
    run->has_failed =
        !(load(run, root) && search_positions(run) && print_summary(run) && message_flush());
    graph_free(&run->graph);
    book_close(&run->book);
}

static bool goes_on(const GrowRun *run) {
    return !run->has_failed && !signals_have_come(NULL);
}

static void grow_from_file(GrowRun *run, const char *path) {
    GameFile file;
    const bool is_open = game_file_open(&file, path, &run->order->arguments->engine_options);
    for (const Record *record = NULL;
         is_open && goes_on(run) && (record = game_file_next(&file)) != NULL;) {
        if (!referee_is_over(&record->game.now)) {
            grow_from(run, &record->game.now);
            continue;
        }
        message_error(file.input.name, record->line, "the game is over, so nothing grows from it");
        run->has_bad_input = true;
    }
    run->has_bad_input |= file.has_failed;
    game_file_close(&file);
}

ExitStatus book_grow(const BookOrder *order) {
    Error error;
    GrowRun run = {order, .engine = engine_new(&order->arguments->engine_options.settings, &error)};
    if (run.engine == NULL) return message_failure(NULL, &error);
    const char *followed = arguments_text(order->arguments, "follow");
    if (followed != NULL && book_open(&run.followed, followed, &error) != STATUS_OK) {
        pentad_engine_free(run.engine);
        return message_failure(NULL, &error);
    }
    if (!arguments_has(order->arguments, "quiet"))
        progress_start(&run.progress, (ProgressPace){.log = SAVE_INTERVAL_MS});
    signals_catch(SIGNALS_ALL);
    const Referee empty = referee_start(engine_options_rules(&order->arguments->engine_options));
    if (order->file_count == 0) grow_from(&run, &empty);
    for (int32_t i = 0; i < order->file_count && goes_on(&run); i++)
        grow_from_file(&run, order->files[i]);
    const bool is_interrupted = signals_release();
    pentad_engine_free(run.engine);
    book_close(&run.followed);
    if (is_interrupted) { /* dying of the signal tells a script that the work is unfinished */
        message_warning(NULL, 0, "interrupted; the same command goes on from here");
        signals_obey();
    }
    return run.has_failed || run.has_bad_input ? EXIT_BAD_INPUT : EXIT_DONE;
}
