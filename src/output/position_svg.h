/* position_svg.h: a report as one self-contained SVG picture on stdout. */
#ifndef PENTAD_OUTPUT_POSITION_SVG_H
#define PENTAD_OUTPUT_POSITION_SVG_H

#include "output/position_report.h"

void position_svg(const PositionReport *report);

#endif
