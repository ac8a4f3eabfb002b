/* symmetry.h: the eight ways to turn or mirror the board. */
#ifndef PENTAD_RULES_SYMMETRY_H
#define PENTAD_RULES_SYMMETRY_H

#include "rules/referee.h"

/* Any of these bits, applied in this order. 0 changes nothing. */
typedef uint32_t Symmetry;
enum { SYMMETRY_FLIP_X = 1, SYMMETRY_FLIP_Y = 2, SYMMETRY_TRANSPOSE = 4, SYMMETRY_COUNT = 8 };

/* A bit for each Symmetry. */
typedef uint32_t SymmetrySet;

static inline Point symmetry_apply(Symmetry symmetry, int32_t size, Point point) {
    const int32_t x = symmetry & SYMMETRY_FLIP_X ? size - 1 - point_x(point) : point_x(point);
    const int32_t y = symmetry & SYMMETRY_FLIP_Y ? size - 1 - point_y(point) : point_y(point);
    return symmetry & SYMMETRY_TRANSPOSE ? point_at(y, x) : point_at(x, y);
}

/* The one that does `first` and then `second`. */
static inline Symmetry symmetry_then(Symmetry first, Symmetry second) {
    const Symmetry flips = second & (SYMMETRY_FLIP_X | SYMMETRY_FLIP_Y);
    const bool trades_flips =
        (first & SYMMETRY_TRANSPOSE) && (flips == SYMMETRY_FLIP_X || flips == SYMMETRY_FLIP_Y);
    return first ^ second ^ (trades_flips ? SYMMETRY_FLIP_X | SYMMETRY_FLIP_Y : 0U);
}

Symmetry symmetry_inverse(Symmetry symmetry);

/* A flip would move the centre of an even board, where the first move may have to be. */
bool symmetry_can_flip(Rules rules);

/* Whether the position's image has the images of its legal moves. */
bool symmetry_is_allowed(Symmetry symmetry, const Referee *position);

Referee symmetry_image(Symmetry symmetry, const Referee *position);

/* The allowed symmetries that leave the position as it is, 0 among them. */
SymmetrySet symmetries_of(const Referee *position);

/* Lists the point's different images, in the order of the symmetries, and counts them. */
int32_t symmetries_images(SymmetrySet symmetries, int32_t size, Point point,
                          Point images[SYMMETRY_COUNT]);

/* The least of those images, which is the same for each of them. */
Point symmetries_least_image(SymmetrySet symmetries, int32_t size, Point point);

#endif
