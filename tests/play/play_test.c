#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "play/cases.h"

#define MOCK "cmd=sh '" SOURCE_DIR "/tests/match/mock.sh' "

const char plodder[] = "name=mock," MOCK "plays";
const char plodding_brain[] = "name=mock,protocol=gomocup," MOCK "brain '4,4 4,5 5,5' '6,6' SWAP";

static Program last_run;

static void forget_run(void) {
    program_free(&last_run);
    last_run = (Program){0};
}

const Program *play_expecting(int status, const char *input, const char *const *argv) {
    forget_run();
    last_run = program_run(argv, input);
    ck_assert_msg(last_run.status == status, "status %d: %.1500s", last_run.status,
                  last_run.err.text);
    return &last_run;
}

static void keep_shelf_here(void) {
    char folder[PATH_MAX];
    ck_assert_ptr_nonnull(getcwd(folder, sizeof folder));
    ck_assert_int_eq(setenv("XDG_STATE_HOME", folder, 1), 0);
    ck_assert_int_eq(setenv("HOME", folder, 1), 0);
}

TCase *play_case(Suite *suite, const char *name) {
    TCase *tests = harness_case(suite, name);
    tcase_add_checked_fixture(tests, keep_shelf_here, forget_run);
    return tests;
}

const char *shelved_game(size_t index) {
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
