/* jobs_test.c: a review on several threads, with its callbacks. */
#include "base/numbers.h"
#include "review/games.h"
#include "support/suite.h"

typedef struct {
    int32_t done, total;
    bool is_in_order;
} Progress;

static void note_progress(int32_t done, int32_t total, void *context) {
    Progress *progress = context;
    progress->is_in_order &= done == progress->done + 1 && total >= max32(done, progress->total);
    progress->done = done;
    progress->total = total;
}

START_TEST(the_number_of_jobs_changes_nothing) {
    load("tournament", 0, NULL, LONG_GAME);
    Progress progress = {.is_in_order = true};
    Review *alone = review_quickly();
    Review *shared =
        review_with(&quick, (ReviewRequest){.jobs = 5, note_progress, .context = &progress});
    ck_assert_mem_eq(alone->moves, shared->moves, (size_t)alone->move_count * sizeof(JudgedMove));
    ck_assert(progress.is_in_order && progress.done == progress.total);
    ck_assert_int_gt(progress.done, alone->move_count);
    ck_assert(!shared->is_rough);
    review_free(alone);
    review_free(shared);
}
END_TEST

static bool always(void *context) {
    (void)context;
    return true;
}

START_TEST(a_stopped_review_is_whole_but_rough) {
    static Setting endless = {"depth", "60", .is_foreign = false};
    const SettingList settings = {&endless, 1};
    load("tournament", 0, NULL, "K10 J7 K14 J9 K12 L9");
    Review *review = review_with(&settings, (ReviewRequest){.jobs = 2, .should_stop = always});
    ck_assert(review->is_rough);
    for (int32_t i = 0; i < review->move_count; i++)
        ck_assert_int_gt(review->moves[i].best.length, 0);
    review_free(review);
}
END_TEST

START_TEST(a_search_that_fails_is_an_error) {
    PentadError error;
    PentadEngine *engine = pentad_engine_new(&error);
    ck_assert(pentad_engine_set(engine, "weights", SOURCE_DIR "/data/weights/gomoku.weights",
                                &error) == PENTAD_OK);
    load("standard", 0, NULL, "K10 L9");
    ck_assert_ptr_null(review_new(&record, &(ReviewRequest){engine, .jobs = 2}, &error));
    ck_assert_int_eq(error.cause, PENTAD_ERR_VALUE);
    pentad_engine_free(engine);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review jobs");
    TCase *tests = suite_case(suite, "jobs");
    tcase_add_test(tests, the_number_of_jobs_changes_nothing);
    tcase_add_test(tests, a_stopped_review_is_whole_but_rough);
    tcase_add_test(tests, a_search_that_fails_is_an_error);
    return suite;
}
