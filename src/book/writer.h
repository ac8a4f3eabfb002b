/* writer.h: writes a book's rows into sealed pages. The caller checks the stream for failure. */
#ifndef PENTAD_BOOK_WRITER_H
#define PENTAD_BOOK_WRITER_H

#include <stdio.h>

#include "book/book.h"

typedef struct {
    FILE *out;
    uint64_t page_number;
    size_t used;
    uint8_t page[BOOK_PAGE_SIZE];
    uint8_t row[BOOK_MAX_ROW_SIZE];
} Scribe;

/* The rows that the header counts must follow, table by table. */
void scribe_start(Scribe *scribe, FILE *out, const uint32_t rows[BOOK_TABLE_COUNT]);

/* Writes `row` as one of the table's. */
void scribe_put_row(Scribe *scribe, BookTable table);

Status scribe_copy_table(Scribe *scribe, const Book *book, BookTable table, Error *error);
void scribe_finish(Scribe *scribe);

#endif
