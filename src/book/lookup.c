#include "book/lookup.h"

#include "base/numbers.h"

/* The rows of one key, in turn. */
typedef struct {
    Cursor cursor;
    uint64_t key;
    int64_t first, next;
} Scan;

static int64_t row_count(const Scan *scan) {
    return scan->cursor.book->header.rows[scan->cursor.table];
}

/* Keys are spread evenly, so the first probe lands close. Later ones stride away from it, twice
 * as far each time, and then halve the gap. */
static Status scan_start(Scan *scan, const Book *book, BookTable table, uint64_t key,
                         Error *error) {
    enum { FIRST_STRIDE = 32 };
    cursor_start(&scan->cursor, book, table);
    scan->key = key;
    int64_t low = 0;
    int64_t high = row_count(scan);
    int64_t probe = (int64_t)scale_down(key, (size_t)high);
    for (int64_t stride = FIRST_STRIDE; low < high; stride = min64(2 * stride, UINT32_MAX)) {
        if (cursor_read(&scan->cursor, (uint64_t)probe, error) != STATUS_OK) return STATUS_IO;
        if (layout_get_key(scan->cursor.row) < key) {
            low = probe + 1;
            probe = min64(low + stride, (low + high) / 2);
        } else {
            high = probe;
            probe = max64(high - stride, (low + high) / 2);
        }
    }
    scan->first = scan->next = low;
    return STATUS_OK;
}

/* Returns false after the last row, and after a failure, which it leaves in `status`. */
static bool scan_next(Scan *scan, Status *status, Error *error) {
    if (*status != STATUS_OK || scan->next == row_count(scan)) return false;
    *status = cursor_read(&scan->cursor, (uint64_t)scan->next++, error);
    if (*status != STATUS_OK || layout_get_key(scan->cursor.row) != scan->key) return false;
    if (scan->next - scan->first <= POINT_COUNT) return true;
    *status = book_refuse_rows(scan->cursor.book, error);
    return false;
}

/* Fails for a move that cannot be played, as one from another position with this key would be. */
static bool restore(const Referee *position, const Orientation *orientation, Point *move) {
    if (referee_is_over(position) ||
        !rules_on_board(position->rules, point_x(*move), point_y(*move)))
        return false;
    *move = orientation_restore(orientation, *move);
    return referee_is_empty(position, *move);
}

Status lookup_edges(const Book *book, const Referee *position, BookEdges *found, Error *error) {
    const Orientation orientation = orientation_of(position);
    Scan scan;
    Status status = scan_start(&scan, book, BOOK_EDGES, orientation.key, error);
    for (found->count = 0; scan_next(&scan, &status, error);) {
        BookEdge edge = layout_get_edge(scan.cursor.row);
        if (edge.move == POINT_NONE || restore(position, &orientation, &edge.move))
            found->rows[found->count++] = edge;
    }
    return status;
}

Status lookup_scores(const Book *book, const Referee *position, BookScores *found, Error *error) {
    const Orientation orientation = orientation_of(position);
    Scan scan;
    Status status = scan_start(&scan, book, BOOK_SCORES, orientation.search_key, error);
    for (found->count = 0; scan_next(&scan, &status, error);) {
        BookScore scored = layout_get_score(scan.cursor.row);
        if (restore(position, &orientation, &scored.move)) found->rows[found->count++] = scored;
    }
    return status;
}
