/* study_svg.h: a study as one self-contained SVG picture on stdout. */
#ifndef PENTAD_FRONT_STUDY_SVG_H
#define PENTAD_FRONT_STUDY_SVG_H

#include "front/study.h"

void study_svg(const Study *study);

#endif
