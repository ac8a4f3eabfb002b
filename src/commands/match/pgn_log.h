/* pgn_log.h: the file that a match appends its games to, and resumes from.
 *
 * A game is written with one call, so a kill can tear only the last. The file is locked while it
 * is open, so two runs never share it. */
#ifndef PENTAD_COMMANDS_MATCH_PGN_LOG_H
#define PENTAD_COMMANDS_MATCH_PGN_LOG_H

#include "commands/match/result_pgn.h"

typedef enum { PGN_LOG_NEW, PGN_LOG_OVERWRITE, PGN_LOG_RESUME } PgnLogMode;

typedef struct {
    const char *name;
    int fd;
} PgnLog;

/* Takes a saved game, which lasts only for the call, or refuses it. */
typedef Status (*PgnLogVisitor)(const GameResult *game_result, void *context, Error *error);

/* Makes the file if there is none. PGN_LOG_NEW refuses one that is not empty; PGN_LOG_RESUME shows
 * `visit` every game, and only once all are accepted cuts off a torn one. "-" is stdout. */
Status pgn_log_open(PgnLog *pgn_log, const char *path, PgnLogMode mode, PgnLogVisitor visit,
                    void *context, Error *error);

/* Unlike those of pgn_log_open, the errors of these two name the file. */
Status pgn_log_append(const PgnLog *pgn_log, const GameResult *game_result, Error *error);
Status pgn_log_close(PgnLog *pgn_log, Error *error);

#endif
