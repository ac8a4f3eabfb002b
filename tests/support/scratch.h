/* scratch.h: a fresh working folder for each test, and whole files in it. */
#ifndef PENTAD_TESTS_SCRATCH_H
#define PENTAD_TESTS_SCRATCH_H

#include <stddef.h>

#include "support/suite.h"

/* As suite_case, but each test runs in a new, empty working folder. */
TCase *scratch_case(Suite *suite, const char *name);

void scratch_write(const char *path, const void *bytes, size_t size);

/* With a NUL after it, for the caller to free. `size` may be NULL. */
char *scratch_read(const char *path, size_t *size);

#endif
