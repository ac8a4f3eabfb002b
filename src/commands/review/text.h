/* text.h: reviews and their summary in words, on stdout. */
#ifndef PENTAD_COMMANDS_REVIEW_TEXT_H
#define PENTAD_COMMANDS_REVIEW_TEXT_H

#include "output/palette.h"
#include "review/summary.h"

void review_text(const Review *review, const Palette *palette);
void review_text_summary(const ReviewSummary *summary);

#endif
