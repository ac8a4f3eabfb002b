/* review.h: the parts of `pentad review`. */
#ifndef PENTAD_COMMANDS_REVIEW_REVIEW_H
#define PENTAD_COMMANDS_REVIEW_REVIEW_H

#include <stdio.h>

#include "cli/engine_options.h"
#include "cli/message.h"
#include "cli/output_file.h"
#include "formats/writer.h"
#include "output/palette.h"
#include "review/review.h"
#include "review/summary.h"

/* ---- chance_chart.c ---- */

/* The course of a game as bars of text, up for X and down for O, on stdout. */

/* The review has at least one move. */
void chance_chart_print(const Review *review, const Palette *palette);

/* ---- text.c: reviews and their summary in words, on stdout ---- */

void review_text(const Review *review, const Palette *palette);
void review_text_summary(const ReviewSummary *summary);

/* ---- html.c ---- */

/* One page that needs no other file: page.html, its style and script, and then the
 * reviews as JSON. The caller checks the stream. */

void review_html_start(FILE *out);
Status review_html_game(FILE *out, const Review *review, Error *error);
Status review_html_summary(FILE *out, const ReviewSummary *summary, Error *error);

/* ---- exports.c ---- */

/* The files that a batch of reviews goes to, with every fault reported on stderr. */

typedef enum { EXPORT_HTML, EXPORT_PGN, EXPORT_SGF } ExportKind;
enum { EXPORT_COUNT = EXPORT_SGF + 1 };

/* All zero before it is opened. */
typedef struct {
    OutputFile files[EXPORT_COUNT]; /* without a stream if unwanted, or after a failure */
    Writer writers[EXPORT_COUNT];
    bool has_review;
} Exports;

/* Opens all or none. A path is NULL if that kind is not wanted, and "-" for stdout. */
bool exports_open(Exports *exports, const char *const paths[EXPORT_COUNT]);

/* A file that fails is dropped, and whatever had its name stays. */
bool exports_add(Exports *exports, const Review *review);

/* Puts the files in place, unless no review was added. `summary` is NULL if there is no summary. */
bool exports_close(Exports *exports, const ReviewSummary *summary);

/* ---- batch.c: `pentad review`, from the files named to what is printed and saved ---- */

typedef enum { PRINT_TEXT, PRINT_JSON, PRINT_NOTHING } Printing;

typedef struct {
    EngineOptions engine_options;
    const PentadEngine *engine; /* with those settings */
    int32_t jobs;
    int32_t ratings[2]; /* as in a ReviewRequest */
    bool is_quiet;
    Printing printing;
    const char *exports[EXPORT_COUNT]; /* as exports_open takes them */
} BatchOptions;

/* A bad game or file is reported, and the others are still reviewed. */
ExitStatus batch_review(const BatchOptions *options, char *const *paths, int32_t count);

#endif
