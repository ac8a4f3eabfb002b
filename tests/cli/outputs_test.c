/* Every command that writes, against each way of losing work. */
#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/numbers.h"
#include "cli/write_lock.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/suite.h"

#define WON "K10 K12 L10 A1 M10 T1 K11 A19\n"
#define OPEN "K10 L9 N10\n"
#define WEIGHTS "cp '" SOURCE_DIR "/data/weights/pente.weights' $I"
#define SELF_PLAY "pentad train play --games 2 --nodes 30 --out $I"
#define FOREVER "--games 10000000 --nodes 30"

/* Tests of the process $P: it has searched for half a second of its own time; it waits for input.
 */
#define BUSY "awk '{ exit $14 < 50 }' /proc/$P/stat"
#define WAITING "ls -A | grep -q '^[.]pentad-lock' && grep -q '^State:.S' /proc/$P/status"

/* In the scripts $I is the input and $O the output. */
static const struct {
    const char *input; /* the text of $I; or else */
    const char *maker; /* a script that makes it */
    const char *quick; /* ends at once */
    const char *slow;  /* runs until it is stopped */
    const char *bad;   /* fails before it has anything to write */
    bool reads_folders;
    const char
        *saved; /* a script that succeeds if $O holds what `slow` saved; NULL if it saves nothing */
    const char *ready; /* succeeds once `slow` has something to save */
} commands[] = {
    {WON, NULL, "convert $I --to pgn --out $O", "convert $I - --to pgn --out $O",
     "convert missing --to pgn --out $O", true, NULL, NULL},
    {WON, NULL, "review $I --nodes 30 --pgn $O", "review $I --time 1000000 --pgn $O",
     "review missing --pgn $O", true, "pentad convert $O --to moves | grep -q A19",
     "ls -A | grep -q '^[.]pentad-......$'"},
    {WON, NULL, "review $I --nodes 30 --sgf $O", "review $I --time 1000000 --sgf $O",
     "review missing --sgf $O", true, "pentad convert $O --to moves | grep -q A19",
     "ls -A | grep -q '^[.]pentad-......$'"},
    {WON, NULL, "review $I --nodes 30 --html $O", "review $I --time 1000000 --html $O",
     "review missing --html $O", true, "grep -q A19 $O", "ls -A | grep -q '^[.]pentad-......$'"},
    {WON, NULL, "book build $I --out $O", "book build $I - --out $O", "book build missing --out $O",
     true, NULL, NULL},
    {OPEN, NULL, "book grow $I --book $O --nodes 30 --positions 1",
     "book grow $I --book $O --nodes 3000 --positions 100000", "book grow missing --book $O", true,
     "pentad book show $I --book $O --json | grep -q '\"score\": -*[0-9]'", BUSY},
    {WON, NULL, "solve $I --hash 8 --proof $O", "solve - --hash 8 --proof $O",
     "solve missing --proof $O", true, NULL, NULL},
    {OPEN, NULL, "solve $I --hash 8 --nodes 30 --checkpoint $O",
     "solve $I --hash 64 --time infinite --checkpoint $O", "solve missing --checkpoint $O", true,
     "grep -q '^end ' $O", BUSY},
    {OPEN, NULL, "match random random --games 2 --openings $I --overwrite --out $O",
     "match random random --games 10000000 --openings $I --resume --out $O",
     "match random attacker cmd=./missing --overwrite --out $O", false, "grep -q '^.Result' $O",
     "test -s $O"},
    {NULL, WEIGHTS, "train play --games 1 --nodes 30 --weights $I --resume --out $O",
     "train play " FOREVER " --weights $I --resume --out $O",
     "train play --weights missing --resume --out $O", false,
     "pentad train fit $O --epochs 1 --out fitted", "grep -qs '^2' $O"},
    {NULL, SELF_PLAY, "train fit $I --epochs 1 --out $O", "train fit $I /dev/stdin --out $O",
     "train fit missing --out $O", false, NULL, NULL},
    {NULL, WEIGHTS, "tune razor-margin --games 2 --nodes 30 --weights $I --resume --out $O",
     "tune razor-margin " FOREVER " --weights $I --resume --out $O",
     "tune missing --resume --out $O", false, "grep -q razor-margin $O", "test -s $O"},
};

