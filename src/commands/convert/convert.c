#include "commands/convert/convert.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "cli/game_file.h"
#include "cli/output_file.h"

static const char *volatile unfinished; /* the temporary file, for the handler below */

static void abandon(int number) {
    if (unfinished != NULL) (void)unlink(unfinished);
    (void)raise(number);
}

static void abandon_on_signals(void) {
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
    const struct sigaction action = {.sa_handler = abandon, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction old;
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            (void)sigaction(numbers[i], &action, NULL);
    }
}

/* An empty file, such as a failed download leaves, would otherwise pass for an empty board. */
static Status put_game(Writer *writer, const GameFile *file, const Record *record, Error *error) {
    if (record->game.now.ply > 0 || record->game.is_set_up || reader_is_sure(file->reader))
        return writer_put(writer, record, error);
    return error_set(error, STATUS_VALUE, "there is no game in it");
}

/* Returns false if any game was bad. */
static bool convert_file(Writer *writer, const char *path, const EngineOptions *engine_options) {
    GameFile file;
    if (game_file_open(&file, path, engine_options)) {
        for (const Record *record = NULL;
             !ferror(writer->out) && (record = game_file_next(&file)) != NULL;) {
            Error error;
            if (put_game(writer, &file, record, &error) == STATUS_OK) continue;
            message_error(file.input.name, record->line, "%s", error.message);
            file.has_failed = true;
        }
    }
    game_file_close(&file);
    return !file.has_failed;
}

/* One warning for all the parts that the same number of games lost. */
static void report_losses(const Writer *writer) {
    bool is_told[PART_COUNT] = {false};
    for (Part part = PART_RULES; part <= PART_VARIATIONS; part++) {
        const int64_t count = writer->lost[part];
        if (count == 0 || is_told[part]) continue;
        char parts[ERROR_MESSAGE_SIZE] = "";
        for (Part other = part; other <= PART_VARIATIONS; other++) {
            if (writer->lost[other] != count) continue;
            text_add_to_list(parts, sizeof parts, writer_part_name(other));
            is_told[other] = true;
        }
        message_warning(NULL, 0, "%s cannot hold these parts of %" PRId64 " game%s: %s",
                        writer_format_name(writer->format), count, count > 1 ? "s" : "", parts);
    }
    if (writer->format == WRITE_PSQ && writer->written > 1)
        message_warning(NULL, 0, "other programs read only the first game of a psq file");
}

/* Bad games and lost parts are left out, so replacing an input could destroy their only copy. */
static bool is_an_input(const char *out, char *const *paths, int32_t count) {
    struct stat target;
    if (out == NULL || stat(out, &target) != 0 || !S_ISREG(target.st_mode)) return false;
    for (int32_t i = 0; i < count; i++) {
        struct stat input;
        if (stat(paths[i], &input) == 0 && input.st_dev == target.st_dev &&
            input.st_ino == target.st_ino)
            return true;
    }
    return false;
}

ExitStatus convert_files(const ConvertOptions *options, char *const *paths, int32_t count) {
    if (is_an_input(options->out, paths, count)) {
        message_error(options->out, 0,
                      "--out names one of the files to convert; give another name");
        return EXIT_BAD_USAGE;
    }
    OutputFile output;
    abandon_on_signals();
    if (!output_file_open(&output, options->out)) return EXIT_BAD_INPUT;
    unfinished = output.temporary;
    Writer writer = {.out = output.stream, .format = options->format};
    bool is_clean = true;
    for (int32_t i = 0; i < count && !ferror(writer.out); i++)
        is_clean &= convert_file(&writer, paths[i], &options->engine_options);
    unfinished = NULL;
    if (writer.written == 0) {
        output_file_discard(&output);
        return EXIT_BAD_INPUT;
    }
    if (!output_file_commit(&output)) return EXIT_BAD_INPUT;
    report_losses(&writer);
    return is_clean ? EXIT_DONE : EXIT_BAD_INPUT;
}
