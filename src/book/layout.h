/* layout.h: the bytes of a book, as docs/book.md defines them.
 *
 * A file is a run of pages, each of them content and then its checksum. The content is a header
 * and four tables of fixed-size rows. Numbers are little-endian. */
#ifndef PENTAD_BOOK_LAYOUT_H
#define PENTAD_BOOK_LAYOUT_H

#include <stdbool.h>
#include <stddef.h>

#include "rules/referee.h"

#define BOOK_MAGIC "PentadBk"

enum {
    BOOK_VERSION = 1,
    BOOK_MAGIC_SIZE = sizeof BOOK_MAGIC - 1,
    BOOK_HEADER_SIZE = 28,
    BOOK_PAGE_SIZE = 1024,
    BOOK_PAGE_CONTENT = BOOK_PAGE_SIZE - sizeof(uint64_t),
    BOOK_MAX_ROW_SIZE = 21,
    BOOK_MAX_GAMES = 4000000, /* twice this fits an edge's three-byte weight */
    BOOK_MAX_RATING = UINT16_MAX,
    BOOK_SCORE_LIMIT = 2000, /* a game that is as good as won; a book claims no more */
};

/* In the order of the file. A visit is the number of a game that took an edge. */
typedef enum { BOOK_GAMES, BOOK_VISITS, BOOK_EDGES, BOOK_SCORES } BookTable;
enum { BOOK_TABLE_COUNT = BOOK_SCORES + 1 };

typedef struct {
    uint32_t version;
    uint32_t rows[BOOK_TABLE_COUNT];
} BookHeader;

typedef struct {
    uint64_t players[PLAYER_COUNT]; /* key_fold_text(0, name) */
    int32_t ratings[PLAYER_COUNT];  /* 0 where unknown */
    Result result;
} BookGame;

/* The games that went on from a position by one move. Sorted by key. */
typedef struct {
    uint64_t key;
    Point move;            /* POINT_NONE for the games that stopped there */
    uint32_t weight;       /* 2 for each that the mover won, 0 for each lost, else 1 */
    uint32_t first, count; /* their visits */
} BookEdge;

/* What the engine makes of a move. Sorted by key. */
typedef struct {
    uint64_t key;
    Point move;
    int32_t score;   /* for the mover */
    bool is_checked; /* a full search backs the score; otherwise it comes from a shallow search */
} BookScore;

size_t layout_row_size(BookTable table);

/* Where a table starts in the content; BOOK_TABLE_COUNT gives the content's end. */
uint64_t layout_offset(const BookHeader *header, uint32_t table);
uint64_t layout_page_count(const BookHeader *header);

/* Pages count from 0. */
void layout_seal_page(uint8_t page[BOOK_PAGE_SIZE], uint64_t number);
bool layout_page_is_sound(const uint8_t page[BOOK_PAGE_SIZE], uint64_t number);

/* Any bytes decode to something in range: a point off every board becomes POINT_NONE. */
BookHeader layout_get_header(const uint8_t *bytes);
BookGame layout_get_game(const uint8_t *bytes);
uint32_t layout_get_visit(const uint8_t *bytes);
uint64_t layout_get_key(const uint8_t *bytes); /* of an edge or a score */
BookEdge layout_get_edge(const uint8_t *bytes);
BookScore layout_get_score(const uint8_t *bytes);

void layout_put_header(uint8_t *bytes, const BookHeader *header);
void layout_put_game(uint8_t *bytes, const BookGame *game);
void layout_put_visit(uint8_t *bytes, uint32_t game);
void layout_put_edge(uint8_t *bytes, const BookEdge *edge);
void layout_put_score(uint8_t *bytes, const BookScore *scored);

#endif
