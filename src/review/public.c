/* public.c: the review behind pentad.h. */
#include <assert.h>

#include "api/private.h"
#include "review/review.h"

static_assert((int)PENTAD_MOVE_MISSED_WIN == (int)JUDGEMENT_MISSED_WIN, "judgements agree");

typedef struct {
    PentadReview shown; /* first, so that a pointer to it is one to the whole */
    Review *review;     /* which holds the lines */
    Record record;
    PentadReviewedMove moves[]; /* followed by the pointers to them */
} OwnedReview;

typedef struct {
    const PentadEngine *engine;
    PentadReviewRequest request;
} Reviewing;

const char *pentad_judgement_name(PentadJudgement judgement) {
    return (uint32_t)judgement < JUDGEMENT_COUNT ? judgement_name((Judgement)judgement) : "";
}

static void on_progress(int32_t done, int32_t total, void *context) {
    const PentadReviewRequest *request = &((const Reviewing *)context)->request;
    if (request->on_progress != NULL) request->on_progress(done, total, request->context);
}

static bool should_stop(void *context) {
    const Reviewing *reviewing = context;
    const PentadReviewRequest *request = &reviewing->request;
    return engine_is_stopped(reviewing->engine) ||
           (request->should_stop != NULL && request->should_stop(request->context));
}

static double share_of(int32_t chance) {
    return (double)chance / CHANCE_SURE;
}

static PentadWorth worth_of(const ScoredLine *scored) {
    return (PentadWorth){share_of(scored->chance), scored->forced, scored->length, scored->line};
}

static void publish(OwnedReview *owned) {
    const Review *review = owned->review;
    const PentadReviewedMove **pointers = (void *)&owned->moves[review->move_count];
    for (int32_t i = 0; i < review->move_count; i++) {
        const JudgedMove *move = &review->moves[i];
        owned->moves[i] = (PentadReviewedMove){
            .player = move->player,
            .judgement = (PentadJudgement)move->judgement,
            .played = worth_of(&move->played),
            .best = worth_of(&move->best),
            .loss = share_of(move->loss),
            .misses_defence = move->misses_defence,
            .is_placement = move->is_placement,
            .is_from_book = move->is_from_book,
        };
        pointers[i] = &owned->moves[i];
    }
    owned->shown = (PentadReview){
        .move_count = review->move_count,
        .moves = pointers,
        .accuracy = {player_stats_accuracy(&review->stats[0]),
                     player_stats_accuracy(&review->stats[1])},
        .start_win_chance = share_of(review->start_chance),
        .first_win = review->first_win,
        .lasting_win = review->lasting_win,
        .was_stopped = review->is_rough,
    };
}

PentadReview *pentad_engine_review(PentadEngine *engine, const PentadGame *game,
                                   const PentadReviewRequest *request, PentadError *error) {
    error = ERROR_OR_SPARE(error);
    const EngineLimits limits = engine_limits(engine);
    if (limits.is_endless && limits.level == 0) {
        error_format(error, STATUS_VALUE, "a review needs a limit for its searches");
        return NULL;
    }
    Reviewing reviewing = {.engine = engine};
    if (request != NULL) reviewing.request = *request;
    engine_begin_work(engine);
    OwnedReview *owned = api_allocate(
        sizeof *owned + (size_t)game->now.ply * (sizeof *owned->moves + sizeof(void *)), error);
    if (owned == NULL) return NULL;
    game_copy(&owned->record.game, game);
    const ReviewRequest wanted = {engine, reviewing.request.jobs, on_progress, should_stop,
                                  .context = &reviewing};
    owned->review = review_new(&owned->record, &wanted, error);
    if (owned->review == NULL) {
        free(owned);
        return NULL;
    }
    publish(owned);
    return &owned->shown;
}

void pentad_review_free(PentadReview *review) {
    OwnedReview *owned = (OwnedReview *)review;
    if (owned != NULL) review_free(owned->review);
    free(owned);
}
