#include "commands/review/review.h"

#include <inttypes.h>
#include <limits.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/game_file.h"
#include "cli/progress.h"
#include "cli/signals.h"
#include "cli/streams.h"
#include "output/review.h"

typedef struct {
    const BatchOptions *options;
    Exports exports;
    ReviewSummary summary;
    Progress progress;
    int64_t game;     /* counts from 1 through the batch */
    bool saves_files; /* and so goes on to the last game, even once stdout has failed */
    bool has_begun, has_printed, has_failed, must_stop;
} Batch;

/* Waits for the first game, so that bad input replaces no file and Ctrl-C ends a wait for it. */
static bool begin(Batch *batch) {
    signals_catch(SIGNALS_ALL);
    batch->has_begun = exports_open(&batch->exports, batch->options->exports);
    for (size_t kind = 0; kind < EXPORT_COUNT; kind++)
        batch->saves_files |= batch->exports.files[kind].temporary != NULL;
    if (batch->saves_files) streams_survive_closed_pipes();
    return batch->has_begun;
}

static void print_review(Batch *batch, const Review *review, const GameFile *file) {
    char name[PATH_MAX];
    (void)snprintf(name, sizeof name, "%s", file->input.name);
    text_make_printable(name);
    if (batch->options->printing == PRINT_JSON) {
        json_t *object = json_with_field(review_json(review), "file", json_string(name));
        batch->has_failed |=
            !json_print_line(json_with_field(object, "game", json_integer(file->count)));
    } else if (batch->options->printing == PRINT_TEXT) {
        const Record *record = review->record;
        printf("%s# %s", batch->has_printed ? "\n" : "", name);
        if (record->line > 0) printf(": game %d, line %d", file->count, record->line);
        printf("%s%s\n", record->id[0] != '\0' ? ", id " : "", record->id);
        review_text(review, palette_for(STDOUT_FILENO));
        batch->has_printed = true;
    }
}

static void show_progress(int32_t done, int32_t total, void *context) {
    static const char full[] = "====================";
    const int32_t width = sizeof full - 1;
    Batch *batch = context;
    char bar[sizeof full + sizeof "[] "] = "";
    if (batch->progress.is_terminal)
        (void)snprintf(bar, sizeof bar, "[%-*.*s] ", width, width * done / total, full);
    progress_show(&batch->progress, "%sGame %" PRId64 ": %d of %d positions", bar, batch->game,
                  done, total);
}

static void take_game(Batch *batch, const Record *record, const GameFile *file) {
    const BatchOptions *options = batch->options;
    const ReviewRequest request = {.engine = options->engine,
                                   .jobs = options->jobs,
                                   .on_progress = show_progress,
                                   .should_stop = signals_have_come,
                                   .context = batch,
                                   .ratings = {options->ratings[0], options->ratings[1]}};
    Error error;
    batch->game++;
    Review *review = review_new(record, &request, &error);
    progress_clear(&batch->progress);
    if (review == NULL) {
        message_error(file->input.name, record->line, "%s", error.message);
        batch->has_failed = true;
        return;
    }
    print_review(batch, review, file);
    batch->has_failed |= !exports_add(&batch->exports, review);
    if (!review->is_rough && summary_add(&batch->summary, review, &error) != STATUS_OK) {
        message_error(NULL, 0, "%s", error.message);
        batch->has_failed = true;
    }
    review_free(review);
}

static void take_games(Batch *batch, GameFile *file) {
    for (const Record *record = NULL; !batch->must_stop && (record = game_file_next(file));) {
        if (!batch->has_begun && !begin(batch)) {
            batch->has_failed = batch->must_stop = true;
            return;
        }
        take_game(batch, record, file);
        batch->must_stop = (!message_flush() && !batch->saves_files) || signals_have_come(NULL);
    }
}

static void finish(Batch *batch) {
    ReviewSummary *summary = &batch->summary;
    const bool has_summary = summary->games > 1;
    summary_sort(summary);
    if (has_summary && batch->options->printing == PRINT_JSON)
        batch->has_failed |= !json_print_line(review_json_summary(summary));
    if (has_summary && batch->options->printing == PRINT_TEXT) {
        printf("\n");
        review_text_summary(summary);
    }
    batch->has_failed |= !exports_close(&batch->exports, has_summary ? summary : NULL);
    if (signals_release())
        message_warning(NULL, 0, "stopped at game %" PRId64 "; any after it are not reviewed",
                        batch->game);
}

ExitStatus batch_review(const BatchOptions *options, char *const *paths, int32_t count) {
    Batch batch = {.options = options};
    if (!options->is_quiet)
        progress_start(&batch.progress, (ProgressPace){.redraw = 50, .log = 30000});
    for (int32_t i = 0; i < count && !batch.must_stop; i++) {
        GameFile file;
        if (game_file_open(&file, paths[i], &options->engine_options)) take_games(&batch, &file);
        batch.has_failed |= file.has_failed;
        game_file_close(&file);
    }
    finish(&batch);
    summary_free(&batch.summary);
    return batch.has_failed ? EXIT_BAD_INPUT : EXIT_DONE;
}
