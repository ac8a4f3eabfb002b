/* annotate.h: a review as marks, comments and variations on its game, for PGN or SGF. */
#ifndef PENTAD_OUTPUT_ANNOTATE_H
#define PENTAD_OUTPUT_ANNOTATE_H

#include "formats/writer.h"
#include "review/review.h"

/* The player's own notes are kept, and those of an earlier review are replaced. */
Status annotate_write(Writer *writer, const Review *review, Error *error);

#endif
