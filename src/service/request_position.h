/* request_position.h: the position that a request names by its rules, set-up and moves. */
#ifndef PENTAD_SERVICE_REQUEST_POSITION_H
#define PENTAD_SERVICE_REQUEST_POSITION_H

#include "formats/record.h"
#include "pentad.h"
#include "service/fields.h"

/* All zero before it is read. */
typedef struct {
    Record record;
    PentadGame *game;
} Scene;

/* Finishes the fields, so the caller takes its own first. Free the scene whatever the outcome. */
Status scene_read(Scene *scene, Fields *fields);
void scene_free(Scene *scene);

/* The same for the position before any move. */
Status scene_read_start(Record *record, Fields *fields);

/* For what a request plays: a move after the end is an error, and warnings go unheard. */
extern const Source scene_source;

/* Reads an item of a request as a point of the record's board. */
Status scene_point(const Record *record, const json_t *name, Point *point, Error *error);

#endif
