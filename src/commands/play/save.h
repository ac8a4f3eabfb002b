/* save.h: a bout in a game file, with tags for what the moves do not tell. Faults go to stderr. */
#ifndef PENTAD_COMMANDS_PLAY_SAVE_H
#define PENTAD_COMMANDS_PLAY_SAVE_H

#include "cli/engine_options.h"
#include "commands/play/game.h"

#define STORE_HUMAN "human"
#define STORE_PROGRAM "program" /* a file never holds a command, nor starts one */

/* The path's extension names the format, which is otherwise PGN; "-" is stdout. */
bool store_save(const Bout *bout, const char *path);

/* Reads game `number` of the file, counted from 1, or for 0 its only game. Call record_free on the
 * record whatever the outcome. */
bool store_read(const char *path, int32_t number, const Choices *choices, Record *record);

/* Who had the colour: STORE_HUMAN, STORE_PROGRAM or the engine's settings. NULL if not told. */
const char *store_player(const Record *record, Player colour);

/* As bout_start, and takes up the swap and a resignation where they were. The machines are the
 * ones to play the first and the second colour. */
Status store_restore(Bout *bout, const Record *record, Machine *first, Machine *second,
                     Error *error);

#endif
