/* position_text.h: a study in words on stdout, a part at a time as the search goes on.
 *
 * Below the board each part is a heading and its indented lines, which readers pass over. */
#ifndef PENTAD_OUTPUT_POSITION_TEXT_H
#define PENTAD_OUTPUT_POSITION_TEXT_H

#include "output/palette.h"
#include "output/position_report.h"

void study_text_position(const Study *study, const Palette *palette);
void study_text_progress(const Study *study, const PentadAnalysis *analysis, bool is_first);
void study_text_findings(const Study *study, const Palette *palette);

#endif
