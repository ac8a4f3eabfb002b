/* result_pgn.h: a game of a match as PGN, and back. docs/matches.md lists the tags. */
#ifndef PENTAD_COMMANDS_MATCH_RESULT_PGN_H
#define PENTAD_COMMANDS_MATCH_RESULT_PGN_H

#include "commands/match/game_result.h"
#include "formats/pgn/pgn.h"

/* Comes before the name of a forfeit in the tag Termination. */
#define FORFEIT_PREFIX "forfeit: "

static inline Result scoresheet_result(const Scoresheet *sheet) {
    if (sheet->winner == PLAYER_NONE) return RESULT_DRAW;
    return sheet->winner == PLAYER_1 ? RESULT_FIRST_WON : RESULT_SECOND_WON;
}

/* The caller checks the stream. */
void scoresheet_write(const Scoresheet *sheet, FILE *out);

typedef struct ScoresheetReader ScoresheetReader;

/* NULL without memory. The descriptor stays the caller's. */
ScoresheetReader *scoresheet_reader_new(int fd);
void scoresheet_reader_free(ScoresheetReader *reader);

/* Reads the next game and replays it to check its result. The sheet lasts until the next call, and
 * is NULL at the end. After a failure, the next call goes on from the next game. */
Status scoresheet_read(ScoresheetReader *reader, const Scoresheet **sheet, Error *error);

/* Where the latest game begins. */
int32_t scoresheet_reader_line(const ScoresheetReader *reader);

/* Whether the input ended in the middle of that game. */
bool scoresheet_reader_is_torn(const ScoresheetReader *reader);

#endif