static Program start(const char *before, const char *script) {
    char text[1024];
    (void)snprintf(text, sizeof text, "%s%s", before, script);
    return program_start_script(text);
}

/* Fails the test unless the status is `wanted`, and stderr shows `message`. */
static void expect(const char *before, const char *script, int wanted, const char *message) {
    Program run = start(before, script);
    program_finish(&run);
    ck_assert_msg(run.status == wanted && strstr(run.err.text, message) != NULL,
                  "%s%s (I=%s O=%s): status %d, %.500s", before, script, getenv("I"), getenv("O"),
                  run.status, run.err.text);
    program_free(&run);
}

static void shell(const char *script) {
    expect("", script, 0, "");
}

static void name_files(const char *input, const char *output) {
    ck_assert(setenv("I", input, 1) == 0 && setenv("O", output, 1) == 0);
}

static void make_input(int row, const char *path) {
    name_files(path, "out");
    if (commands[row].input != NULL)
        scratch_write(path, commands[row].input, strlen(commands[row].input));
    else
        shell(commands[row].maker);
}

static bool has_temporary(void) {
    DIR *folder = opendir(".");
    ck_assert_ptr_nonnull(folder);
    bool has = false;
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;)
        has |= strncmp(entry->d_name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) == 0;
    ck_assert_int_eq(closedir(folder), 0);
    return has;
}

/* Its stdin stays open, so a command that reads it waits there. */
static Program start_slow(int row) {
    Program run = start("exec pentad ", commands[row].slow);
    char process[16];
    (void)snprintf(process, sizeof process, "%d", (int)run.pid);
    ck_assert_int_eq(setenv("P", process, 1), 0);
    char script[512];
    (void)snprintf(script, sizeof script,
                   "until %s; do ! grep -q '^State:.Z' /proc/$P/status || exit 1; sleep 0.02; done",
                   commands[row].ready != NULL ? commands[row].ready : WAITING);
    shell(script);
    return run;
}

START_TEST(no_output_replaces_an_input) {
    static const char *const spellings[] = {"d/in", "./d/../d/in", "soft", "hard", "e/in"};
    ck_assert_int_eq(mkdir("d", 0700), 0);
    make_input(_i, "d/in");
    shell("cp d/in copy && ln -s d/in soft && ln d/in hard && ln -s d e");
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        name_files(commands[_i].reads_folders && i % 2 == 1 ? "d" : "d/in", spellings[i]);
        expect("pentad ", commands[_i].quick, 2, "would replace the input");
    }
    name_files("-", "d/in");
    if (commands[_i].reads_folders)
        expect("<d/in pentad ", commands[_i].quick, 2, "would replace the input");
    shell("cmp d/in copy");
}
END_TEST

START_TEST(a_failure_leaves_the_earlier_file) {
    make_input(_i, "in");
    expect("pentad ", commands[_i].quick, 0, "");
    shell("test -s out && cp out copy");
    expect("! pentad ", commands[_i].bad, 0, "missing");
    shell("cmp out copy");
    ck_assert(!has_temporary());
}
END_TEST

START_TEST(a_file_has_one_writer) {
    make_input(_i, "in");
    Program first = start_slow(_i);
    name_files("in", "./out");
    expect("pentad ", commands[_i].quick, 1, "is writing to it");
    shell("echo K10 >game");
    expect("pentad ", "book build game --out out", 1, "is writing to it");
    ck_assert_int_eq(kill(first.pid, SIGKILL), 0);
    program_wait(&first);
    program_free(&first);
    shell("rm -f out");
    expect("pentad ", commands[_i].quick, 0, "");
}
END_TEST

