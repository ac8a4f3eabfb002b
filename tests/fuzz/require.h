/* require.h: what the fuzz targets use in place of a test's assertions. */
#ifndef PENTAD_TESTS_FUZZ_REQUIRE_H
#define PENTAD_TESTS_FUZZ_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

static inline void require_at(bool holds, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: this does not hold\n", file, line);
    abort();
}
#define require(holds) require_at((holds), __FILE__, __LINE__)

static inline void check_error(Error error) {
    require(error.cause != STATUS_OK && error.line >= 0);
    require(error.message[0] != '\0' && strpbrk(error.message, "\n\r\033") == NULL);
}

#endif
