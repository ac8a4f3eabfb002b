/* save.h: a game in a game file, with tags for what the moves do not tell. Faults go to stderr. */
#ifndef PENTAD_COMMANDS_PLAY_SAVE_H
#define PENTAD_COMMANDS_PLAY_SAVE_H

#include "cli/engine_options.h"
#include "commands/play/game.h"

#define SAVED_HUMAN "human"
#define SAVED_PROGRAM "program" /* a file never holds a command, nor starts one */

/* The path's extension names the format, which is otherwise PGN; "-" is stdout. */
bool save_write(const PlayedGame *played, const char *path);

/* Reads game `number` of the file, counted from 1, or for 0 its only game. Call record_free on the
 * record whatever the outcome. */
bool save_read(const char *path, int32_t number, const EngineOptions *engine_options,
               Record *record);

/* Who had the colour: SAVED_HUMAN, SAVED_PROGRAM or the engine's settings. NULL if not told. */
const char *save_player(const Record *record, Player colour);

/* Whether these two, each NULL for a person, can go on from the record. */
Status save_check_players(const Record *record, const Agent *first, const Agent *second,
                          Error *error);

/* As played_start, and takes up the swap and a resignation where they were. The agents are the
 * ones to play the first and the second colour. */
void save_restore(PlayedGame *played, const Record *record, Agent *first, Agent *second);

#endif
