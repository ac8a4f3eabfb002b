/* `pentad train generation`. */
#include <unistd.h>

#include "support/expect.h"
#include "support/scratch.h"
#include "support/suite.h"

#define RUN "pentad train generation --boardsize 9 --nodes 60 --epochs 1 --test-nodes 20 "
#define SMALL RUN "--games 6 --test-games 4 "

static const char *run_script(const char *script, int status, const char *says) {
    return run_expecting(SCRIPT_LINE(script), "", status, says)->out.text;
}

START_TEST(shards_jobs_and_kills_change_no_weights) {
    run_script(SMALL "--out whole --generations 2 --jobs 1", 0, "Generation 2: ");
    run_script(SMALL "--out parts --shard 2/3", 0, "Played 2 games of generation 1");
    run_script(SMALL "--out parts --shard 3/3 && truncate -s -30 parts/1.3-of-3.tsv", 0, "Played");
    run_script(SMALL "--out parts --jobs 3", 0, "Generation 1: ");
    ck_assert_str_eq(
        run_script("cut -f1 parts/1.tsv | tail -n +3 | grep -v '[36]' | sort | xargs", 0, NULL),
        "1 4\n");
    ck_assert_str_eq(run_script("cat parts/1*.tsv | grep -c standard.9", 0, NULL), "6\n");
    run_script(SMALL "--out parts && rm parts/2.trial && " SMALL "--out parts", 0,
               "Generation 2: ");
    run_script(
        "for f in 1.weights 1.trial 2.weights 2.trial; do cmp whole/$f parts/$f || exit; done", 0,
        NULL);
    run_script(SMALL "--out parts --shard 1/2", 0, "of generation 3");
    run_script(SMALL "--out parts --seed 9", 1, "3.1-of-2.tsv:1: it was begun with other settings");
}
END_TEST

/* Weights fitted to two games know next to nothing, and the built-in ones beat them at once. */
#define RAW                                                                         \
    "pentad train play --boardsize 9 --nodes 20 --games 2 --out few >/dev/null && " \
    "pentad train fit few --epochs 1 --out raw && "

START_TEST(only_better_weights_are_promoted) {
    run_script(RAW "mkdir bad && cp raw bad/1.weights && " RUN "--out bad --sprt 0,100", 0,
               "rejected");
    ck_assert_int_ne(access("bad/best.weights", F_OK), 0);
    run_script("mkdir good && cp " SOURCE_DIR "/data/weights/pente.weights good/1.weights", 0,
               NULL);
    const char *promoting = RUN "--out good --weights raw --sprt 0,100 --json";
    const json_t *result = run_for_json(SCRIPT_LINE(promoting), "");
    ck_assert(json_is_true(value_at(result, "promoted")));
    ck_assert_double_gt(number_at(result, "elo"), 100);
    run_script("cmp good/1.weights good/best.weights", 0, NULL);
    run_script(SMALL "--out good --weights raw --shard 1/6", 0, "of generation 2");
    run_script(
        "pentad train play --boardsize 9 --nodes 60 --seed 2 --games 6 --branches 2 --shard 1/6 "
        "--out same && cmp same good/2.1-of-6.tsv",
        0, NULL);
}
END_TEST

START_TEST(faults_are_named) {
    run_script("pentad train generation", 2, "needs --out");
    run_script(SMALL "--out run --sprt 5", 2, "");
    run_script("touch file; " SMALL "--out file/run", 1, "file/run: Not a directory");
    run_script("mkdir run; echo promoted >run/1.trial; " SMALL "--out run", 1,
               "1.trial: not a trial");
    run_script(
        "printf '# Pentad trial, version 1:\\r\\n\\r\\npromoted 0 0 0 0 9' >run/1.trial; " SMALL
        "--out run",
        1, "1.weights: No such file");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("generation");
    TCase *tests = scratch_case(suite, "generation");
    tcase_add_test(tests, shards_jobs_and_kills_change_no_weights);
    tcase_add_test(tests, only_better_weights_are_promoted);
    tcase_add_test(tests, faults_are_named);
    return suite;
}
