/* setup.h: a position given by its stones, gathered from lines that may come in any order.
 *
 * The stones come from a diagram or from lists, not both. A call that fails changes nothing. */
#ifndef PENTAD_FORMATS_KEYVALUE_SETUP_H
#define PENTAD_FORMATS_KEYVALUE_SETUP_H

#include "formats/colour.h"
#include "rules/referee.h"

/* All zero when nothing is set up. */
typedef struct {
    uint8_t grid[POINT_COUNT]; /* a ColourName */
    int32_t width, row_count;  /* of the diagram */
    uint32_t rows_seen;        /* a bit for each y */
    bool has_lists, has_captures;
    ColourName to_move;
    int32_t captured[COLOUR_COUNT];
} Setup;

static inline bool setup_is_begun(const Setup *setup) {
    return setup->row_count > 0 || setup->has_lists || setup->has_captures ||
           setup->to_move != COLOUR_NONE;
}

Status setup_add_row(Setup *setup, const char *text, Error *error);
Status setup_add_stones(Setup *setup, ColourName side, Rules rules, const char *text, Error *error);
Status setup_set_turn(Setup *setup, const char *text, Error *error);
Status setup_set_captures(Setup *setup, const char *text, Error *error);

/* Refuses a set-up with a row or the side to move missing, since neither may be guessed. */
Status setup_finish(const Setup *setup, Rules rules, Referee *position, Error *error);

#endif
