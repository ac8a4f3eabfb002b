/* csv.h: the cells of a row of TSV or CSV, with quotes as spreadsheets write them. */
#ifndef PENTAD_FORMATS_TEXT_CSV_H
#define PENTAD_FORMATS_TEXT_CSV_H

#include "base/sink.h"
#include "formats/text/lines.h"

enum { ROW_SIZE = LINE_LIMIT + 1 };

/* Whether the line ends inside a quoted cell. */
bool csv_run_on(const char *line, char delimiter);

/* Copies `first` into `row`. If a quoted cell runs on, it takes the lines that complete it and
 * joins them with spaces; if none do, it fails and takes no line. */
Status csv_read_row(LineReader *lines, const char *first, char delimiter, char row[ROW_SIZE],
                    Error *error);

/* Writes a cell of TSV that reads back as `text`, and that no spreadsheet takes for a formula. */
void csv_write_text(Sink *out, const char *text);

/* The text of such a cell, without the apostrophe that may guard it. */
const char *csv_text(const char *cell);

/* Cuts the next cell from `*rest`, unquoted and trimmed. After the last, `*rest` is NULL. */
char *csv_next(char **rest, char delimiter);

#endif
