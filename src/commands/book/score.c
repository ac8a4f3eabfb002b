#include "commands/book/score.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "book/choose.h"
#include "rules/game.h"

enum {
    SHALLOW_LINES = 12,
    SYMMETRIC_LINES = 24, /* such positions are few, and come first in every game */
    SHALLOW_SHARE =
        16, /* no depth of a shallow search is begun after this part of the search's nodes */
    FAVOURITES = 4,  /* moves taken from the games, besides those played more than once */
    NEAR = FIVE - 1, /* the points within which a move bears on a stone */
    DOUBT = 40,      /* what a score from a shallow search is marked down by */
};

typedef struct {
    const BookScorer *scorer;
    PentadGame game;
    Orientation orientation;
    BookScores *scores;
    int32_t depth; /* of the full search */
    uint64_t nodes;

    /* The last depth that a shallow search finished. */
    int32_t line_count;
    PentadLine lines[SYMMETRIC_LINES];
    bool has_seen_enough;
} Scoring;

static Status search(Scoring *scoring, const PentadRequest *request,
                     const PentadAnalysis **analysis, Error *error) {
    *analysis = pentad_engine_search(scoring->scorer->engine, &scoring->game, request, error);
    return *analysis != NULL ? STATUS_OK : error->cause;
}

static bool has_score(const Scoring *scoring, Point move) {
    const Point class = orientation_class(&scoring->orientation, move);
    for (int32_t i = 0; i < scoring->scores->count; i++)
        if (orientation_class(&scoring->orientation, scoring->scores->rows[i].move) == class)
            return true;
    return false;
}

static void add_score(Scoring *scoring, PentadPoint point, int32_t score, bool is_checked) {
    const Point move = point_from_public(point);
    if (has_score(scoring, move) || (!is_checked && score <= -BOOK_SCORE_LIMIT)) return;
    scoring->scores->rows[scoring->scores->count++] =
        (BookScore){scoring->orientation.search_key, move,
                    clamp32(score, -BOOK_SCORE_LIMIT, BOOK_SCORE_LIMIT), is_checked};
}

static Status find_best(Scoring *scoring, Error *error) {
    const PentadRequest request = {.should_stop = scoring->scorer->should_stop};
    const PentadAnalysis *analysis = NULL;
    pentad_engine_clear(scoring->scorer->engine); /* so that a resumed run gives the same book */
    if (search(scoring, &request, &analysis, error) != STATUS_OK) return error->cause;
    add_score(scoring, analysis->lines[0]->move, analysis->lines[0]->score, true);
    scoring->depth = analysis->depth;
    scoring->nodes = analysis->nodes;
    return STATUS_OK;
}

/* ---- Shallow searches, which rank the other moves ---- */

static void note_depth(const PentadAnalysis *analysis, void *context) {
    Scoring *scoring = context;
    if (scoring->has_seen_enough) return;
    scoring->line_count = analysis->line_count;
    for (int32_t i = 0; i < analysis->line_count; i++)
        scoring->lines[i] = *analysis->lines[i];
    scoring->has_seen_enough =
        analysis->nodes >= scoring->nodes / SHALLOW_SHARE || analysis->depth >= scoring->depth;
}

static bool shallow_is_over(void *context) {
    const Scoring *scoring = context;
    return scoring->has_seen_enough || scoring->scorer->should_stop(NULL);
}

/* Ranks the given moves, or all if there are none. Only the gaps between their scores are used. */
static Status shallow_search(Scoring *scoring, const PentadPoint *moves, size_t count,
                             Error *error) {
    const PentadRequest request = {count > 0 ? SYMMETRIC_LINES : SHALLOW_LINES,
                                   moves,
                                   count,
                                   note_depth,
                                   shallow_is_over,
                                   scoring};
    const PentadAnalysis *analysis = NULL;
    scoring->line_count = 0;
    scoring->has_seen_enough = false;
    if (search(scoring, &request, &analysis, error) != STATUS_OK) return error->cause;
    for (int32_t i = 0; i < scoring->line_count; i++) {
        const int32_t gap = max32(scoring->lines[0].score - scoring->lines[i].score, 0);
        add_score(scoring, scoring->lines[i].move, scoring->scores->rows[0].score - gap - DOUBT,
                  false);
    }
    return STATUS_OK;
}

static bool is_near_a_stone(const Referee *position, Point point) {
    for (int32_t y = point_y(point) - NEAR; y <= point_y(point) + NEAR; y++)
        for (int32_t x = point_x(point) - NEAR; x <= point_x(point) + NEAR; x++)
            if (rules_on_board(position->rules, x, y) &&
                !referee_is_empty(position, point_at(x, y)))
                return true;
    return false;
}

/* In a symmetric position, one of each set of mirror moves is enough. */
static Status find_alternatives(Scoring *scoring, Error *error) {
    const Orientation *orientation = &scoring->orientation;
    const bool is_symmetric = (orientation->symmetries & (orientation->symmetries - 1)) != 0;
    PentadPoint moves[POINT_COUNT];
    size_t count = 0;
    for (Point point = 0; is_symmetric && point < POINT_COUNT; point++)
        if (referee_is_legal(&scoring->game.now, point) &&
            is_near_a_stone(&scoring->game.now, point) &&
            orientation_class(orientation, point) == orientation_store(orientation, point))
            moves[count++] = point_to_public(point);
    return shallow_search(scoring, moves, count, error);
}

static int compare_popularity(const void *first, const void *second) {
    const BookEdge *a = first;
    const BookEdge *b = second;
    return a->count != b->count ? (int)b->count - (int)a->count : a->move - b->move;
}

static Status find_favourites(Scoring *scoring, Error *error) {
    const Referee *position = &scoring->game.now;
    BookEdges edges;
    if (lookup_edges(scoring->scorer->games, position, &edges, error) != STATUS_OK)
        return error->cause;
    qsort(edges.rows, (size_t)edges.count, sizeof *edges.rows, compare_popularity);
    PentadPoint moves[SYMMETRIC_LINES] = {point_to_public(scoring->scores->rows[0].move)};
    size_t count = 1;
    for (int32_t i = 0;
         i < edges.count && count < COUNT_OF(moves) && (i < FAVOURITES || edges.rows[i].count > 1);
         i++) {
        const Point move = edges.rows[i].move;
        if (referee_is_legal(position, move) && !has_score(scoring, move))
            moves[count++] = point_to_public(move);
    }
    return count > 1 ? shallow_search(scoring, moves, count, error) : STATUS_OK;
}

/* The first stone goes where the search puts it: a shallow search cannot tell such moves apart. */
static bool wants_alternatives(const Scoring *scoring) {
    const Referee *position = &scoring->game.now;
    const bool has_stones = memchr(position->grid, PLAYER_1, POINT_COUNT) != NULL ||
                            memchr(position->grid, PLAYER_2, POINT_COUNT) != NULL;
    return has_stones && abs(scoring->scores->rows[0].score) < BOOK_SCORE_LIMIT;
}

Status score_position(const BookScorer *scorer, const Referee *position, BookScores *scores,
                      Error *error) {
    Scoring scoring = {
        scorer, {.start = *position, .now = *position}, orientation_of(position), .scores = scores};
    scores->count = 0;
    if (find_best(&scoring, error) != STATUS_OK) return error->cause;
    if (!wants_alternatives(&scoring)) return STATUS_OK;
    if (find_alternatives(&scoring, error) != STATUS_OK) return error->cause;
    return find_favourites(&scoring, error);
}
