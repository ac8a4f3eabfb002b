/* scratch.h: a fresh working folder for each test, and whole files in it. */
#ifndef PENTAD_TESTS_SCRATCH_H
#define PENTAD_TESTS_SCRATCH_H

#include <stddef.h>

#include "support/suite.h"

/* A pair for tcase_add_checked_fixture. */
void scratch_enter(void);
void scratch_leave(void);

/* As suite_case, with that fixture. */
TCase *scratch_case(Suite *suite, const char *name);

void scratch_write(const char *path, const void *bytes, size_t size);

/* With a NUL after it, for the caller to free. `size` may be NULL. */
char *scratch_read(const char *path, size_t *size);

#endif
