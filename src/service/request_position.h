/* request_position.h: the position that a request names by its rules, set-up and moves. */
#ifndef PENTAD_SERVICE_REQUEST_POSITION_H
#define PENTAD_SERVICE_REQUEST_POSITION_H

#include "formats/record.h"
#include "pentad.h"
#include "service/fields.h"

/* Finishes the fields, so the caller takes its own first. The record starts as all zero, and gets
 * nothing that would have to be freed. */
Status request_read_position(Record *record, Fields *fields);

/* The same for the position before any move. */
Status request_read_start(Record *record, Fields *fields);

/* For what a request plays: a move after the end is an error, and warnings go unheard. */
extern const Source request_source;

/* Reads an item of a request as a point of the record's board. */
Status request_point(const Record *record, const json_t *name, Point *point, Error *error);

#endif
