/* build.c: `pentad book build`. */
#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "book/builder.h"
#include "cli/disk.h"
#include "cli/game_file.h"
#include "cli/output_file.h"
#include "cli/progress.h"
#include "commands/book/actions.h"
#include "output/json.h"

static bool starts_as_book(const char *path) {
    char magic[BOOK_MAGIC_SIZE];
    FILE *file = file_open_stream(path);
    if (file == NULL) return false;
    const bool is_book =
        fread(magic, sizeof magic, 1, file) == 1 && memcmp(magic, BOOK_MAGIC, sizeof magic) == 0;
    return fclose(file) == 0 && is_book;
}

/* What was grown in the book that is to be replaced is kept, and another kind of file is spared. */
static bool open_former(const char *path, Book *former) {
    const DiskEntry entry = disk_entry(path);
    if (entry.kind != DISK_FILE || entry.is_empty) return true;
    if (!starts_as_book(path)) {
        message_error(path, 0, "this is not a book, so it is not replaced");
        return false;
    }
    Error error;
    if (book_open(former, path, &error) == STATUS_OK && book_check(former, &error) == STATUS_OK)
        return true;
    message_warning(NULL, 0, "%s; starting it afresh", error.message);
    book_close(former);
    return true;
}

/* Returns false if the builder has failed. Bad games only set `has_bad_input`. */
static bool add_file(Builder *builder, const Arguments *arguments, const char *path,
                     bool *has_bad_input) {
    Progress progress = {0};
    if (!arguments_has(arguments, "quiet")) progress_start(&progress, PROGRESS_USUAL_PACE);
    GameFile file;
    const bool is_open = game_file_open(&file, path, &arguments->engine_options);
    bool is_sound = true;
    for (const Record *record = NULL;
         is_open && is_sound && (record = game_file_next(&file)) != NULL;) {
        if (record->game.now.ply == 0) {
            message_warning(file.input.name, record->line, "leaving out a game without moves");
            continue;
        }
        Error error;
        is_sound = builder_add(builder, record, &error) == STATUS_OK;
        if (!is_sound) message_error(file.input.name, record->line, "%s", error.message);
        progress_show(&progress, "%" PRId64 " games",
                      builder->kept + builder->repeated + builder->filtered);
    }
    progress_clear(&progress);
    *has_bad_input |= file.has_failed;
    game_file_close(&file);
    return is_sound;
}

static bool save(Builder *builder, const Book *former, const char *path) {
    if (builder->kept == 0) {
        message_error(path, 0, "not written, as %s",
                      builder->filtered > 0 ? "no game passes the filter" : "there is no game");
        return false;
    }
    OutputFile file;
    Error error;
    if (!output_file_open(&file, path)) return false;
    if (builder_write(builder, former, file.stream, &error) == STATUS_OK)
        return output_file_commit(&file);
    message_error(NULL, 0, "%s", error.message);
    output_file_discard(&file);
    return false;
}

static bool print_summary(const Builder *builder, const Book *former, bool as_json) {
    if (as_json)
        return json_print_line(json_pack("{sI sI sI sI}", "games", (json_int_t)builder->kept,
                                         "positions", (json_int_t)builder->positions, "repeated",
                                         (json_int_t)builder->repeated, "filtered",
                                         (json_int_t)builder->filtered));
    printf("Games: %" PRId64 ", with %" PRId64 " positions", builder->kept, builder->positions);
    if (builder->repeated > 0) printf("; %" PRId64 " repeated", builder->repeated);
    if (builder->filtered > 0) printf("; %" PRId64 " filtered out", builder->filtered);
    printf("%s\n", former->header.rows[BOOK_SCORES] > 0 ? "; the engine's scores are kept" : "");
    return true;
}

ExitStatus book_build(const BookOrder *order) {
    const PentadBookFilter *wanted = &order->filter;
    const Player side = player_from_public(wanted->side);
    Builder builder = {filter_make(wanted->player, side, wanted->min_rating, wanted->max_rating),
                       .plies = order->plies};
    Book former = {0};
    bool has_bad_input = false;
    bool is_sound = open_former(order->path, &former);
    for (int32_t i = 0; is_sound && i < order->file_count; i++)
        is_sound = add_file(&builder, order->arguments, order->files[i], &has_bad_input);
    if (is_sound && builder.trimmed > 0)
        message_warning(NULL, 0,
                        "leaving out the variations of %" PRId64 " played game%s; those of a game "
                        "without a result or names go in",
                        builder.trimmed, builder.trimmed > 1 ? "s" : "");
    is_sound = is_sound && save(&builder, &former, order->path) &&
               print_summary(&builder, &former, arguments_has(order->arguments, "json"));
    book_close(&former);
    builder_free(&builder);
    return is_sound && !has_bad_input ? EXIT_DONE : EXIT_BAD_INPUT;
}
