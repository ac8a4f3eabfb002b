/* book.h: a book in a file or in memory, read a page at a time.
 *
 * Opening checks the header and the length, and any other page is checked when it is read. So a
 * lookup costs about the same in a book of any size, and never rests on a damaged byte. Every
 * failure is STATUS_IO, with a message that starts with the book's name. */
#ifndef PENTAD_BOOK_BOOK_H
#define PENTAD_BOOK_BOOK_H

#include "book/layout.h"
#include "rules/rules.h"

enum { BOOK_NAME_SIZE = 160 };

/* All zero is an empty book. Reading does not change a book, so threads may share one. */
typedef struct Book {
    BookHeader header;
    const uint8_t *memory;
    bool is_file;
    int fd;
    char name[BOOK_NAME_SIZE];
} Book;

/* A failure leaves `book` as it was. Memory must outlive its book. */
Status book_open(Book *book, const char *path, Error *error);
Status book_open_memory(Book *book, const uint8_t *bytes, size_t size, Error *error);

/* The compiled-in book that suits the rules, which may hold nothing for them. */
Status book_open_built_in(Book *book, Rules rules, Error *error);

/* Leaves an empty book. */
void book_close(Book *book);

/* Reads every page. */
Status book_check(const Book *book, Error *error);

/* Reports rows that contradict each other. */
Status book_refuse_rows(const Book *book, Error *error);

/* Reads the rows of one table, and keeps the last page at hand. */
typedef struct {
    const Book *book;
    BookTable table;
    uint64_t page_number;
    uint8_t page[BOOK_PAGE_SIZE];
    uint8_t row[BOOK_MAX_ROW_SIZE];
} Cursor;

void cursor_start(Cursor *cursor, const Book *book, BookTable table);

/* Fills in `row`. An index past the table's end counts as damage. */
Status cursor_read(Cursor *cursor, uint64_t index, Error *error);

#endif
