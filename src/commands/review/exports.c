#include "commands/review/review.h"

#include "cli/message.h"
#include "output/review.h"

bool exports_open(Exports *exports, const char *const paths[EXPORT_COUNT]) {
    OutputFile *files = exports->files;
    for (size_t kind = 0; kind < EXPORT_COUNT; kind++) {
        if (paths[kind] == NULL || output_file_open(&files[kind], paths[kind])) continue;
        while (kind-- > 0)
            output_file_discard(&files[kind]);
        return false;
    }
    if (files[EXPORT_HTML].stream != NULL) review_html_start(files[EXPORT_HTML].stream);
    exports->writers[EXPORT_PGN] =
        (Writer){{.file = files[EXPORT_PGN].stream}, .format = WRITE_PGN};
    exports->writers[EXPORT_SGF] =
        (Writer){{.file = files[EXPORT_SGF].stream}, .format = WRITE_SGF};
    return true;
}

static bool drop(OutputFile *file, const Error *error) {
    message_error(file->name, 0, "%s", error->message);
    output_file_discard(file);
    return false;
}

bool exports_add(Exports *exports, const Review *review) {
    bool is_whole = true;
    exports->has_review = true;
    for (size_t kind = 0; kind < EXPORT_COUNT; kind++) {
        OutputFile *file = &exports->files[kind];
        if (file->stream == NULL) continue;
        Error error;
        const Status status = kind == EXPORT_HTML
                                  ? review_html_game(file->stream, review, &error)
                                  : annotate_write(&exports->writers[kind], review, &error);
        if (status != STATUS_OK) is_whole = drop(file, &error);
    }
    return is_whole;
}

bool exports_close(Exports *exports, const ReviewSummary *summary) {
    OutputFile *page = &exports->files[EXPORT_HTML];
    bool is_whole = true;
    Error error;
    if (page->stream != NULL && summary != NULL &&
        review_html_summary(page->stream, summary, &error) != STATUS_OK)
        is_whole = drop(page, &error);
    for (size_t kind = 0; kind < EXPORT_COUNT; kind++)
        if (!exports->has_review)
            output_file_discard(&exports->files[kind]);
        else if (exports->files[kind].stream != NULL)
            is_whole &= output_file_commit(&exports->files[kind]);
    return is_whole;
}
