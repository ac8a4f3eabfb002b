#include "support/suite.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"

static struct {
    void *thing;
    void (*release)(void *);
} kept[1 << 14];
static size_t kept_count;
static bool is_skipped;

void *test_keep(void *thing, void (*release)(void *)) {
    if (thing == NULL || kept_count == COUNT_OF(kept)) abort();
    kept[kept_count].thing = thing;
    kept[kept_count++].release = release;
    return thing;
}

void test_skip(const char *lacking) {
    if (!is_skipped) printf("skipped: %s needs %s\n", tcase_name(), lacking);
    (void)fflush(stdout);
    is_skipped = true;
}

static void end_test(void) {
    for (; kept_count > 0; kept_count--)
        kept[kept_count - 1].release(kept[kept_count - 1].thing);
    is_skipped = false;
}

TCase *suite_case(Suite *suite, const char *name) {
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, 240);
    tcase_add_checked_fixture(tests, NULL, end_test);
    suite_add_tcase(suite, tests);
    return tests;
}
