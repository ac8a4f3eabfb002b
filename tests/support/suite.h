/* suite.h: each test program defines its suite, and shares one `main`. */
#ifndef PENTAD_TESTS_SUITE_H
#define PENTAD_TESTS_SUITE_H

#include <check.h>

Suite *test_suite(void);

/* Adds a case with a time limit that only a hang reaches, even under the sanitizers. */
TCase *suite_case(Suite *suite, const char *name);

/* Returns `thing`, which must not be NULL, and releases it when the test ends. */
void *test_keep(void *thing, void (*release)(void *));

/* Says that the running test lacks what it needs; the test should then return. `.ci/run` counts
 * these lines. */
void test_skip(const char *lacking);

#endif
