/* result_pgn.h: a game of a match as PGN, and back. docs/matches.md lists the tags. */
#ifndef PENTAD_COMMANDS_MATCH_RESULT_PGN_H
#define PENTAD_COMMANDS_MATCH_RESULT_PGN_H

#include "commands/match/game_result.h"
#include "formats/pgn/pgn.h"

/* Comes before the name of a forfeit in the tag Termination. */
#define FORFEIT_PREFIX "forfeit: "

/* The caller checks the sink. */
void game_result_write(const GameResult *game_result, Sink *out);

/* For games that Pentad wrote itself, where any departure means damage; pgn_format reads anyone's.
 * Reads the next game, passing over its move numbers and comments. */
Status pgn_read(LineReader *lines, PgnGame *game, Error *error);

/* After a failure, passes over the rest of the bad game. */
void pgn_skip_to_game(LineReader *lines);

typedef struct GameResultReader GameResultReader;

/* NULL without memory. The descriptor stays the caller's. */
GameResultReader *game_result_reader_new(int fd);
void game_result_reader_free(GameResultReader *reader);

/* Reads the next game and replays it to check its result. The result lasts until the next call, and
 * is NULL at the end. After a failure, the next call goes on from the next game. */
Status game_result_read(GameResultReader *reader, const GameResult **game_result, Error *error);

/* Where the latest game begins. */
int32_t game_result_reader_line(const GameResultReader *reader);

/* Whether the input ended in the middle of that game. */
bool game_result_reader_is_torn(const GameResultReader *reader);

#endif
