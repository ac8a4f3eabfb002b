/* chance_chart.h: the course of a game as bars of text, up for X and down for O, on stdout. */
#ifndef PENTAD_COMMANDS_REVIEW_CHANCE_CHART_H
#define PENTAD_COMMANDS_REVIEW_CHANCE_CHART_H

#include "output/palette.h"
#include "review/review.h"

/* The review has at least one move. */
void chance_chart_print(const Review *review, const Palette *palette);

#endif
