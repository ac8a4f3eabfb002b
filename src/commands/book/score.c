#include "commands/book/score.h"

#include <stdlib.h>
#include <string.h>

#include "api/private.h"
#include "base/numbers.h"
#include "book/choose.h"

enum {
    GLANCE_LINES = 12,
    SYMMETRIC_LINES = 24, /* such positions are few, and come first in every game */
    GLANCE_SHARE = 16,    /* no depth of a glance is begun after this part of the search's nodes */
    FAVOURITES = 4,       /* moves taken from the games */
    NEAR = FIVE - 1,      /* the points within which a move bears on a stone */
    DOUBT = 40,           /* what a score from a glance is marked down by */
};

typedef struct {
    const Surveyor *surveyor;
    PentadGame game;
    Frame frame;
    Verdicts *verdicts;
    int32_t depth; /* of the full search */
    uint64_t nodes;

    /* The last depth that a glance finished. */
    int32_t line_count;
    PentadLine lines[SYMMETRIC_LINES];
    bool has_seen_enough;
} Survey;

static Status search(Survey *survey, const PentadRequest *request, const PentadAnalysis **analysis,
                     Error *error) {
    PentadError failure;
    *analysis = pentad_engine_search(survey->surveyor->engine, &survey->game, request, &failure);
    if (*analysis != NULL) return STATUS_OK;
    return error_set(error, failure.cause == PENTAD_ERR_MEMORY ? STATUS_MEMORY : STATUS_VALUE, "%s",
                     failure.message);
}

static bool has_verdict(const Survey *survey, Point move) {
    const Point class = frame_class(&survey->frame, move);
    for (int32_t i = 0; i < survey->verdicts->count; i++)
        if (frame_class(&survey->frame, survey->verdicts->rows[i].move) == class) return true;
    return false;
}

static void add_verdict(Survey *survey, PentadPoint point, int32_t score, bool is_checked) {
    const Point move = point_at(point.x, point.y);
    if (has_verdict(survey, move) || (!is_checked && score <= -BOOK_SCORE_LIMIT)) return;
    survey->verdicts->rows[survey->verdicts->count++] =
        (Verdict){survey->frame.search_key, move,
                  clamp32(score, -BOOK_SCORE_LIMIT, BOOK_SCORE_LIMIT), is_checked};
}

static Status find_best(Survey *survey, Error *error) {
    const PentadRequest request = {.should_stop = survey->surveyor->should_stop};
    const PentadAnalysis *analysis = NULL;
    pentad_engine_clear(survey->surveyor->engine); /* so that a resumed run gives the same book */
    if (search(survey, &request, &analysis, error) != STATUS_OK) return error->cause;
    add_verdict(survey, analysis->lines[0]->move, analysis->lines[0]->score, true);
    survey->depth = analysis->depth;
    survey->nodes = analysis->nodes;
    return STATUS_OK;
}

/* ---- Glances ---- */

static void note_depth(const PentadAnalysis *analysis, void *context) {
    Survey *survey = context;
    if (survey->has_seen_enough) return;
    survey->line_count = analysis->line_count;
    for (int32_t i = 0; i < analysis->line_count; i++)
        survey->lines[i] = *analysis->lines[i];
    survey->has_seen_enough =
        analysis->nodes >= survey->nodes / GLANCE_SHARE || analysis->depth >= survey->depth;
}

static bool glance_is_over(void *context) {
    const Survey *survey = context;
    return survey->has_seen_enough || survey->surveyor->should_stop(NULL);
}

/* Ranks the given moves, or all if there are none. Only the gaps between their scores are used. */
static Status glance(Survey *survey, const PentadPoint *moves, size_t count, Error *error) {
    const PentadRequest request = {count > 0 ? SYMMETRIC_LINES : GLANCE_LINES,
                                   moves,
                                   count,
                                   note_depth,
                                   glance_is_over,
                                   survey};
    const PentadAnalysis *analysis = NULL;
    survey->line_count = 0;
    survey->has_seen_enough = false;
    if (search(survey, &request, &analysis, error) != STATUS_OK) return error->cause;
    for (int32_t i = 0; i < survey->line_count; i++) {
        const int32_t gap = max32(survey->lines[0].score - survey->lines[i].score, 0);
        add_verdict(survey, survey->lines[i].move, survey->verdicts->rows[0].score - gap - DOUBT,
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

/* In a symmetric position, one of each set of twins is enough. */
static Status find_alternatives(Survey *survey, Error *error) {
    const Frame *frame = &survey->frame;
    const bool is_symmetric = (frame->turns & (frame->turns - 1)) != 0;
    PentadPoint moves[POINT_COUNT];
    size_t count = 0;
    for (Point point = 0; is_symmetric && point < POINT_COUNT; point++)
        if (referee_is_legal(&survey->game.now, point) &&
            is_near_a_stone(&survey->game.now, point) &&
            frame_class(frame, point) == frame_store(frame, point))
            moves[count++] = api_point(point);
    return glance(survey, moves, count, error);
}

static int compare_popularity(const void *first, const void *second) {
    const Branch *a = first;
    const Branch *b = second;
    return a->count != b->count ? (int)b->count - (int)a->count : a->move - b->move;
}

static Status find_favourites(Survey *survey, Error *error) {
    const Referee *position = &survey->game.now;
    Branches branches;
    if (lookup_branches(survey->surveyor->book, position, &branches, error) != STATUS_OK)
        return error->cause;
    qsort(branches.rows, (size_t)branches.count, sizeof *branches.rows, compare_popularity);
    PentadPoint moves[1 + FAVOURITES] = {api_point(survey->verdicts->rows[0].move)};
    size_t count = 1;
    for (int32_t i = 0; i < min32(branches.count, FAVOURITES); i++) {
        const Point move = branches.rows[i].move;
        if (referee_is_legal(position, move) && !has_verdict(survey, move))
            moves[count++] = api_point(move);
    }
    return count > 1 ? glance(survey, moves, count, error) : STATUS_OK;
}

/* The first stone goes where the search puts it: a glance cannot tell such moves apart. */
static bool wants_alternatives(const Survey *survey) {
    const Referee *position = &survey->game.now;
    const bool has_stones = memchr(position->grid, PLAYER_1, POINT_COUNT) != NULL ||
                            memchr(position->grid, PLAYER_2, POINT_COUNT) != NULL;
    return has_stones && abs(survey->verdicts->rows[0].score) < BOOK_SCORE_LIMIT;
}

Status survey_position(const Surveyor *surveyor, const Referee *position, Verdicts *verdicts,
                       Error *error) {
    Survey survey = {
        surveyor, {.start = *position, .now = *position}, frame_of(position), .verdicts = verdicts};
    verdicts->count = 0;
    if (find_best(&survey, error) != STATUS_OK) return error->cause;
    if (!wants_alternatives(&survey)) return STATUS_OK;
    if (find_alternatives(&survey, error) != STATUS_OK) return error->cause;
    return find_favourites(&survey, error);
}
