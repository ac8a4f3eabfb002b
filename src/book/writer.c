#include "book/writer.h"

#include <string.h>

static void end_page(Scribe *scribe) {
    memset(scribe->page + scribe->used, 0, BOOK_PAGE_CONTENT - scribe->used);
    layout_seal_page(scribe->page, scribe->page_number++);
    (void)fwrite(scribe->page, 1, BOOK_PAGE_SIZE, scribe->out);
    scribe->used = 0;
}

static void put_bytes(Scribe *scribe, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (scribe->used == BOOK_PAGE_CONTENT) end_page(scribe);
        scribe->page[scribe->used++] = bytes[i];
    }
}

void scribe_start(Scribe *scribe, FILE *out, const uint32_t rows[BOOK_TABLE_COUNT]) {
    BookHeader header = {.version = BOOK_VERSION};
    memcpy(header.rows, rows, sizeof header.rows);
    *scribe = (Scribe){.out = out, .used = BOOK_HEADER_SIZE};
    layout_put_header(scribe->page, &header);
}

void scribe_put_row(Scribe *scribe, BookTable table) {
    put_bytes(scribe, scribe->row, layout_row_size(table));
}

Status scribe_copy_table(Scribe *scribe, const Book *book, BookTable table, Error *error) {
    Cursor cursor;
    cursor_start(&cursor, book, table);
    for (uint32_t i = 0; i < book->header.rows[table]; i++) {
        if (cursor_read(&cursor, i, error) != STATUS_OK) return error->cause;
        put_bytes(scribe, cursor.row, layout_row_size(table));
    }
    return STATUS_OK;
}

void scribe_finish(Scribe *scribe) {
    end_page(scribe);
}
