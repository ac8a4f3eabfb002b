/* cases.h: the parts of the tests of `pentad play`, and what they share. */
#ifndef PENTAD_TESTS_PLAY_CASES_H
#define PENTAD_TESTS_PLAY_CASES_H

#include <string.h>

#include "match/harness.h"

#define PLAY_LINE(...) COMMAND_LINE(pentad, "play", __VA_ARGS__)
#define PEOPLE "--first", "human", "--second", "human"

/* Programs that take the first free point of a 9x9 board: A1, B1 and so on. */
extern const char plodder[], plodding_brain[];
#define VERSUS_PLODDER "--boardsize", "9", "--second", plodder

/* Runs the command on `input`, and expects the status. */
#define PLAY(status, input, ...) run_expecting(PLAY_LINE(__VA_ARGS__), input, status, NULL)

/* A case whose tests each have an empty working directory, with the autosaves in `pentad` there. */
TCase *play_case(Suite *suite, const char *name);

/* The text of the nth autosaved, unfinished game, from 0; empty if there is none. */
const char *autosaved_game(size_t index);

void add_game_cases(Suite *suite);
void add_file_cases(Suite *suite);
void add_terminal_cases(Suite *suite);

#endif
