/* review_text.h: reviews and their summary in words, on stdout. */
#ifndef PENTAD_FRONT_REVIEW_REVIEW_TEXT_H
#define PENTAD_FRONT_REVIEW_REVIEW_TEXT_H

#include "front/palette.h"
#include "front/review/roster.h"

void review_text(const Review *review, const Palette *palette);
void review_text_roster(const Roster *roster);

#endif
