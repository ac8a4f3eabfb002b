#include "book/writer.h"

#include <string.h>

static void end_page(BookWriter *writer) {
    memset(writer->page + writer->used, 0, BOOK_PAGE_CONTENT - writer->used);
    layout_seal_page(writer->page, writer->page_number++);
    (void)fwrite(writer->page, 1, BOOK_PAGE_SIZE, writer->out);
    writer->used = 0;
}

static void put_bytes(BookWriter *writer, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (writer->used == BOOK_PAGE_CONTENT) end_page(writer);
        writer->page[writer->used++] = bytes[i];
    }
}

void book_writer_start(BookWriter *writer, FILE *out, const uint32_t rows[BOOK_TABLE_COUNT]) {
    BookHeader header = {.version = BOOK_VERSION};
    memcpy(header.rows, rows, sizeof header.rows);
    *writer = (BookWriter){.out = out, .used = BOOK_HEADER_SIZE};
    layout_put_header(writer->page, &header);
}

void book_writer_put_row(BookWriter *writer, BookTable table) {
    put_bytes(writer, writer->row, layout_row_size(table));
}

Status book_writer_copy_table(BookWriter *writer, const Book *book, BookTable table, Error *error) {
    Cursor cursor;
    cursor_start(&cursor, book, table);
    for (uint32_t i = 0; i < book->header.rows[table]; i++) {
        if (cursor_read(&cursor, i, error) != STATUS_OK) return error->cause;
        put_bytes(writer, cursor.row, layout_row_size(table));
    }
    return STATUS_OK;
}

void book_writer_finish(BookWriter *writer) {
    end_page(writer);
}
