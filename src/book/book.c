#include "book/book.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "base/numbers.h"

#define DAMAGED "%s: the book is damaged: "
#define NO_PAGE UINT64_MAX

static Status refuse(const Book *book, const char *cause, Error *error) {
    return error_set(error, STATUS_IO, "%s: %s", book->name, cause);
}

Status book_refuse_rows(const Book *book, Error *error) {
    return error_set(error, STATUS_IO, DAMAGED "its tables disagree", book->name);
}

/* ---- Pages ---- */

static Status fetch(const Book *book, uint64_t offset, size_t size, uint8_t *bytes, Error *error) {
    if (!book->is_file) {
        memcpy(bytes, book->memory + offset, size);
        return STATUS_OK;
    }
    const ptrdiff_t count = file_read_at(book->fd, bytes, size, offset);
    if (count < 0) return refuse(book, strerror(errno), error);
    return (size_t)count == size ? STATUS_OK
                                 : refuse(book, "the book was cut short while in use", error);
}

static Status check_page(const Book *book, const uint8_t *page, uint64_t number, Error *error) {
    if (layout_page_is_sound(page, number)) return STATUS_OK;
    return error_set(error, STATUS_IO,
                     DAMAGED "bytes %" PRIu64 " to %" PRIu64 " fail their checksum", book->name,
                     number * BOOK_PAGE_SIZE, (number + 1) * BOOK_PAGE_SIZE - 1);
}

Status book_check(const Book *book, Error *error) {
    enum { AT_ONCE = 16 };
    uint8_t pages[AT_ONCE * BOOK_PAGE_SIZE];
    const uint64_t total = book->header.version != 0 ? layout_page_count(&book->header) : 0;
    for (uint64_t first = 0; first < total; first += AT_ONCE) {
        const size_t count = (size_t)min64(AT_ONCE, (int64_t)(total - first));
        if (fetch(book, first * BOOK_PAGE_SIZE, count * BOOK_PAGE_SIZE, pages, error) != STATUS_OK)
            return STATUS_IO;
        for (size_t i = 0; i < count; i++)
            if (check_page(book, pages + i * BOOK_PAGE_SIZE, first + i, error) != STATUS_OK)
                return STATUS_IO;
    }
    return STATUS_OK;
}

/* ---- Opening ---- */

static Status read_header(Book *book, uint64_t size, Error *error) {
    uint8_t page[BOOK_PAGE_SIZE] = {0};
    if (size == 0) return refuse(book, "this is an empty file, not a book", error);
    if (fetch(book, 0, size < sizeof page ? (size_t)size : sizeof page, page, error) != STATUS_OK)
        return STATUS_IO;
    if (memcmp(page, BOOK_MAGIC, BOOK_MAGIC_SIZE) != 0)
        return refuse(book, "this is not a Pentad book; 'pentad book build' makes one", error);
    if (size < BOOK_PAGE_SIZE)
        return error_set(error, STATUS_IO, DAMAGED "it ends after %" PRIu64 " bytes", book->name,
                         size);
    book->header = layout_get_header(page);
    if (book->header.version != BOOK_VERSION)
        return error_set(error, STATUS_IO,
                         "%s: the book has format version %" PRIu32 ", but this Pentad reads %d",
                         book->name, book->header.version, BOOK_VERSION);
    if (check_page(book, page, 0, error) != STATUS_OK) return STATUS_IO;
    const uint64_t expected = layout_page_count(&book->header) * BOOK_PAGE_SIZE;
    if (size == expected) return STATUS_OK;
    return error_set(error, STATUS_IO, DAMAGED "it has %" PRIu64 " bytes, not %" PRIu64, book->name,
                     size, expected);
}

static Status read_file_header(Book *book, Error *error) {
    const int64_t size = file_size(book->fd);
    if (size == FILE_NOT_REGULAR) return refuse(book, "a book must be a regular file", error);
    return size < 0 ? refuse(book, strerror(errno), error)
                    : read_header(book, (uint64_t)size, error);
}

/* A long path keeps its end, which names the file. */
static void name_after(Book *book, const char *path) {
    const size_t size = strlen(path) + 1;
    const size_t surplus = size > BOOK_NAME_SIZE ? size - BOOK_NAME_SIZE : 0;
    memcpy(book->name, path + surplus, size - surplus);
    if (surplus > 0) memset(book->name, '.', 3);
}

Status book_open(Book *book, const char *path, Error *error) {
    if (*path == '\0') return error_set(error, STATUS_IO, "the book's file name is empty");
    Book opened = {.is_file = true};
    name_after(&opened, path);
    opened.fd = file_open(path);
    if (opened.fd < 0) return refuse(&opened, strerror(errno), error);
    if (read_file_header(&opened, error) != STATUS_OK) {
        book_close(&opened);
        return STATUS_IO;
    }
    *book = opened;
    return STATUS_OK;
}

Status book_open_memory(Book *book, const uint8_t *bytes, size_t size, Error *error) {
    Book opened = {.memory = bytes, .name = "built-in"};
    if (read_header(&opened, size, error) != STATUS_OK) return STATUS_IO;
    *book = opened;
    return STATUS_OK;
}

void book_close(Book *book) {
    if (book->is_file) file_close(book->fd);
    *book = (Book){0};
}

/* ---- Rows ---- */

void cursor_start(Cursor *cursor, const Book *book, BookTable table) {
    cursor->book = book;
    cursor->table = table;
    cursor->page_number = NO_PAGE;
}

static Status load_page(Cursor *cursor, uint64_t number, Error *error) {
    if (cursor->page_number == number) return STATUS_OK;
    cursor->page_number = NO_PAGE;
    if (fetch(cursor->book, number * BOOK_PAGE_SIZE, BOOK_PAGE_SIZE, cursor->page, error) !=
            STATUS_OK ||
        check_page(cursor->book, cursor->page, number, error) != STATUS_OK)
        return STATUS_IO;
    cursor->page_number = number;
    return STATUS_OK;
}

Status cursor_read(Cursor *cursor, uint64_t index, Error *error) {
    const BookHeader *header = &cursor->book->header;
    if (index >= header->rows[cursor->table]) return book_refuse_rows(cursor->book, error);
    const size_t size = layout_row_size(cursor->table);
    const uint64_t offset = layout_offset(header, cursor->table) + index * size;
    for (size_t done = 0; done < size;) {
        const size_t within = (size_t)((offset + done) % BOOK_PAGE_CONTENT);
        const size_t part =
            (size_t)min32((int32_t)(size - done), BOOK_PAGE_CONTENT - (int32_t)within);
        if (load_page(cursor, (offset + done) / BOOK_PAGE_CONTENT, error) != STATUS_OK)
            return STATUS_IO;
        memcpy(cursor->row + done, cursor->page + within, part);
        done += part;
    }
    return STATUS_OK;
}
