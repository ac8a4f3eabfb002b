/* header.h: what the tags of a PGN game mean. */
#ifndef PENTAD_FORMATS_PGN_HEADER_H
#define PENTAD_FORMATS_PGN_HEADER_H

#include "formats/pgn/pgn.h"
#include "formats/record.h"

/* Starts the record from the tags, and tells the rules under which its points are named. */
Status pgn_header_apply(const PgnGame *game, const Source *source, Record *record, Rules *naming,
                        Error *error);

#endif
