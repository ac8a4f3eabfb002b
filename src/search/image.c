#include "search/image.h"

#include <string.h>

/* What stands on a point, beside the two Players, for the hash. */
enum { MARK_ONLY = PLAYER_NONE, MARK_EXCEPT, MARK_COUNT };

typedef struct {
    int32_t shared_stones;
    uint64_t hash;
} Likeness;

void image_clear(Image *image) {
    memset(image->position.grid, PLAYER_NONE, sizeof image->position.grid);
}

static void add_mark(Likeness likeness[SYMMETRY_COUNT], const Referee *last, int32_t size,
                     Point point, uint32_t mark) {
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        const Point turned = symmetry_apply(symmetry, size, point);
        likeness[symmetry].shared_stones += mark < MARK_ONLY && last->grid[turned] == mark;
        likeness[symmetry].hash += rng_mix(1 + (uint64_t)turned * MARK_COUNT + mark);
    }
}

static void add_marks(Likeness likeness[SYMMETRY_COUNT], const Referee *last, int32_t size,
                      const PointSet *points, uint32_t mark) {
    if (points == NULL) return;
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(points); set_next(&walk, &point);)
        add_mark(likeness, last, size, point, mark);
}

static bool is_preferred(Likeness a, Likeness b) {
    return a.shared_stones != b.shared_stones ? a.shared_stones > b.shared_stones : a.hash < b.hash;
}

/* The request's moves count only where the stones leave a tie, so that asking about one move of a
 * position searches the image that the position's own analysis did. */
static Symmetry preferred_symmetry(const Referee *last, const Referee *position,
                                   const SearchRequest *request) {
    const int32_t size = position->rules.size;
    Likeness stones[SYMMETRY_COUNT] = {{0}};
    Likeness moves[SYMMETRY_COUNT] = {{0}};
    for (int32_t y = 0; y < size; y++)
        for (Point point = point_at(0, y); point < point_at(size, y); point++)
            if (position->grid[point] != PLAYER_NONE)
                add_mark(stones, last, size, point, position->grid[point]);
    add_marks(moves, last, size, request->only, MARK_ONLY);
    add_marks(moves, last, size, request->except, MARK_EXCEPT);
    Symmetry best = 0;
    for (Symmetry symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        const Likeness *by = stones[symmetry].hash != stones[best].hash ? stones : moves;
        if (symmetry_is_allowed(symmetry, position) && is_preferred(by[symmetry], by[best]))
            best = symmetry;
    }
    return best;
}

static const PointSet *turn_points(const Image *image, const PointSet *points, PointSet *turned) {
    if (points == NULL) return NULL;
    *turned = (PointSet){{0}};
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(points); set_next(&walk, &point);)
        set_add(turned, symmetry_apply(image->symmetry, image->position.rules.size, point));
    return turned;
}

void image_choose(Image *image, const Referee *position, const SearchRequest *request) {
    image->symmetry = preferred_symmetry(&image->position, position, request);
    image->position = symmetry_image(image->symmetry, position);
    image->request = *request;
    image->request.only = turn_points(image, request->only, &image->only);
    image->request.except = turn_points(image, request->except, &image->except);
}

void image_restore_line(const Image *image, SearchLine *line) {
    const Symmetry back = symmetry_inverse(image->symmetry);
    for (int32_t i = 0; i < line->length; i++)
        line->moves[i] = symmetry_apply(back, image->position.rules.size, line->moves[i]);
    for (int32_t i = 0; i < line->twin_count; i++)
        line->twins[i] = symmetry_apply(back, image->position.rules.size, line->twins[i]);
}
