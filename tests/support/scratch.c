#include "support/scratch.h"

#include <check.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[sizeof BUILD_DIR + 32];

static void scratch_enter(void) {
    snprintf(folder, sizeof folder, "%s/scratch-XXXXXX", BUILD_DIR);
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void scratch_leave(void) {
    ck_assert(chdir(BUILD_DIR) == 0 && nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
}

TCase *scratch_case(Suite *suite, const char *name) {
    TCase *tests = suite_case(suite, name);
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    return tests;
}

void scratch_write(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "w");
    ck_assert(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

char *scratch_read(const char *path, size_t *size) {
    struct stat status;
    FILE *file = fopen(path, "r");
    ck_assert_msg(file != NULL && fstat(fileno(file), &status) == 0, "cannot read %s", path);
    const size_t length = (size_t)status.st_size;
    char *bytes = calloc(length + 1, 1);
    ck_assert(bytes != NULL && fread(bytes, 1, length, file) == length && fclose(file) == 0);
    if (size != NULL) *size = length;
    return bytes;
}
