#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "play/cases.h"

#define MOCK "cmd=sh '" SOURCE_DIR "/tests/match/mock.sh' "

const char plodder[] = "name=mock," MOCK "plays";
const char plodding_brain[] = "name=mock,protocol=gomocup," MOCK "brain '4,4 4,5 5,5' '6,6' SWAP";

static void autosave_here(void) {
    char folder[PATH_MAX];
    ck_assert_ptr_nonnull(getcwd(folder, sizeof folder));
    ck_assert_int_eq(setenv("XDG_STATE_HOME", folder, 1), 0);
    ck_assert_int_eq(setenv("HOME", folder, 1), 0);
}

TCase *play_case(Suite *suite, const char *name) {
    TCase *tests = scratch_case(suite, name);
    tcase_add_checked_fixture(tests, autosave_here, NULL);
    return tests;
}

const char *autosaved_game(size_t index) {
    glob_t found = {0};
    (void)glob("pentad/unfinished-*.pgn", 0, NULL, &found);
    const char *text = index < found.gl_pathc ? file_text(found.gl_pathv[index]) : "";
    globfree(&found);
    return text;
}

Suite *test_suite(void) {
    Suite *suite = suite_create("play");
    add_game_cases(suite);
    add_file_cases(suite);
    add_terminal_cases(suite);
    return suite;
}
