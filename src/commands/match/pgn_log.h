/* pgn_log.h: the file that a match appends its games to, and resumes from. */
#ifndef PENTAD_COMMANDS_MATCH_PGN_LOG_H
#define PENTAD_COMMANDS_MATCH_PGN_LOG_H

#include "cli/append_file.h"
#include "commands/match/result_pgn.h"

typedef struct {
    const char *name;
    AppendFile file;
} PgnLog;

/* Takes a saved game, which lasts only for the call, or refuses it. */
typedef Status (*PgnLogVisitor)(const GameResult *game_result, void *context, Error *error);

/* APPEND_RESUME shows `visit` every game, and only once all are accepted cuts off a torn one. "-"
 * is stdout. */
Status pgn_log_open(PgnLog *pgn_log, const char *path, AppendMode mode, PgnLogVisitor visit,
                    void *context, Error *error);

/* Unlike those of pgn_log_open, the errors of these two name the file. */
Status pgn_log_append(PgnLog *pgn_log, const GameResult *game_result, Error *error);
Status pgn_log_close(PgnLog *pgn_log, Error *error);

#endif
