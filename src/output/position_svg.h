/* position_svg.h: a study as one self-contained SVG picture on stdout. */
#ifndef PENTAD_OUTPUT_POSITION_SVG_H
#define PENTAD_OUTPUT_POSITION_SVG_H

#include "output/position_report.h"

void study_svg(const Study *study);

#endif