static const int signals[] = {SIGINT, SIGTERM, SIGHUP};

START_TEST(each_signal_saves_alike) {
    const int row = _i / (int)COUNT_OF(signals);
    const int number = signals[(size_t)_i % COUNT_OF(signals)];
    const char *saved = commands[row].saved;
    make_input(row, "in");
    if (saved == NULL) {
        expect("pentad ", commands[row].quick, 0, "");
        shell("cp out copy");
    }
    Program run = start_slow(row);
    ck_assert_int_eq(kill(run.pid, number), 0);
    program_wait(&run);
    ck_assert_msg(run.status == 128 + number || (number == SIGINT && run.status == 0),
                  "%s: status %d, %.500s", commands[row].slow, run.status, run.err.text);
    program_free(&run);
    ck_assert_msg(!has_temporary(), "%s", commands[row].slow);
    shell(saved != NULL ? saved : "cmp out copy");
}
END_TEST

#define SPLIT \
    "echo K10 A1 L10 A3 K11 >in && pentad solve in --hash 8 --nodes 2000 --split parts 2>&1 && "

static const struct {
    const char *script;
    int status;
    const char *message;
} cases[] = {
    {"pentad review in --pgn ./y --html y", 2, "--html and --pgn name the same file"},
    {"ln -s y link && pentad solve in --proof link --checkpoint y", 2, "name the same file"},
    {"pentad review in --nodes 30 --pgn /dev/null --sgf /dev/null", 0, ""},
    {"ln -s y link && pentad convert in --to sgf --out link && test -L link -a -s y", 0, ""},
    {"mkdir d && cp in d && pentad convert d --to pgn --out d/all && pentad convert d --to pgn "
     "--out d/all",
     2, "would replace the input 'd/all'"},
    {"mkdir d && cp in d && for i in 1 2; do pentad review d --nodes 30 --html d/r || exit; done",
     0, ""},
    {"mkdir d && cp in d && for i in 1 2; do pentad book build d --out d/b || exit; done", 0, ""},
    {"pentad book build in --out b && pentad match book=b,depth=1 random --overwrite --out b", 2,
     "would replace the input 'b'"},
    {SPLIT "pentad solve in --hash 8 --merge parts --proof parts/split.checkpoint", 1,
     "would replace the input"},
    {"{ sleep 0.2; pentad review in in in --nodes 30 --pgn r; } | true; test $(grep -c '^.Game ' "
     "r) = 3",
     0, ""},
    {"echo old >r; (ulimit -f 1; pentad review in --nodes 30 --html r); grep -qx old r", 0, ""},
    {"pentad book build in --out 'a,b.book' && pentad match depth=1 depth=2 --games 2 --book "
     "'a,b.book'",
     0, ""},
    {"export XDG_STATE_HOME=$PWD; pentad book build in --out 'a,b' && "
     "echo K10 | pentad play --first human --depth 1 --book 'a,b' && echo A5 | pentad play "
     "--resume",
     0, ""},
};

START_TEST(particular_cases) {
    make_input(0, "in");
    expect("", cases[_i].script, cases[_i].status, cases[_i].message);
    ck_assert(!has_temporary());
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("outputs");
    TCase *tests = scratch_case(suite, "every command");
    tcase_add_loop_test(tests, no_output_replaces_an_input, 0, COUNT_OF(commands));
    tcase_add_loop_test(tests, a_failure_leaves_the_earlier_file, 0, COUNT_OF(commands));
    tcase_add_loop_test(tests, a_file_has_one_writer, 0, COUNT_OF(commands));
    tcase_add_loop_test(tests, each_signal_saves_alike, 0, COUNT_OF(commands) * COUNT_OF(signals));
    tcase_add_loop_test(tests, particular_cases, 0, COUNT_OF(cases));
    return suite;
}
