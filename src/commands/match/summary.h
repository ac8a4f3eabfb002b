/* summary.h: the results of a match, for people and for programs. */
#ifndef PENTAD_COMMANDS_MATCH_SUMMARY_H
#define PENTAD_COMMANDS_MATCH_SUMMARY_H

#include "commands/match/runner.h"

typedef struct {
    const Standings *standings;
    const Sprt *sprt;    /* or NULL */
    const RunCost *cost; /* NULL if no game was played just now */
} Summary;

typedef struct {
    char text[160];
} ForfeitWarning;

/* What both forms say beside the Elo when games were forfeited. */
ForfeitWarning summary_forfeit_warning(const Standings *standings);

/* Both fail only for want of memory: the caller checks the stream. */
Status summary_write_text(const Summary *summary, FILE *out, Error *error);
Status summary_write_json(const Summary *summary, FILE *out, Error *error);

enum { SUMMARY_LINE_SIZE = 256 };

/* The line of progress after `played` games of this run have taken `seconds`. `sprt` may be NULL.
 */
void summary_line(const Standings *standings, int64_t total, const Sprt *sprt, int64_t played,
                  double seconds, char line[SUMMARY_LINE_SIZE]);

#endif
