/* The protocol, lists, diagrams and tables, read as files. */
#include "base/numbers.h"
#include "formats/events.h"
#include "support/suite.h"

#define WON "A1 T1 A2 T3 A3 T5 A4 T7 A5"
#define LONG_WORD "0123456789012345678901234567890123456789012345678901234567890123"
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
    {"depth:" LONG_WORD "\nrules:" LONG_WORD,
     "depth=" LONG_WORD "; error 2: the value of rules is longer than 63 bytes"},
    {"rules:caro\n0-1", "caro 15 0-1"},
    {"undo", "error 1: there is no move to take back"},
    {"rules:\nK10", "error 1: rules needs a value"},
    {"opening:none", "error 1: unknown opening~"},
    {"rules:tournament\nK10 L9\nK11",
     "warning 3: move 3: K11 breaks the tournament opening rule; tournament 19 K10 L9 K11"},
    {"opening:free\nrules:tournament\nA1", "tournament 19/free A1"},
    {WON "\nB1\nB2", "warning 2: move 10 comes after the end of the game; standard 19 " WON},
    {WON " B1\nundo", "warning 1~; standard 19 " WON},
    {WON " 0-1", "warning 0: the result is given as 0-1, but the moves end in 1-0; ~"},

    {"rules:t\nK10\nnew\nrules:S\nK10\nnew\nrules:5\nK10",
     "tournament 19 K10; standard 19 K10; 5-in-a-row 19 K10"},

    /* Move numbers */
    {"1. K10 L9\t3. L10 M9\n2. N10 L11\t4. M10 J10",
     "error 1: move 3: move number 3 comes 2 moves after number 1"},
    {"1. K10 L9\n2. N10\n3. L10 M9", "error 3: move 4: move number 3 comes 1 move after number 2"},
    {"1. K10\n3. L9\n2. N10", "error 2: move 2: move number 3~"},
    {"1. K10\n2. L9\nN10\n4. A1", "standard 19 K10 L9 N10 A1"},
    {"K10 1. L9 N10 2. A1", "standard 19 K10 L9 N10 A1"},
    {"1. K10 L9\n2. N10\nundo\n2. A1 A2\n3. A3", "standard 19 K10 L9 A1 A2 A3"},
    {"X: K10\nO to move\n12. A1 13. A2 A3 14. A4", "standard 19 X=K10 0-0 O to move A1 A2 A3 A4"},
    {"1. K10 L9 2. N10\n1. A1 A2 2. A3", "standard 19 K10 L9 N10; standard 19 A1 A2 A3"},
    {"1. K10 L9 N10\n2. K10 A2 A3", "standard 19 K10 L9 N10; standard 19 K10 A2 A3"},

    /* Counting from the centre */
    {"0 R1D1 R3U2", "standard 19 K10 L9 N12"},
    {"1. 0 l3\n2. u2r1, D4\n3. (0, 0)\nR1 1-0", "standard 19 K10 G10 L12 K6 A1 L10 1-0"},
    {"rules:gomoku\n0\nR1\nundo\nundo\nl3", "gomoku 15 l3"},
    {"0 K10 1 L9", "standard 19 K10 L9"},
    {"K10 R1D1", "standard 19 K10 R1 D1"},
    {"0 R1 K12", "error 1: move 3: 'K12' is not a move"},
    {"0 R1 R1L2", "error 1: move 3: 'R1L2' is not a move"},
    {"0 R10", "error 1: move 2: (19, 9) is off~"},

    /* A game on each line */
    {"h8i9j8", "gomoku 15 h8 i9 j8"},
    {"Openings of 2024\nH8I9\n\nh8h8\ng7g15 # edge",
     "warning 1~; gomoku 15 h8 i9; error 4: move 2: h8 is occupied; gomoku 15 g7 g15"},
    {"k10l9n10", "standard 19 K10 L9 N10"},
    {"K10,L9,N10,\nk10,J9,N10,\nA1",
     "standard 19 K10 L9 N10; standard 19 K10 J9 N10; standard 19 A1"},
    {"sep=,\nMy games,,\n,,\nK10,L9,N10\n,,\nK10,A1,A2",
     "warning 2~; standard 19 K10 L9 N10; standard 19 K10 A1 A2"},
    {"K10 L9 N10 0-1\nA1 A2 A3", "standard 19 K10 L9 N10 0-1; standard 19 A1 A2 A3"},
    {"K10 L9 N10\nA1 A2 A3", "standard 19 K10 L9 N10 A1 A2 A3"},
    {"K10 J10 L10 M10\nK10 A2 A3", "standard 19 K10 J10 L10 M10 K10 A2 A3"},
    {"K10 L9\nK10 M8", "error 2: move 3: K10 is occupied"},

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
     "keryo 19 K10 L9 0-1 <7>; warning 3: the row has no moves; standard 19 <8>"},
    {"moves\nK10 L9\n\"A1,B2\"\n", "standard 19 K10 L9; standard 19 A1 B2"},
    {"sep=;\nClub games\n;;\n# note\n\"Moves\"; Size ;Variant\n\"(3, 3); 4,4\";9;Renju\n;;\n",
     "warning 2: skipping 'Club games' above the header; renju 9 d4 e5"},
    {"#,moves\n1,K10,L9,\n#,moves\n2,A1\n", "standard 19 K10 L9 [#=1]; standard 19 A1 [#=2]"},
    {"game,moves,note\n\"a \"\"b\"\", c\",\"K10\r\nL9\",\"x\ny\"\nd,Z99,\ne,A1",
     "standard 19 K10 L9 <a \"b\", c> [note=x y]; error 5: move 1: Z99 is off~; standard 19 A1 "
     "<e>"},
    {"```\n| id | moves |\n|---|---|\n| 1 | K10 |\n```", "standard 19 K10 <1>"},
    {"moves,result\nK10,L9,1-0\nA1,1-0", "error 2: the row has more cells~; standard 19 A1 1-0"},
    {"id,rules,moves\n1,keryo\n2,kery,K10\n3,,K10",
     "error 2: the row ends before the moves~; error 3: unknown rules~; standard 19 K10 <3>"},
    {"id,moves\n1,\"K10\n2,A1\n3,\"B2\"",
     "error 2: a cell starts with a quote~; standard 19 A1 <2>; standard 19 B2 <3>"},
    {"moves,result\nK10,Jan-00", "warning 2: ignoring the result 'Jan-00'~; standard 19 K10"},
    {"moves,Moves\nK10,L9", "error 1: two columns of the header mean the same"},
    {"date,Player 1,name_2,rating_1,Rating 2,moves\n2014.5.31,Ren\xE9,'=O\u2019B,1798.0,3 dan,K10",
     "standard 19 K10 X:Ren\u00E9 X#1798 O:=O\u2019B 2014-05-31 [Player 2 Rank=3 dan]"},
    {"size;rating_1;rating_2;date;moves\n9.0;2,513;1\u00A0000;1.2.2014;A1\n;;;13/01/2014;A1\n;;;01/"
     "13/2014;A1",
     "standard 9 A1 X#2513 O#1000 2014-02-01; standard 19 A1 2014-01-13; standard 19 A1 "
     "2014-01-13"},
    {"rules,black,white,date,moves\ngomoku,a,b,01/02/2024,h8\npente,a,b,,K10\nGo,a,b,,K10",
     "gomoku 15 h8 X:a O:b [Date Text=01/02/2024]; standard 19 K10 X:b O:a; "
     "error 4: this is a game of Go~"},
    {"name_1,moves\n#Ace,K10\n# a note, or two\n#N/A,A1\n#note\n# Bo,A2\n#Cy,Z99",
     "standard 19 K10 X:#Ace; standard 19 A1 X:#N/A; standard 19 A2 X:# Bo; error 7~"},
    {"name_1\tmoves\n\"Ace\tK10\nBo\tA1\nCy\"\tA2\n\"Di\" E\tA3\n\"Ed\tA4",
     "standard 19 K10 X:\"Ace; standard 19 A1 X:Bo; standard 19 A2 X:Cy\"; "
     "standard 19 A3 X:\"Di\" E; standard 19 A4 X:\"Ed"},
    {"moves,note\nK10,\"a\nA1,b\"\n", "standard 19 K10 [note=\"a]; standard 19 A1 [note=b\"]"},
    {"name_1,name_2,moves\na,b,K10\nname_2,name_1,moves\nb,a,A1\nmoves;name_2\nA2;moves",
     "standard 19 K10 X:a O:b; standard 19 A1 X:a O:b; standard 19 A2 O:moves"},
    {"opening,moves\nWedge,K10\nswap2,K10",
     "standard 19 K10 [Opening Name=Wedge]; standard 19/swap2 K10"},
    {"K10 # good, moves\nL9", "standard 19 K10 L9"},
    {"depth:6 # in plies, moves\nL9", "depth=6; standard 19 L9"},
};

START_TEST(reads_as_expected) {
    events_expect(cases[_i][0], (RuleChoice){0}, cases[_i][1]);
}
END_TEST

START_TEST(options_win_but_hide_no_mistake) {
    const RuleChoice forced = {.rules = "gomoku"};
    events_expect("rules:keryo\ni9", forced, "gomoku 15 i9");
    events_expect("boardsize:9\ni9", forced, "gomoku 9 i9");
    events_expect("rules,moves\nkeryo,i9\nkery,i9", forced,
                  "gomoku 15 i9; error 3: unknown rules~");
    events_expect("boardsize:9\nK10", (RuleChoice){.size = 13}, "standard 13 K10");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("reader");
    TCase *tests = suite_case(suite, "reader");
    tcase_add_loop_test(tests, reads_as_expected, 0, COUNT_OF(cases));
    tcase_add_test(tests, options_win_but_hide_no_mistake);
    return suite;
}
