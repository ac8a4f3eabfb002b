/* book.c: a libFuzzer target that reads its input as a book, both as it is and with its checksums
 * mended, so that the rows behind them are reached too. */
#include <stdlib.h>
#include <string.h>

#include "book/choose.h"
#include "book/explore.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static void require(bool holds) {
    if (!holds) abort();
}

static bool succeeds(Status status, const Error *error) {
    require(status == STATUS_OK || (status == STATUS_IO && error->message[0] != '\0'));
    return status == STATUS_OK;
}

static void explore(const Book *book, const Referee *position) {
    static Exploration found;
    const GameFilter filter = filter_make(position->ply % 2 ? "Ann" : NULL, PLAYER_NONE, 0, 0);
    Error error;
    if (!succeeds(explore_position(book, position, &filter, &found, &error), &error)) return;
    int32_t games = 0;
    for (int32_t i = 0; i < found.move_count; i++) {
        require(referee_is_empty(position, found.moves[i].move));
        games += found.moves[i].count.games;
    }
    require(games <= found.count.games);
}

static void follow(const uint8_t *bytes, size_t count, VariantId variant) {
    Book book;
    Error error;
    if (!succeeds(book_open_memory(&book, bytes, count, &error), &error)) return;
    (void)succeeds(book_check(&book, &error), &error);
    for (Referee position = referee_start(rules_usual(variant));;) {
        explore(&book, &position);
        Candidate chosen;
        if (!succeeds(choose_move(&book, &position, count, &chosen, &error), &error) ||
            chosen.move == POINT_NONE)
            return;
        require(referee_is_legal(&position, chosen.move) && abs(chosen.score) <= BOOK_SCORE_LIMIT);
        referee_play(&position, chosen.move);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    follow(bytes, count, VARIANT_STANDARD);
    const size_t pages = (count + BOOK_PAGE_SIZE - 1) / BOOK_PAGE_SIZE;
    uint8_t *mended = pages > 0 ? calloc(pages, BOOK_PAGE_SIZE) : NULL;
    if (mended == NULL) return 0;
    memcpy(mended, bytes, count);
    for (size_t page = 0; page < pages; page++)
        layout_seal_page(mended + page * BOOK_PAGE_SIZE, page);
    follow(mended, pages * BOOK_PAGE_SIZE, VARIANT_STANDARD);
    follow(mended, pages * BOOK_PAGE_SIZE, VARIANT_TOURNAMENT);
    free(mended);
    return 0;
}
