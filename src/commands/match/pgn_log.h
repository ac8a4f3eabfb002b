/* pgn_log.h: the file that a match appends its games to, and resumes from.
 *
 * A game is written with one call, so a kill can tear only the last. The file is locked while it
 * is open, so two runs never share it. */
#ifndef PENTAD_COMMANDS_MATCH_PGN_LOG_H
#define PENTAD_COMMANDS_MATCH_PGN_LOG_H

#include "commands/match/result_pgn.h"

typedef enum { JOURNAL_NEW, JOURNAL_OVERWRITE, JOURNAL_RESUME } JournalMode;

typedef struct {
    const char *name;
    int fd;
} Journal;

/* Takes a saved game, which lasts only for the call, or refuses it. */
typedef Status (*JournalVisitor)(const Scoresheet *sheet, void *context, Error *error);

/* Makes the file if there is none. JOURNAL_NEW refuses one that is not empty; JOURNAL_RESUME shows
 * `visit` every game, and only once all are accepted cuts off a torn one. "-" is stdout. */
Status journal_open(Journal *journal, const char *path, JournalMode mode, JournalVisitor visit,
                    void *context, Error *error);

/* Unlike those of journal_open, the errors of these two name the file. */
Status journal_append(const Journal *journal, const Scoresheet *sheet, Error *error);
Status journal_close(Journal *journal, Error *error);

#endif
