/* failure.h: running some use of the library again and again, with each allocation failing in turn.
 *
 * The linker sends the library's calls for memory, pages and threads here: see tests/tests.am. */
#ifndef PENTAD_TESTS_MEMORY_FAILURE_H
#define PENTAD_TESTS_MEMORY_FAILURE_H

#include <stdio.h>

#include "base/error.h"
#include "support/suite.h"

/* Writes what it finds to `log`, frees all that it made, and returns the first failure. It must not
 * use Check's assertions, which allocate. */
typedef Status Scenario(const void *argument, FILE *log, Error *error);

/* Each run must log what a run without failures logs, or else a first part of that and end with
 * STATUS_MEMORY. No page or descriptor may be left; LeakSanitizer looks after the heap. Returns the
 * whole log, which lasts until the next call. */
const char *fail_each_allocation(Scenario *scenario, const void *argument);

/* Whether `error` tells of a failure that was made on purpose. If so, there are no more in this
 * run, and the caller tries again. */
bool should_retry(const Error *error);

void add_public_cases(Suite *suite);
void add_internal_cases(Suite *suite);

#endif
