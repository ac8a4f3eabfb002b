/* cases.h: the two halves of the review's tests. */
#ifndef PENTAD_TESTS_REVIEW_CASES_H
#define PENTAD_TESTS_REVIEW_CASES_H

#include "support/suite.h"

void add_judging_cases(Suite *suite);
void add_output_cases(Suite *suite);

#endif
