/* format.h: what a reader of one kind of game file provides. reader.c lists them all. */
#ifndef PENTAD_FORMATS_FORMAT_H
#define PENTAD_FORMATS_FORMAT_H

#include "formats/record.h"

typedef struct {
    /* Tells by peeking whether the input is in this format. */
    bool (*recognises)(LineReader *lines);

    /* Bytes that `read` keeps between calls; they start as zero. */
    size_t state_size;

    /* Reads the next game, or leaves `found` false at the end. After an error it has moved past
     * the bad game, so that the next call makes progress. */
    Status (*read)(Source *source, void *state, Record *record, bool *found, Error *error);
} Format;

extern const Format table_format;    /* TSV and CSV, one game a row */
extern const Format keyvalue_format; /* the protocol, bare move lists and diagrams */

#endif
