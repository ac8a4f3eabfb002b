/* former_review.h: takes what an earlier review wrote out of a game, and leaves the player's notes.
 *
 * A review's notes are known by their wording, which is that of annotate.c and remark.c. */
#ifndef PENTAD_OUTPUT_FORMER_REVIEW_H
#define PENTAD_OUTPUT_FORMER_REVIEW_H

#include "review/review.h"

/* `record` is a copy of the review's game. */
Status former_review_remove(Record *record, const Review *review, Error *error);

#endif
