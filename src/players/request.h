/* request.h: the text that a driver sends to a program, and the points in its reply. */
#ifndef PENTAD_PLAYERS_REQUEST_H
#define PENTAD_PLAYERS_REQUEST_H

#include <stdio.h>

#include "pentad.h"
#include "players/process.h"

typedef struct {
    FILE *out; /* where the driver writes it */
    char *text;
    size_t length;
} Request;

Fault request_open(Request *request, Error *error);

/* Sends and frees the text. Its reply is due by the deadline. */
Fault request_send(Request *request, Process *process, Deadline deadline, Error *error);

/* Reads a whole line of from 1 to `capacity` points, each written x,y or (x, y). */
Fault reply_parse_points(const char *line, PentadPoint *points, int32_t capacity, int32_t *count,
                         Error *error);

#endif
