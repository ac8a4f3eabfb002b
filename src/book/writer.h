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
} BookWriter;

/* The rows that the header counts must follow, table by table. */
void book_writer_start(BookWriter *writer, FILE *out, const uint32_t rows[BOOK_TABLE_COUNT]);

/* Writes `row` as one of the table's. */
void book_writer_put_row(BookWriter *writer, BookTable table);

Status book_writer_copy_table(BookWriter *writer, const Book *book, BookTable table, Error *error);
void book_writer_finish(BookWriter *writer);

#endif
