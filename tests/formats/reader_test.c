#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "formats/reader.h"
#include "rules/notation.h"
#include "support/suite.h"

static const char *find_setting(const char *key) {
    return text_same_name(key, "depth") ? "depth" : NULL;
}

static Status log_setting(void *log, const char *setting, const char *value, Error *error) {
    (void)error;
    fprintf(log, "%s=%s; ", setting, value);
    return STATUS_OK;
}

static void log_warning(void *log, int32_t line, const char *message) {
    fprintf(log, "warning %d: %.*s; ", line, (int)strcspn(message, ";"), message);
}

static void log_set_up(FILE *log, const Referee *start) {
    for (Point point = 0; point < POINT_NONE; point++)
        if (referee_stone(start, point) != PLAYER_NONE)
            fprintf(log, " %c=%s", "XO"[referee_stone(start, point)],
                    notation_name(start->rules, point).text);
    fprintf(log, " %d-%d %c to move", start->captured[0], start->captured[1], "XO"[start->to_move]);
}

static void log_game(FILE *log, const Record *record) {
    const Rules rules = record->start.rules;
    fprintf(log, "%s %d", rules_variant(rules)->name, rules.size);
    if (record->is_set_up) log_set_up(log, &record->start);
    for (int32_t i = 0; i < record->now.ply; i++)
        fprintf(log, " %s", notation_name(rules, record->moves[i]).text);
    if (record->declared != RESULT_UNKNOWN) fprintf(log, " %s", result_name(record->declared));
    if (record->id[0] != '\0') fprintf(log, " <%s>", record->id);
    fprintf(log, "; ");
}

/* All that reading the text brings, in order, with each message cut at its first semicolon. */
static char *read_events(const char *text, RuleChoice forced) {
    char *events = NULL;
    size_t size = 0;
    FILE *log = open_memstream(&events, &size);
    Source source = {.lines = lines_from_memory(text, strlen(text)),
                     .forced = forced,
                     .listener = {find_setting, log_setting, log_warning, log}};
    Reader *reader = reader_new(&source);
    for (;;) {
        const Record *record = NULL;
        Error error;
        if (reader_next(reader, &record, &error) != STATUS_OK)
            fprintf(log, "error %d: %.*s; ", error.line, (int)strcspn(error.message, ";"),
                    error.message);
        else if (record != NULL)
            log_game(log, record);
        else
            break;
    }
    reader_free(reader);
    lines_free(&source.lines);
    ck_assert_int_eq(fclose(log), 0);
    return events;
}

/* A `~` in the pattern stands for the rest of an event. */
static void expect(const char *text, RuleChoice forced, const char *pattern) {
    char *events = read_events(text, forced);
    const char *event = events;
    const char *wanted = pattern;
    for (; *wanted != '\0' && (*wanted == '~' || *wanted == *event); wanted++)
        event += *wanted == '~' ? strcspn(event, ";") : 1;
    ck_assert_msg(*wanted == '\0' && strcmp(event, "; ") == 0, "%.300s\nwanted: %s\n   got: %s",
                  text, pattern, events);
    free(events);
}

#define WON "A1 T1 A2 T3 A3 T5 A4 T7 A5"
#define ROWS ".....\n.XO..\n.....\n.....\n....O\n"
#define ROWS_READ "standard 5 O=E1 X=B4 O=C4"

