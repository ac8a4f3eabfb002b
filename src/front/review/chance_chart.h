/* chance_chart.h: the course of a game as bars of text, up for X and down for O, on stdout. */
#ifndef PENTAD_FRONT_REVIEW_CHANCE_CHART_H
#define PENTAD_FRONT_REVIEW_CHANCE_CHART_H

#include "front/palette.h"
#include "front/review/review.h"

/* The review has at least one move. */
void chance_chart_print(const Review *review, const Palette *palette);

#endif
