#include "commands/convert/convert.h"

#include <inttypes.h>

#include "base/text.h"
#include "cli/game_file.h"
#include "cli/output_file.h"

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

ExitStatus convert_files(const ConvertOptions *options, char *const *paths, int32_t count) {
    OutputFile output;
    if (!output_file_open(&output, options->out)) return EXIT_BAD_INPUT;
    Writer writer = {.out = output.stream, .format = options->format};
    bool is_clean = true;
    for (int32_t i = 0; i < count && !ferror(writer.out); i++)
        is_clean &= convert_file(&writer, paths[i], &options->engine_options);
    if (writer.written == 0) {
        output_file_discard(&output);
        return EXIT_BAD_INPUT;
    }
    if (!output_file_commit(&output)) return EXIT_BAD_INPUT;
    report_losses(&writer);
    return is_clean ? EXIT_DONE : EXIT_BAD_INPUT;
}
