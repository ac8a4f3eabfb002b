#include "support/shared.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "support/suite.h"

bool shared_open(SharedTable *table, const char *name) {
    const char *folder = getenv("PENTAD_SHARED");
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s", folder ? folder : SOURCE_DIR "/../shared", name);
    *table = (SharedTable){.file = fopen(path, "r")};
    if (table->file == NULL) {
        test_skip(path);
        return false;
    }
    ck_assert(getline(&table->line, &table->capacity, table->file) > 0);
    return true;
}

bool shared_next(SharedTable *table) {
    if (getline(&table->line, &table->capacity, table->file) < 0) {
        free(table->line);
        (void)fclose(table->file);
        ck_assert_int_gt(table->row, 0);
        return false;
    }
    table->row++;
    char *rest = table->line;
    char *end = rest + strcspn(rest, "\r\n");
    *end = '\0';
    for (size_t i = 0; i < COUNT_OF(table->fields); i++)
        table->fields[i] = rest != NULL ? strsep(&rest, "\t") : end;
    return true;
}