static const char *const cases[][2] = {
    /* The protocol and bare lists */
    {"K10\nL9", "standard 19 K10 L9"},
    {"", "warning 0: no moves found; standard 19"},
    {"boardsize = 9\nRULES: 'Boat Pente';\nDepth 6\n4,4\ngo\n", "depth=6; boat 9 E5"},
    {"rules:renju\nBoard size: 13x13\nmoves: g7 i9", "renju 13 g7 i9"},
    {"rules:gomoku\nmoves\nh8\ni9", "gomoku 15 h8 i9"},
    {"version:1\nK10 L9\nundo\nM8 1-0\nquit\noops", "standard 19 K10 M8 1-0"},
    {"version:2\nK10", "error 1: this pentad reads protocol version 1~"},
    {"new\nrules:caro\nh8\nnew\nh8 h8\nA1\nnew\nj9\nnew\n",
     "caro 15 h8; error 5: move 2: h8 is occupied; caro 15 j9"},
    {"K10\nrules:keryo", "error 2: rules must come before the first move"},
    {"K10\nundo\nrules:keryo\nK10", "keryo 19 K10"},
    {"boardsize:9x10", "error 1: boardsize must be from 5 to 22, not '9x10'"},
    {"undo", "error 1: there is no move to take back"},
    {"rules:\nK10", "error 1: rules needs a value"},
    {"opening:none", "error 1: unknown opening~"},
    {"rules:tournament\nK10 L9\nK11",
     "warning 3: move 3: K11 breaks the tournament opening rule; tournament 19 K10 L9 K11"},
    {"opening:free\nrules:tournament\nA1", "tournament 19 A1"},
    {WON "\nB1\nB2", "warning 2: move 10 comes after the end of the game; standard 19 " WON},
    {WON " B1\nundo", "warning 1~; standard 19 " WON},
    {WON " 0-1", "warning 0: the result is given as 0-1, but the moves end in 1-0; ~"},

    /* Titles */
    {"# c\n\nClub night\n=====\nK10",
     "warning 3: skipping 'Club night' as a title; standard 19 K10"},
    {"Round 2: Ann v Bo\nK10", "warning 1~; standard 19 K10"},
    {"Black to play and win\nK10", "warning 1~; standard 19 K10"},
    {"Pente\nK10", "error 1: 'Pente' is not a move~"},
    {"Event: club night\nK10", "error 1: unknown key 'Event'~"},
    {"New year game\nK10", "error 1: 'New' must be alone on its line"},
    {"Rules of the club\nK10", "error 1: unknown rules~"},
    {"Z99 N10\nK10", "error 1: move 1: Z99 is off~"},
    {"K10\nClub night", "error 2: 'Club night' is not a move~"},

    /* Set-ups */
    {"```text\n" ROWS "```\nO to move", ROWS_READ " 0-0 O to move"},
    {ROWS "to move: O", ROWS_READ " 0-0 O to move"},
    {"Player 2 to move\n" ROWS "captured: O 8\nA1", ROWS_READ " 0-8 O to move A1"},
    {"turn=1\ncaptures: 2, 4\n  a b c d e\n +-----+\n5|. . . . .|5\n4|. x(o). .|4\n"
     "3|. . + . .|3\n2|* . . . .|2\n1|. . . . o|1\n",
     ROWS_READ " 2-4 X to move"},
    {"1 ....O\n2 .....\n3 .....\n4 .XO..\n5 .....\nX to move", ROWS_READ " 0-0 X to move"},
    {"BW...\n.....\n.....\n.....\n.....\nblack to play\nrules:gomoku",
     "gomoku 5 X=a5 O=b5 0-0 X to move"},
    {"white: K10\nblack: L9, (0,0)\nblack to move\ncaptured: black 2 stones, white 4",
     "standard 19 O=A1 O=L9 X=K10 4-2 O to move"},
    {"  " ROWS "  to move: X\n  Threats:\n    X has A2\n  A1", ROWS_READ " 0-0 X to move A1"},
    {ROWS, "error 5: the set-up does not say whose turn it is~"},
    {ROWS "A1", "error 6: the set-up does not say whose turn it is~"},
    {ROWS "to move: Z", "error 6: the side to move is X or O, not 'Z'"},
    {ROWS "X to move\ncaptured: 3 0", "error 7: captured counts stones, not pairs~"},
    {ROWS "X to move\ncaptured: 4", "error 7: captured takes the stones~"},
    {ROWS "X to move\ncaptured: X 2 X 4", "error 7: captured takes the stones~"},
    {ROWS "X to move\ncaptured: 2 0\nrules:gomoku", "error 8: gomoku has no captures"},
    {ROWS "X to move\nboardsize:9", "error 7: the diagram is 5x5 but boardsize is 9"},
    {ROWS ".....", "error 6: the diagram already has its 5 rows"},
    {ROWS "X: A1", "error 6: give the stones as a diagram or as lists, not both"},
    {".....\n.....\nX to move", "error 3: the diagram is 5 points wide but has 2 rows"},
    {".....\n......", "error 2: this row has 6 points, but those above have 5"},
    {". . Z . .\n", "error 1: 'Z' is not a point of a diagram~"},
    {"5 .....\n5 .....", "error 2: the diagram already has a row 5"},
    {"6 .....", "error 1: a diagram 5 points wide has no row 6"},
    {".......................", "error 1: a diagram may be at most 22 points wide"},
    {"X: K10\nO: K10", "error 2: K10 is listed twice"},
    {"X: K10\nrules:gomoku", "error 2: rules, boardsize and opening must come before~"},
    {"K10\nO to move", "error 2: the side to move must come before the first move"},
    {"threats: none", "error 1: unknown key~"},

    /* Tables */
    {"id\trules\tmoves\tresult\n7\tkeryo\tK10 L9\t0-1\n8\t\t\t\n",
     "keryo 19 K10 L9 0-1 <7>; standard 19 <8>"},
    {"moves\nK10 L9\n\"A1,B2\"\n", "standard 19 K10 L9; standard 19 A1 B2"},
    {"sep=;\nClub games\n;;\n# note\n\"Moves\"; Size ;Variant\n\"(3, 3); 4,4\";9;Renju\n;;\n",
     "warning 2: skipping 'Club games' above the header; renju 9 d4 e5"},
    {"#,moves\n1,K10,L9,\n#,moves\n2,A1\n", "standard 19 K10 L9; standard 19 A1"},
    {"game,moves,note\n\"a \"\"b\"\", c\",\"K10\r\nL9\",\"x\ny\"\nd,Z99,\ne,A1",
     "standard 19 K10 L9 <a \"b\", c>; error 5: move 1: Z99 is off~; standard 19 A1 <e>"},
    {"```\n| id | moves |\n|---|---|\n| 1 | K10 |\n```", "standard 19 K10 <1>"},
    {"moves,result\nK10,L9,1-0\nA1,1-0", "error 2: the row has more cells~; standard 19 A1 1-0"},
    {"id,rules,moves\n1,keryo\n2,kery,K10\n3,,K10",
     "error 2: the row ends before the moves~; error 3: unknown rules~; standard 19 K10 <3>"},
    {"id,moves\n1,\"K10\n2,A1\n3,\"B2\"",
     "error 2: a cell starts with a quote~; standard 19 A1 <2>; standard 19 B2 <3>"},
    {"moves,result\nK10,Jan-00", "warning 2: ignoring the result 'Jan-00'~; standard 19 K10"},
    {"moves,Moves\nK10,L9", "error 1: two columns of the header mean the same"},
    {"K10 # good, moves\nL9", "standard 19 K10 L9"},
    {"depth:6 # in plies, moves\nL9", "depth=6; standard 19 L9"},
};

START_TEST(reads_as_expected) {
    expect(cases[_i][0], (RuleChoice){0}, cases[_i][1]);
}
END_TEST

START_TEST(options_win_but_hide_no_mistake) {
    const RuleChoice forced = {.rules = "gomoku"};
    expect("rules:keryo\ni9", forced, "gomoku 15 i9");
    expect("boardsize:9\ni9", forced, "gomoku 9 i9");
    expect("rules,moves\nkeryo,i9\nkery,i9", forced, "gomoku 15 i9; error 3: unknown rules~");
    expect("boardsize:9\nK10", (RuleChoice){.size = 13}, "standard 13 K10");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("reader");
    TCase *tests = suite_case(suite, "reader");
    tcase_add_loop_test(tests, reads_as_expected, 0, COUNT_OF(cases));
    tcase_add_test(tests, options_win_but_hide_no_mistake);
    return suite;
}
