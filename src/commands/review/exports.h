/* exports.h: the files that a batch of reviews goes to, with every fault reported on stderr. */
#ifndef PENTAD_COMMANDS_REVIEW_EXPORTS_H
#define PENTAD_COMMANDS_REVIEW_EXPORTS_H

#include "cli/output_file.h"
#include "formats/writer.h"
#include "review/summary.h"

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

#endif
