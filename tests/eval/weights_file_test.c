/* Reading a weights file. */
#include <stdlib.h>
#include <string.h>

#include "search/weights_file.h"
#include "support/positions.h"
#include "support/scratch.h"
#include "support/suite.h"

static const struct {
    size_t size, flipped;
    const char *says;
} damages[] = {
    {0, 0, "not a Pentad weights file"},
    {sizeof(Model), 1, "not a Pentad weights file"},
    {sizeof(Model), offsetof(Model, version) + 1, "of version 258"},
    {sizeof(Model), offsetof(Model, family), "wrong checksum"},
    {sizeof(Model), sizeof(Model) / 2, "wrong checksum"},
    {sizeof(Model) - 1, sizeof(Model), "too short"},
    {sizeof(Model) + 1, sizeof(Model), "too long"},
};

START_TEST(a_damaged_file_is_refused) {
    static uint8_t bytes[sizeof(Model) + 1];
    Error error;
    memcpy(bytes, weights_file_built_in((Family)(_i % 2)), sizeof(Model));
    scratch_write("weights", bytes, sizeof(Model));
    Model *model = weights_file_read("weights", &error);
    ck_assert_msg(model != NULL, "%s", error.message);
    ck_assert((weights_file_check_rules(model, rules_named("keryo"), &error) == STATUS_OK) ==
              (_i % 2 == FAMILY_PENTE));
    weights_file_free(model);
    bytes[damages[_i].flipped] ^= 1;
    scratch_write("weights", bytes, damages[_i].size);
    ck_assert(weights_file_read("weights", &error) == NULL);
    ck_assert_msg(strstr(error.message, damages[_i].says) != NULL, "%s", error.message);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("weights file");
    TCase *tests = scratch_case(suite, "weights file");
    tcase_add_loop_test(tests, a_damaged_file_is_refused, 0, COUNT_OF(damages));
    return suite;
}
