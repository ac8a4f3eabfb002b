/* suite.h: each test program defines its suite, and shares one `main`. */
#ifndef PENTAD_TESTS_SUITE_H
#define PENTAD_TESTS_SUITE_H

#include <check.h>

Suite *test_suite(void);

/* Adds a case with a time limit that only a hang reaches, even under the sanitizers. */
TCase *suite_case(Suite *suite, const char *name);

#endif
