/* progress.h: a line on how far the match is, redrawn on a terminal and now and then in a log. */
#ifndef PENTAD_COMMANDS_MATCH_PROGRESS_H
#define PENTAD_COMMANDS_MATCH_PROGRESS_H

#include <stdio.h>

#include "commands/match/standings.h"

typedef struct {
    FILE *out;
    bool is_terminal, is_drawn;
    int64_t start_ns, shown_ns;
    int64_t games_before; /* those resumed, which say nothing of the pace */
} Progress;

enum { PROGRESS_LINE_SIZE = 256 };

Progress progress_start(FILE *out, const Standings *standings);

/* `sprt` may be NULL. */
void progress_show(Progress *progress, const Standings *standings, int64_t total, const Sprt *sprt);

/* Takes the line off a terminal, so that something else can be written. */
void progress_clear(Progress *progress);

/* The line after `played` games of this run have taken `seconds`. */
void progress_describe(const Standings *standings, int64_t total, const Sprt *sprt, int64_t played,
                       double seconds, char line[PROGRESS_LINE_SIZE]);

#endif
