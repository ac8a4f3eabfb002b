#include "review/cases.h"

Suite *test_suite(void) {
    Suite *suite = suite_create("review");
    add_judging_cases(suite);
    add_output_cases(suite);
    return suite;
}
