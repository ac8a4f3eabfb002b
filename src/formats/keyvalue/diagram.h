/* diagram.h: the lines of a board drawn in text. */
#ifndef PENTAD_FORMATS_KEYVALUE_DIAGRAM_H
#define PENTAD_FORMATS_KEYVALUE_DIAGRAM_H

#include "formats/colour.h"

typedef struct {
    int32_t label; /* the row's number, or -1 if it shows none */
    int32_t width;
    ColourName cells[MAX_SIZE];
} DiagramRow;

/* Whether the line is a row of points, or one but for a slip. */
bool diagram_is_row(const char *text);

/* Whether the line only labels the columns or rules off the board. */
bool diagram_is_frame(const char *text);

Status diagram_parse_row(const char *text, DiagramRow *row, Error *error);

#endif
