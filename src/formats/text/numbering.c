#include "formats/text/numbering.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { LARGEST_NUMBER = 1000000 };

typedef enum {
    COUNT_MOVES,
    COUNT_TURNS, /* each begun by the first player */
    COUNT_PAIRS, /* from the first move that has a number, whoever makes it */
} Counting;

MoveNumber numbering_parse(const char *text) {
    char *dots = NULL;
    const int64_t value = min64(strtol(text, &dots, 10), LARGEST_NUMBER);
    return (MoveNumber){true, strspn(dots, ".") > 1, (int32_t)value};
}

static bool agrees(const Numbering *numbering, Counting counting, MoveNumber number, int32_t ply,
                   Player opener) {
    const int32_t steps = number.value - numbering->first.value;
    const int32_t moves = ply - numbering->first_ply;
    /* "1. K10 L9 3." has more likely lost a turn than numbered every other move. */
    const bool is_second_number = numbering->last_ply == numbering->first_ply;
    if (counting == COUNT_MOVES) return steps == moves && !(is_second_number && moves == 2);
    const int32_t head_start = counting == COUNT_TURNS
                                   ? (numbering->first_ply + (opener == PLAYER_2)) % 2
                                   : numbering->first.is_reply;
    const int32_t place = moves + head_start;
    const bool may_be_reply = number.is_reply || number.value == numbering->last.value;
    return (place % 2 == 0 && steps * 2 == place) || (may_be_reply && steps * 2 + 1 == place);
}

static Status refuse_start(MoveNumber first, Error *error) {
    return error_set(error, STATUS_VALUE,
                     "the move numbers start at %d%s, so earlier moves are missing", first.value,
                     first.is_reply ? "..." : "");
}

/* Where each move has had its own number, two under one would pass for a turn. */
static Status take_unnumbered(const Numbering *numbering, int32_t ply, Error *error) {
    const bool counts_each = numbering->last_ply == numbering->first_ply + 1 &&
                             numbering->last.value == numbering->first.value + 1 &&
                             (numbering->ruled_out & 1U << COUNT_TURNS) != 0;
    if (!counts_each || ply != numbering->last_ply + 1) return STATUS_OK;
    return error_set(error, STATUS_VALUE,
                     "move number %d has one move, but number %d has more; is one missing?",
                     numbering->first.value, numbering->last.value);
}

Status numbering_take(Numbering *numbering, MoveNumber number, int32_t ply, const Referee *set_up,
                      Error *error) {
    if (!number.is_given) return take_unnumbered(numbering, ply, error);
    if (!numbering->first.is_given) {
        *numbering = (Numbering){number, number, ply, ply, 0};
        return number.is_reply && ply == 0 && set_up == NULL ? refuse_start(number, error)
                                                             : STATUS_OK;
    }
    /* A lone number at the start may be that of the game. */
    if (set_up == NULL && numbering->first_ply == 0 && numbering->first.value > 1)
        return refuse_start(numbering->first, error);
    bool has_way = false;
    for (Counting counting = COUNT_MOVES; counting <= COUNT_PAIRS; counting++) {
        if (!agrees(numbering, counting, number, ply, set_up != NULL ? set_up->to_move : PLAYER_1))
            numbering->ruled_out |= 1U << counting;
        has_way |= (numbering->ruled_out & 1U << counting) == 0;
    }
    const int32_t between = abs(ply - numbering->last_ply);
    if (!has_way)
        return error_set(error, STATUS_VALUE,
                         "move number %d comes %d move%s after number %d; a move is missing, extra "
                         "or out of order",
                         number.value, between, between == 1 ? "" : "s", numbering->last.value);
    numbering->last = number;
    numbering->last_ply = ply;
    return STATUS_OK;
}
